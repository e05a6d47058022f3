import { button, centreOf, expect, expectAccessible, test } from "./fixtures.js";

const key = (page, symbol) => page.locator(`.plate [data-symbol="${symbol}"]`);
const result = (page) => page.getByRole("region", { name: "Result" });
const expectLit = (page, symbols) => expect(page.locator(".plate svg")).toHaveAttribute("data-lit", symbols);

test("five keys give a sixth, with its reason, and the link brings it back", async ({ page, open }) => {
  await open("/steiner");
  for (const symbol of "ACEF") await key(page, symbol).click();
  await expect(result(page)).toContainText("4 hexads hold A, C, E and F");
  await key(page, "3").press("Enter");
  await expect(result(page)).toContainText("φ sends (B D) to (∞ 1)(0 3)(2 4), which pairs 3 with 0");
  await expect(page).toHaveURL(/symbols=ACEF3/);
  await page.reload();
  await expectLit(page, "ACEF03");
  await key(page, "B").click();
  await expectLit(page, "BCEF13");
});

test("the hexads can be leafed through by kind", async ({ page, open }) => {
  await open("/steiner?view=browse");
  await button(page, "Complement").click();
  await expectLit(page, "BD∞124");
  await page.getByRole("radio", { name: "3-cycles (40)" }).check();
  await expect(result(page)).toContainText("φ sends (A B C)");
  await button(page, "Previous").click();
  await expect(result(page)).toContainText("φ sends (D E F)");
  await page.getByRole("radio", { name: "Rows (2)" }).check();
  await button(page, "∞01234").click();
  await expectLit(page, "∞01234");
});

test("an element carries the lights, and goes on to the codes", async ({ page, open }) => {
  await open("/steiner?view=symmetry");
  await key(page, "A").click();
  await key(page, "B").click();
  await expect(result(page)).toContainText("ACEF03 goes to BCEF∞2");
  const lampOfA = page.locator('[data-key="lamp-0"]');
  await expect.poll(async () => Math.abs((await centreOf(lampOfA)).x - (await centreOf(key(page, "B"))).x)).toBeLessThan(1);
  await button(page, "Before").click();
  await expectLit(page, "ACEF03");
  await page.getByRole("link", { name: /^Next:/ }).click();
  await expect(page.getByText("Your element of S₆ is (A B).")).toBeVisible();
});

test("five images leave one symmetry of the 95,040", async ({ page, open }) => {
  await open("/steiner?view=mathieu");
  await expect(result(page)).toContainText("95,040 symmetries");
  for (const symbol of "BAC") await key(page, symbol).click();
  await expect(result(page)).toContainText("72 symmetries are left");
  for (const symbol of "DE") await key(page, symbol).press("Space");
  await expect(result(page)).toContainText("(A B)(∞ 0)(1 4)(2 3)");
});

test("the quiz counts only unaided first guesses", async ({ page, open }) => {
  await open("/steiner?view=quiz&streak=4");
  await key(page, "0").click();
  await expect(page.getByText("✓ 5 in a row")).toBeVisible();
  await button(page, "Next question").click();
  await expect(result(page)).toContainText("What completes");
  await open("/steiner?view=quiz&question=BCF24&streak=2");
  await key(page, "A").click();
  await expect(result(page)).toContainText("Not A");
  await button(page, "Hint").click();
  await expect(result(page)).toContainText("comes from (A E)");
  await key(page, "D").click();
  await expect(result(page)).toContainText("Yes: BCDF24");
  await expect(page.getByText("0 in a row")).toBeVisible();
});

test("bad parameters get messages", async ({ page, open }) => {
  await open("/steiner?symbols=ABCDEF&hexad=ABCDE0&images=AA&question=AB&tried=9&streak=-1");
  await expect(page.getByRole("alert")).toHaveCount(6);
  await expect(page.getByText("the one through ABCDE is ABCDEF")).toBeVisible();
  await expect(result(page)).toContainText("132 hexads");
});

test("every step works, and every tab is accessible", async ({ page, open }) => {
  test.slow();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open("/steiner?open=swaps");
  for (let step = 1; step <= 8; step++) {
    await button(page, `Show step ${step}`).click();
    await expect(page.getByRole("alert")).toHaveCount(0);
    if (step >= 4) await expectAccessible(page);
  }
});
