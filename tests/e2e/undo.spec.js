// Nothing that a reader makes is lost: not to a button, a step, a tab, a reload or Back.
import { EXHIBITS, board, button, chooseFigure, expect, expectPosition, onEachTab, pressInFigure, settle, tile } from "./fixtures.js";
import { CORS, test } from "./hosts.js";

const [undo, redo] = ["Undo", "Redo"].map((name) => (page) => button(page, name));
const radio = (page, name) => page.getByRole("radio", { name, exact: true });

/** The work in a figure: its route, less how it is shown, and what its main drawing says. */
const workIn = (figure) =>
  figure.evaluate((element) => {
    const [path, query] = element.route.split("?");
    const isWork = (parameter) => parameter && !/^(view|open|product|reading|drawing|labels|keys)=/.test(parameter);
    const shown = element.shadowRoot.querySelectorAll(".plate [data-position], .move-count");
    return {
      route: [path, ...(query ?? "").split("&").filter(isWork).sort()],
      shown: [...shown].map((part) => part.getAttribute("data-position") ?? part.textContent),
    };
  });

for (const path of EXHIBITS) {
  // The element reports its route at once, where the address bar may trail it.
  test(`${path}: whatever a control or a step replaces, one Undo brings back`, async ({ page, host, notes }) => {
    test.slow();
    await notes(`<script src="${(await host(CORS)).url}holonomy.js"></script><holonomy-figure route="${path}"></holonomy-figure>`);
    const figure = page.locator("holonomy-figure");
    await onEachTab(figure, async (choose) => {
      await expect(undo(page)).toHaveCount(1);
      await pressInFigure(figure);
      const made = await workIn(figure);
      const controls = figure.locator(":is(.controls > .button, .tools button, .guide-bar > .button)");
      const menus = figure.locator(".stand select");
      const actions = [
        ...(await controls.all()).map((control) => [control, () => control.click()]),
        ...(await menus.all()).map((menu) => [menu, () => menu.selectOption({ index: 1 })]),
      ];
      for (const [count, [control, act]] of actions.entries()) {
        const name = (await control.isVisible()) && (await control.isEnabled()) && (await control.ariaSnapshot()).split("\n")[0];
        // One prints, and the other only changes the tab.
        if (!name || /Print|Show it on the board/.test(name)) continue;
        await act();
        await expect(figure.locator(".solution .progress")).toHaveCount(0, { timeout: 60_000 });
        if (await undo(page).isEnabled()) await (count % 2 ? undo(page).click() : undo(page).press("Control+z"));
        // If that changed nothing, Undo has taken back the reader's own last press.
        const isBack = JSON.stringify(await workIn(figure)) === JSON.stringify(made);
        if (!isBack && (await redo(page).isEnabled())) await redo(page).click();
        await expect.poll(() => workIn(figure), name).toEqual(made);
        await choose();
      }
    });
  });
}

test("a step says that it has replaced a colouring, and Undo brings that back", async ({ page, open }) => {
  await open("/outer-automorphism?view=colour");
  for (let hint = 0; hint < 4; hint += 1) await button(page, "Hint").click();
  await expect(page.getByRole("heading", { name: "4 of 15 edges" })).toBeVisible();
  await button(page, "Show step 4").click();
  await expect(page.locator(".guide-words")).toContainText("Undo brings back");
  await page.keyboard.press("Control+z");
  await expect(page.getByRole("heading", { name: "4 of 15 edges" })).toBeVisible();
});

test("a reload at once after a burst of moves keeps them, their start and their history", async ({ page, open }) => {
  await open("/play/2x3?at=4,1,2,5,3,0");
  for (let lap = 0; lap < 9; lap += 1) {
    for (const key of ["Down", "Right", "Up", "Left"]) await page.keyboard.press(`Arrow${key}`);
  }
  await page.keyboard.press("ArrowRight");
  await page.reload();
  await expectPosition(page, "4,1,2,5,_,3");
  await expect(page.locator(".move-count")).toHaveText("37 moves");
  await expect(page).toHaveURL(/at=4,1,2,5,0,3$/);
  await undo(page).click();
  await expect(page.locator(".move-count")).toHaveText("36 moves");
  await page.keyboard.press("ArrowDown");
  await button(page, "Reset").click();
  await expectPosition(page, "4,1,2,5,3,_");
});

test("Back and Forward find each page as it was left, and a new link starts afresh", async ({ page, open }) => {
  await open("/play/2x2?open=board");
  await page.keyboard.press("ArrowDown");
  await page.getByLabel("Columns").selectOption({ label: "3" });
  await tile(page, "5").click();
  await page.getByRole("link", { name: "Holonomy" }).click();
  await page.goBack();
  await expectPosition(page, "1,2,3,4,_,5");
  await expect(undo(page)).toBeEnabled();
  await page.goBack();
  await expectPosition(page, "1,_,3,2");
  await expect(page.locator(".move-count")).toHaveText("1 move");
  await open("/play/2x2?at=1,0,3,2");
  await expect(page.locator(".move-count")).toHaveText("0 moves");
  await expect(undo(page)).toBeDisabled();
});

