import { api, board, button, centreOf, expect, expectAccessible, expectPosition, test, tile } from "./fixtures.js";

const SOLVED = "1,2,3,4,5,6,7,8,9,10,11,12,_";
const AFTER_ONE = "_,2,9,4,5,6,7,8,3,10,11,12,1";
const arrows = (page) => board(page).locator('[data-key="arrows-0"]');
const result = (page) => page.getByRole("region", { name: "Result" });

test("pointing at a tile shows the swap, and all three tiles travel", async ({ page, open }) => {
  await open("/play/m13");
  const nine = await centreOf(tile(page, "9"));
  await tile(page, "1").hover();
  await expect(arrows(page)).toHaveAttribute("data-swaps", "3,9");
  await expectAccessible(page);
  await tile(page, "1").click();
  await expectPosition(page, AFTER_ONE);
  await expect.poll(async () => Math.abs((await centreOf(tile(page, "3"))).x - nine.x)).toBeLessThan(1);
  await button(page, "Undo").click();
  await expectPosition(page, SOLVED);
});

test("the arrow keys go round the ring and Enter slides", async ({ page, open }) => {
  await open("/play/m13");
  await expectPosition(page, SOLVED);
  await page.keyboard.press("ArrowLeft");
  await expect(tile(page, "12")).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await expect(tile(page, "1")).toHaveAccessibleName("Tile 1, point 1, swaps 3 and 9");
  await expect(arrows(page)).toHaveAttribute("data-swaps", "3,9");
  await page.keyboard.press("Enter");
  await expectPosition(page, AFTER_ONE);
  await expect(page).toHaveURL(/at=0,2,9/);
});

test("a typed position gets a hint and a shortest solution, and a lifted swap a reason", async ({ page, open }) => {
  await open("/play/m13?open=position");
  await page.getByLabel("Type or paste a position").fill("2 _ 9 10 5 6 7 8 3 4 11 12 1");
  await button(page, "Set position").click();
  await button(page, "Hint").click();
  await expect(page.getByText("Slide 2.")).toBeVisible();
  await button(page, "Solve").click();
  await expect(page.getByText("Shortest solution: 2 moves.")).toBeVisible();
  await expectPosition(page, SOLVED);
  await button(page, "Lift tiles").click();
  for (const label of ["11", "12"]) await tile(page, label).click();
  await expect(page.getByRole("region", { name: "Verdict" })).toContainText(/Impossible.*Any five tiles decide/);
});

test("a round trip carries a hexad to a hexad, which the Steiner system shows", async ({ page, open }) => {
  await open("/play/m13?view=hexads&hexad=ABCDE0");
  await expect(page.getByRole("alert")).toContainText("is not a hexad");
  await page.getByRole("combobox", { name: "Hexad" }).selectOption("ACEF03");
  await button(page, "Round trip").click();
  await expect(result(page)).toContainText(/ACEF03 lands on .*That is a hexad.*all 132 hexads/);
  await expectAccessible(page);
  const landing = (await result(page).getByRole("heading").textContent()).slice(-6);
  expect(landing).not.toBe("ACEF03");
  await page.getByRole("link", { name: `Why ${landing} is a hexad` }).click();
  await expect(page.locator(".plate svg")).toHaveAttribute("data-lit", landing);
  await page.goBack();
  await page.getByRole("link", { name: "The same symmetry in the Steiner system" }).click();
  await expect(result(page)).toContainText("One symmetry is left");
});

test("scripts can name the board, and the atlas counts it", async ({ page, open }) => {
  test.slow();
  await open("/atlas?board=m13");
  expect(await api(page, "group", "m13")).toMatchObject({ order: "95040", name: "M12" });
  expect(await api(page, "solve", "2 0 9 10 5 6 7 8 3 4 11 12 1", { board: "m13" })).toMatchObject({ moves: ["2", "1"], optimal: true });
  await expect(page.locator(".plate svg")).toHaveAttribute("data-counts", "1,12,108,918,7344,57852,344925,733500,90852,8", { timeout: 80_000 });
  await expect(page.getByRole("region", { name: "Positions" }).getByRole("link")).toHaveCount(8, { timeout: 40_000 });
});
