import { button, centreOf, drag, expect, expectAccessible, expectPosition, test, tile } from "./fixtures.js";

// Routes play at three moves a second.
const PLAYED = { timeout: 20_000 };
const expectArrival = (page, position) =>
  expect(page.locator("svg[data-position]")).toHaveAttribute("data-position", position, PLAYED);
const expectMap = (page, formula) => expect(page.locator("[data-map]")).toHaveAttribute("data-map", formula);

async function type(page, label, text) {
  await page.getByLabel(label).fill(text);
  await page.getByLabel(label).press("Enter");
}
const typeMap = (page, text) => type(page, "A map, a matrix or a permutation", text);

test("the map follows the board, and says when the blank is away", async ({ page, open }) => {
  await open("/mobius");
  await tile(page, "2").click();
  await expect(page.getByText("The blank is away. Slide 2 to get ∞01234.")).toBeVisible();
  for (const label of "10∞2") await tile(page, label).click();
  await expectMap(page, "1/(2x + 1)");
  await button(page, "2 goes to ∞").focus();
  await expect(page.getByText("2 ↦ 1/0 = ∞")).toBeVisible();
  await button(page, "Conventions").click();
  await page.getByRole("radio", { name: "slot to tile" }).check();
  await expectMap(page, "(2x + 3)/x");
});

test("a typed map is played by a shortest route, and survives a reload", async ({ page, open }) => {
  await open("/mobius");
  await typeMap(page, "x -> x + 1");
  await expect(page.getByText("has 8 moves")).toBeVisible();
  await expectArrival(page, "∞,4,0,1,2,3,_");
  await expect(page).toHaveURL(/at=%E2%88%9E,4,0,1,2,3/);
  await page.reload();
  await expectMap(page, "x + 1");
});

test("bad and unreachable maps leave the board alone", async ({ page, open }) => {
  await open("/mobius");
  await typeMap(page, "(x+2)/(3x+1)");
  await expect(page.getByRole("alert")).toContainText("determinant");
  await typeMap(page, "1/2x");
  await expect(button(page, "Read as “1/(2x)”")).toBeVisible();
  await typeMap(page, "(3 4)");
  await expect(page.locator(".outcome")).toContainText("∞01243, which is in class 1");
  await expectPosition(page, "∞,0,1,2,3,4,_");
  await button(page, "Lift the tiles there").click();
  await expect(page.getByText("No Möbius map does this")).toBeVisible();
});

test("the matrices are sieved, and chosen by pointer and keyboard", async ({ page, open }) => {
  await open("/mobius?view=count");
  await page.locator('[aria-label="Matrix 1223"]').click();
  await page.locator(".plate .figure").press("ArrowRight");
  await expect(page.getByText("gives no permutation")).toBeVisible();
  for (const [stage, count] of Object.entries({ Invertible: "480 invertible", "One to a map": "120 maps", "ax + b": "20 maps" })) {
    await page.getByRole("radio", { name: stage }).check();
    await expect(page.getByRole("heading", { name: new RegExp(`^${count}`) })).toBeVisible();
  }
});

test("the search stops at 120, and another class needs lifting", async ({ page, open }) => {
  await open("/mobius?view=classes&within=5");
  await expect(page.getByText("5 of 720 arrangements")).toBeVisible();
  await page.getByRole("slider", { name: "Moves allowed" }).press("End");
  await expect(page.getByText("120 of 720 arrangements")).toBeVisible();
  await button(page, "Class 3, with ∞01432").press("Enter");
  await expectPosition(page, "∞,0,1,4,3,2,_");
  await expect(page.locator("[data-class]")).toHaveAttribute("data-class", "3");
});

test("anagrams, a reader's own word and the riddle", async ({ page, open }) => {
  await open("/mobius?view=words");
  await button(page, "NECTAR").click();
  await expectPosition(page, "N,E,C,T,A,R,_");
  await type(page, "An anagram, or six letters of your own", "listen");
  await expectPosition(page, "L,I,S,T,E,N,_");
  await type(page, "An anagram, or six letters of your own", "silent");
  await expect(button(page, "SILENT")).toBeVisible();
  await button(page, "The riddle").click();
  await expectPosition(page, "A,N,D,R,E,W,_");
  for (const label of "REWAREWARE") await tile(page, label).press("Enter");
  await expect(page.locator("h2", { hasText: "END WAR" })).toBeVisible();
});

test("the cards and the board are shuffled alike", async ({ page, open }) => {
  await open("/mobius?view=shuffles");
  await expect(page.getByText("The subgroup: 24 of 120 positions")).toBeVisible();
  await button(page, "4-cycle").click();
  await expect(page.locator("[data-deck]")).toHaveAttribute("data-deck", "2∞0134");
  await expectArrival(page, "2,∞,0,1,3,4,_");
  await button(page, "The subgroup they generate").click();
  await button(page.getByRole("group", { name: "Generators" }), "5-cycle").click();
  await expect(page.getByText("These generate 120 positions.")).toBeVisible();
});

test("three tiles decide the rest", async ({ page, open }) => {
  await open("/mobius?view=three&place=2-----");
  await button(page, "Tile 4 in slot 0").click();
  await button(page, "Tile 1 in slot 1").press("Space");
  await expect(page.locator("[data-placed]")).toHaveAttribute("data-placed", "241∞30");
});

test("the icosahedron turns by pointer and keyboard", async ({ page, open }) => {
  await open("/mobius?view=wheels&shape=icosahedron&turn=0,0&at=∞01243");
  await expect(page.getByRole("heading", { name: "Neither shape" })).toBeVisible();
  const solid = page.locator(".turnable");
  await solid.press("ArrowDown");
  await expect(page).toHaveURL(/turn=0,15/);
  const centre = await centreOf(solid);
  await drag(page, centre, { x: centre.x + 60, y: centre.y });
  await expect(page).toHaveURL(/turn=[1-9]\d*,15/);
});

test("each bad parameter gets a message", async ({ page, open }) => {
  await open("/mobius?map=5x&matrix=12&within=99&word=letter&tried=7&with=riffle&place=22----&turn=NaN,1&keep=no");
  await expect(page.getByRole("alert")).toHaveCount(9);
  await expectMap(page, "x");
});

for (const view of ["map", "count", "classes", "words", "shuffles", "three", "wheels"]) {
  test(`the ${view} tab is accessible`, async ({ page, open }) => {
    await open(`/mobius?view=${view}&at=234∞01&place=241---&open=subgroup,order`);
    await expectAccessible(page);
  });
}

test("a typed map stays on the board when the reading changes", async ({ page, open }) => {
  await open("/mobius?start=3");
  await expectPosition(page, "∞,4,0,1,2,3,_");
  await button(page, "read tile to slot").click();
  await expectPosition(page, "∞,1,2,3,4,0,_");
  await expect(page.locator("[data-map]")).toHaveAttribute("data-map", "x + 1");
});
