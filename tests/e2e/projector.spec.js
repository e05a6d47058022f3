import { button, expect, expectAccessible, expectPosition, listedExhibits, settle, test } from "./fixtures.js";

test.use({ viewport: { width: 1024, height: 768 }, colorScheme: "dark" });

test("one key fills the screen, keeps the game, and hides the answer until it is revealed", async ({ page, open }) => {
  await open("/play/2x3?at=2,1,3,4,5,0");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("p");
  await expect(page).toHaveURL(/projector=1/);
  await expect.poll(() => page.evaluate(() => Boolean(document.fullscreenElement))).toBe(true);
  await expect(page.locator(".holonomy")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await expect(page.getByRole("navigation").or(page.getByText("Impossible"))).toHaveCount(0);
  await expect(button(page, "Solve")).toBeEnabled();
  await expectAccessible(page);
  await page.keyboard.press("r");
  await expect(page.getByRole("heading", { name: "Impossible" })).toBeVisible();
  await page.keyboard.press("p");
  await expect(page.getByRole("navigation")).toBeVisible();
  await button(page, "Undo").click();
  await expectPosition(page, "2,1,3,4,5,_");
});

test("the clicker alone gets through a walk-through, answers included, and back", async ({ page, open }) => {
  await open("/parity?projector=1");
  const bar = page.locator(".guide-bar");
  const count = Number((await bar.textContent()).match(/\d+/)[0]);
  await expect(async () => {
    await page.keyboard.press("PageDown");
    await expect(bar).toContainText(`Step ${count} of`, { timeout: 300 });
  }).toPass({ intervals: [0] });
  await page.keyboard.press("PageUp");
  await expect(bar).toContainText(`Step ${count - 1} of`);
});

test("the clicker finishes a step's moves, does what it asks, and reveals only when the argument is ready", async ({ page, open }) => {
  const click = () => page.keyboard.press("PageDown");
  await open("/parity?projector=1&start=1");
  await click();
  await expect(page.locator(".guide-bar")).toContainText("Step 2 of");
  await expect(page.getByRole("heading", { name: "Impossible" })).toHaveCount(0);

  await open("/parity?projector=1&start=8");
  await expect(page).toHaveURL(/trail=/);
  await click();
  await expectPosition(page, "1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,_");
  await expect(page.locator(".guide-bar")).toContainText("Step 8 of");

  await open("/mobius?projector=1&start=2");
  await expect(page.getByText("Within 8 moves")).toBeVisible();
  await expect(page.locator(".guide-words")).not.toContainText("120");
  await click();
  await expect(page.getByText("Within 29 moves")).toBeVisible();
  await click();
  await expect(page.getByRole("heading", { name: "120 of 720 arrangements" })).toBeVisible();
  await expect(page.locator(".guide-words")).toContainText("only 120 are filled");
});

test("the clicker follows what a lecturer has set up, and does not start the walk-through over it", async ({ page, open }) => {
  const click = () => page.keyboard.press("PageDown");
  await open("/graph?projector=1");
  for (const vertex of [0, 4]) await page.locator(".plate .target").nth(vertex).click();
  await click();
  await click();
  await expect(page.getByRole("region", { name: "Group" })).toContainText("40,320");
  await expect(button(page, "Start the walk-through")).toBeVisible();

  await open("/play/2x3?projector=1&at=1,2,3,0,4,5");
  await click();
  await expect(page.getByRole("heading", { name: "Solvable" })).toBeVisible();
  await click();
  await expect(page.getByText("Shortest solution: 2 moves")).toBeVisible();
  await click();
  await expectPosition(page, "1,2,3,4,_,5");
});

test("a link can ask for a step to be set up", async ({ page, open }) => {
  await open("/parity?start=1");
  await expectPosition(page, "1,2,3,4,5,6,7,8,9,10,11,12,13,15,14,_");
  await expect(page).toHaveURL(/#\/parity\?step=1&at=/);
  await open("/parity?start=99");
  await expect(page.getByRole("alert")).toContainText("steps here");
});

test("on the projector every exhibit fits, with words of 24 pixels or more", async ({ page, open }) => {
  test.slow();
  await open();
  const routes = await listedExhibits(page);
  for (const route of routes) {
    await open(`${route}?projector=1`);
    await expect(button(page, "Leave projector mode")).toBeVisible();
    await expect(page.locator(".exhibit")).toBeVisible();
    await settle(page);
    await page.keyboard.press("PageDown");
    for (const bar of await page.locator(".guide-bar").all()) await expect(bar, route).toContainText("Step 1 of");
    await page.keyboard.press("r");
    const small = await page.locator(".content").evaluate((content) =>
      [...content.querySelectorAll(":not(svg *, math *, sub, sup, sub *, sup *, .unseen)")]
        .filter((element) => element.checkVisibility() && parseFloat(getComputedStyle(element).fontSize) < 24)
        .filter((element) => [...element.childNodes].some((node) => node instanceof Text && node.data.trim()))
        .map((element) => element.textContent),
    );
    expect.soft(small, route).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollHeight), route).toBe(768);
  }
});

