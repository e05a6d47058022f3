import { button, expect, expectAccessible, expectPosition, test } from "./fixtures.js";

const result = (page) => page.getByRole("region", { name: "Result" });
const positions = (page) => page.getByRole("region", { name: "Positions" });
const figure = (page) => page.locator(".plate svg");
const counted = async (page) => (await figure(page).getAttribute("data-counts")).split(",").reduce((sum, count) => sum + Number(count), 0);

test("the 8-puzzle's hardest positions are one click from being played", async ({ page, open }) => {
  await open("/atlas");
  await expect(result(page)).toContainText("God’s number is 31", { timeout: 20_000 });
  await expect(result(page)).toContainText("181,440 solvable positions");
  await expect(positions(page).getByRole("link")).toHaveCount(2);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Play 8 6 7/2 5 4/3 _ 1" }).click();
  await expectPosition(page, "8,6,7,2,5,4,3,_,1");
});

test("a bar is chosen by pointer or keyboard, and the link brings it back", async ({ page, open }) => {
  await open("/atlas?board=2x3&open=counts");
  await expect(figure(page)).toHaveAttribute("data-counts", "1,2,3,5,6,7,10,12,12,16,23,25,28,39,44,40,29,21,18,12,6,1");
  await expect(page.getByLabel("Positions at each distance")).toHaveValue(/\n14\t44\n/);
  await figure(page).press("Home");
  await figure(page).press("ArrowRight");
  await expect(positions(page)).toContainText("One of 2 at 1 move");
  await page.locator('[data-key="bar-14"]').click({ force: true });
  await button(page, "Further").click();
  await expect(page).toHaveURL(/distance=15/);
  await page.reload();
  await expect(positions(page)).toContainText("One of 40 at 15 moves");
});

test("the chart grows, and the search can be cancelled", async ({ page, open }) => {
  await open("/atlas?board=2x3");
  await page.getByRole("combobox", { name: "Board" }).selectOption("Petersen graph");
  await expect(result(page)).toContainText("of 3,628,800 solvable positions reached");
  const early = await counted(page);
  await expect.poll(() => counted(page), { intervals: [20] }).toBeGreaterThan(early);
  await button(page, "Cancel").click();
  await expect(result(page)).toContainText("Stopped");
  const announcer = await result(page).elementHandle();
  await page.getByRole("combobox", { name: "Board" }).selectOption("Tricky Six");
  await expect(result(page)).toContainText("God’s number is 29");
  // A screen reader hears the result only if its live region has stayed in the page.
  expect(await announcer.evaluate((section) => section.isConnected)).toBe(true);
});

test("a pasted graph is searched and played, and bad text changes nothing", async ({ page, open }) => {
  await open("/atlas?board=2x3&open=import");
  const field = page.getByLabel("Type or paste a board or a graph");
  await field.fill("a-b, b-c, c-a");
  await field.press("Enter");
  await expect(figure(page)).toHaveAttribute("data-counts", "1,2,2,1");
  await field.fill("tricky-sixx");
  await field.press("Enter");
  await expect(page.getByRole("alert")).toContainText("no board called");
  await positions(page).getByRole("link").click();
  await expectPosition(page, "2,1,_");
  await button(page, "Group").click();
  await page.getByRole("link", { name: "Find its hardest positions" }).click();
  await expect(figure(page)).toHaveAttribute("data-counts", "1,2,2,1");
});

test("a large board or a bad link gets a message", async ({ page, open }) => {
  for (const [route, message] of [
    ["board=3x4", "239,500,800 solvable positions, and the atlas stops at 10,000,000"],
    ["board=hexagon", "no board called"],
    ["n=3&edges=1-9", "is not an edge"],
    ["board=2x3&distance=22", "No position needs more than 21 moves"],
    ["view=heuristics&grid=5x5", "up to 16 slots"],
    ["view=heuristics&grid=2x2&at=2,1,3,0", "has no solution"],
  ]) {
    await open(`/atlas?${route}`);
    await expect(page.getByRole("alert")).toContainText(message);
  }
});

test("the records are credited and can be played", async ({ page, open }) => {
  await open("/atlas?view=records");
  await expect(result(page)).toContainText(/just 17 need 80 moves.*published result.*Korf/);
  await page.getByRole("radio", { name: "Rainbow Ball" }).check();
  await expect(result(page)).toContainText(/34 moves.*Scherphuis/);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Play this position" }).click();
  await expectPosition(page, "5,10,8,7,1,11,4,3,_,2,6,9");
});

test("the heuristics race on a typed position, and on the projector wait to be started", async ({ page, open }) => {
  await open("/atlas?view=heuristics&grid=2x5&open=position&projector=1");
  await page.getByLabel("Type or paste a position").fill("8 6 7/2 5 4/3 0 1");
  await button(page, "Set position").click();
  await expect(page.getByText("Read as 8 6 7/2 5 4/3 _ 1.")).toBeVisible();
  await expect(result(page)).toContainText("Make a guess");
  await button(page, "Race").click();
  await expect(result(page)).toContainText(/Shortest: 31 moves.*times the nodes/);
  await expect(figure(page).getByText("solved in 31 moves")).toHaveCount(3);
  await expect(page).toHaveURL(/grid=3x3/);
  await expectAccessible(page);
});

test("a hopeless race can be cancelled", async ({ page, open }) => {
  await open("/atlas?view=heuristics&at=0,12,9,13,15,11,10,14,3,7,2,5,4,8,6,1");
  await expect(figure(page)).toContainText("first estimate 58", { timeout: 25_000 });
  await button(page, "Cancel").click();
  await expect(figure(page).getByText("stopped while trying")).toHaveCount(3);
  expect(new Set((await figure(page).getAttribute("data-nodes")).split(",")).size).toBe(1);
});

test("an empty position in a link gets the reader's own message on a first visit", async ({ page, open }) => {
  await open("/atlas?view=heuristics&at=");
  await expect(page.getByRole("alert")).toContainText("There are no tiles here");
});