test("a hint keeps Redo and stops lifting, and a whole solution is one step", async ({ page, open }) => {
  await open("/play/2x3?at=4,1,2,0,5,3");
  await tile(page, "5").click();
  await undo(page).click();
  await button(page, "Lift tiles").click();
  await button(page, "Hint").click();
  await expect(page.getByText("Slide 4.")).toBeVisible();
  await expect(button(page, "Lift tiles")).toHaveAttribute("aria-pressed", "false");
  await redo(page).click();
  await expectPosition(page, "4,1,2,5,_,3");
  await button(page, "Solve").click();
  await expectPosition(page, "1,2,3,4,5,_");
  await undo(page).click();
  await expectPosition(page, "4,1,2,5,_,3");
});

test("searching longer starts from the best solution and bound so far", async ({ page, open }) => {
  const numbers = (words) => words.replaceAll(",", "").match(/\d+/g).map(Number);
  // On a smaller board the solver can run out of things to try within its three seconds.
  await open("/play/16x16");
  await button(page, "Scramble").click();
  await button(page, "Solve").click();
  await expect(button(page, "Search longer")).toBeVisible();
  const status = page.locator(".solution [role=status]");
  const [length, bound] = numbers(await status.textContent());
  await status.evaluate((element) => {
    window.said = [];
    const note = () => window.said.push(element.textContent);
    new MutationObserver(note).observe(element, { subtree: true, childList: true, characterData: true, attributes: true });
  });
  await button(page, "Search longer").click();
  await expect(page.getByText("positions seen")).toBeVisible();
  await button(page, "Cancel").click();
  const said = await page.evaluate(() => window.said);
  expect(said.length).toBeGreaterThan(0);
  for (const words of said) {
    const [best, least] = numbers(words);
    expect([best <= length, least >= bound], words).toEqual([true, true]);
  }
});

test("a run of typing is one step, and Ctrl+Z in a box that was not just typed in is the exhibit's", async ({ page, open }) => {
  await open("/permutations?a=(1 2)");
  await page.getByLabel("Permutation a").press("End");
  await page.keyboard.type("(3 4)");
  await undo(page).click();
  await expect(page.getByLabel("Permutation a")).toHaveValue("(1 2)");

  await open("/mobius?view=words&tried=NTARCE");
  await page.getByLabel("An anagram").fill("RECANS");
  await page.keyboard.press("Enter");
  await expectPosition(page, "R,E,C,A,N,S,_");
  await page.keyboard.press("Control+z");
  await expect(button(page, "NTARCE")).toBeVisible();
});

test("a run of nudges to a vertex is one step", async ({ page, open }) => {
  await open("/graph");
  await page.locator(".plate .target").nth(3).press("Enter");
  for (let nudge = 0; nudge < 3; nudge += 1) await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/xy=/);
  await page.keyboard.press("Control+z");
  await expect(page).toHaveURL(/#\/graph$/);
});

test("a setting's new questions give way again to those written by hand", async ({ page, open }) => {
  await open("/worksheet?q=phi:A,B;multiply:1,2:2,3");
  await page.getByLabel("Level").selectOption({ label: "hard" });
  await expect(page).toHaveURL(/level=hard/);
  await undo(page).click();
  await expect(page).toHaveURL(/\?q=phi:A,B;multiply:1,2:2,3$/);
});

test("a student's answer is there after Back, by Forward or by opening the question again", async ({ page, open }) => {
  await open("/worksheet?q=multiply:1,2:2,3");
  const answer = "(1 2 3)                         ";
  await page.getByRole("link", { name: "Open question 1" }).click();
  await page.getByLabel("Your answer").pressSequentially(answer);
  for (const comeAgain of [() => page.goForward(), () => page.getByRole("link", { name: "Open question 1" }).click()]) {
    await page.goBack();
    await expect(page.locator(".sheet")).toBeVisible();
    await comeAgain();
    await expect(page.getByLabel("Your answer")).toHaveValue(answer);
  }
});

test("a recording cannot be played over, and survives a reload", async ({ page, open }) => {
  await open("/generators");
  await button(page, "Record").click();
  for (const label of [12, 11]) await tile(page, label).click();
  await expect(button(page, "Set up")).toHaveCount(0);
  await page.reload();
  await settle(page);
  for (const label of [15, 12]) await tile(page, label).click();
  await expect(page.getByRole("region", { name: "Recording" })).toContainText("16 12 11 15 16");
  await button(page, "Cancel recording").click();
  await undo(page).click();
  await expect(page.getByRole("region", { name: "Recording" })).toContainText("A loop of 4 moves");
});

test("the codes' challenge waits while other tabs are looked at", async ({ page, open }) => {
  await open("/codes?view=challenge");
  await button(page, "Next word").click();
  await pressInFigure(page);
  await expect(page).toHaveURL(/attempt=/);
  const words = page.url().match(/(puzzle|attempt)=\d+/g).sort();
  for (const tab of ["Golay errors", "Weights", "Challenge"]) await chooseFigure(page, tab);
  await expect.poll(() => page.url().match(/(puzzle|attempt)=\d+/g)?.sort()).toEqual(words);
});

test("Undo after Travel from here goes back to the filled hexagon", async ({ page, open }) => {
  await open("/magic-hexagon");
  await button(page, "Solve").click();
  await button(page, "Travel from here").click();
  await undo(page).click();
  await expect(radio(page, "Fill it")).toBeChecked();
  await expect(page.getByRole("heading", { name: "Magic", exact: true })).toBeVisible();
  await expect(board(page)).toHaveCount(0);
});