test("on the projector no figure's margin scrolls as it opens, with its answers shown", async ({ page, open }) => {
  test.slow();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open();
  const overflow = () => page.locator(".margin").evaluate((margin) => margin.scrollHeight - margin.clientHeight);
  const eachOf = async (radios, visit) => {
    const count = await radios.count();
    for (let place = 0; place < Math.max(count, 1); place++) {
      if (count > 0) await radios.nth(place).check();
      await visit();
    }
  };
  for (const route of (await listedExhibits(page)).filter((route) => route !== "/worksheet")) {
    await open(`${route}?projector=1`);
    await eachOf(page.locator(".exhibit > .tabs input"), () =>
      eachOf(page.locator(".within-tab input"), async () => {
        await page.keyboard.press("r");
        await settle(page);
        await expect.poll(overflow, { message: page.url() }).toBeLessThanOrEqual(2);
      }),
    );
  }
});

test("a figure on a lesson's slide has type as large as the slide's", async ({ page, open }) => {
  await open("/lesson?course=cosets&projector=1");
  await expect(page.locator(".exhibited .margin")).toHaveCSS("font-size", /^24\b/);
});

test("? lists the keys, and the letters can be switched off for good", async ({ page, open }) => {
  await open("/play/3x3");
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Keys" })).toContainText("PageDown");
  await expectAccessible(page);
  await page.getByRole("checkbox").uncheck();
  await page.reload();
  await settle(page);
  await page.keyboard.press("p");
  await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/#\/play\/3x3\?at=1,2,3,4,5,6,7,0,8$/);
});

test("the clicker takes a QR code off the screen, and does nothing else", async ({ page, open }) => {
  await open("/parity?projector=1");
  await page.keyboard.press("s");
  await button(page, "Fill the screen with the code").click();
  await page.keyboard.press("PageDown");
  await expect(page.locator("dialog")).toHaveCount(0);
  await expect(page).not.toHaveURL(/step=/);
  await page.keyboard.press("PageDown");
  await expect(page).toHaveURL(/step=1/);
});

test("the clicker shows ab before it asks for ba", async ({ page, open }) => {
  await open("/permutations?start=2&projector=1");
  for (const shown of [/ab[^]*\(1 2 3\)/, /ba[^]*Reveal/, /ba[^]*\(1 3 2\)/]) {
    await page.keyboard.press("PageDown");
    await expect(page.locator(".result")).toContainText(shown);
  }
});

test("the atlas shows its puzzle while the class guesses", async ({ page, open }) => {
  await open("/atlas?projector=1");
  await expect(page.locator(".plate svg text")).toHaveCount(8);
  await button(page, "Search").click();
  await expect(page.locator(".plate .chart")).toBeVisible();
});
