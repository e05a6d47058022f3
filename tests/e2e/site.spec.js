import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { serve } from "../../tools/static-server.js";
import { PAGES, api, button, expect, expectAccessible, expectPosition, isQuickBuild, listedExhibits, listedPages, settle, test } from "./fixtures.js";

/** In kB, for the first pattern that fits a route. The heaviest pages carry every kind of question, or every reader of groups. */
const BUDGETS = [
  [/^#\/play\/(\d+x\d+|coiled|tricky-six)/, 300],
  [/^#\/lesson/, 790],
  [/^#\/group/, 650],
  [/^#\/worksheet/, 610],
  [/./, 500],
];

test("what loads before any exhibit can be used is within its budget", async ({ browser, site, page, open }) => {
  test.skip(isQuickBuild);
  test.slow();
  await open();
  const routes = (await listedPages(page)).map((route) => `#${route}`);
  const sizes = new Map();
  for (const route of ["#/", "#/play/3x3?at=8,6,7,2,5,4,3,0,1&embed=1", ...routes]) {
    const visitor = await browser.newPage({ serviceWorkers: "block" });
    const loads = [];
    visitor.on("response", (response) => {
      const url = response.url().split("#")[0];
      // The solver starts behind a page that can already be used.
      if (url.includes("/worker-")) return;
      if (!sizes.has(url)) sizes.set(url, response.body().then((body) => gzipSync(body).length));
      loads.push(sizes.get(url));
    });
    await visitor.goto(site.url + route);
    await visitor.evaluate(() => window.holonomy.ready);
    await expect(visitor.locator(route === "#/" ? ".miniature svg" : "main h1").first()).toBeVisible();
    // Fonts come as the text needs them.
    await visitor.waitForLoadState("networkidle");
    const bytes = (await Promise.all(loads)).reduce((total, size) => total + size, 0);
    console.log(`First load of ${route}: ${bytes} bytes gzipped`);
    expect(bytes, route).toBeLessThan(1000 * BUDGETS.find(([pattern]) => pattern.test(route))[1]);
    await visitor.close();
  }
});

test("an exhibit that fails to arrive says so, and comes when asked again", async ({ browser, site }) => {
  test.skip(isQuickBuild);
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.route("**/split_proofs-*", (route) => route.abort());
  await page.goto(`${site.url}#/parity?at=1,2,3,4,5,6,7,8,9,10,11,12,13,14,0,15`);
  await expect(page.getByRole("alert")).toContainText("could not be fetched");
  await page.unrouteAll();
  await button(page, "Try again").click();
  await expectPosition(page, "1,2,3,4,5,6,7,8,9,10,11,12,13,14,_,15");
  await page.close();
});

for (const [route, position] of [
  ["/play/2x2?at=2+1/3+0", "2,1,3,_"],
  ["/play/2x2?goal=AB/C_&at=BA/C_", "B,A,C,_"],
  ["/?at=1 2 3 4/5 6 7 8/9 10 11 12/13 14 _ 15", "1,2,3,4,5,6,7,8,9,10,11,12,13,14,_,15"],
  ["/generators?view=list&at=2 3 6/1 5 8/4 7 0", "2,3,6,1,5,8,4,7,_"],
  ["/outer-automorphism?view=puzzle&element=(AB)&at=01234∞", "0,1,2,3,4,∞,_"],
  ["/parity?view=loops&trail=16,12,11,15,16&at=1 2 3 4/5 6 7 8/9 10 12 15/13 14 11 0", "1,2,3,4,5,6,7,8,9,10,12,15,13,14,11,_"],
  ["/parity?at=1 2 3 4/5 6 7 8/9 10 11 12/13 14 _ 15", "1,2,3,4,5,6,7,8,9,10,11,12,13,14,_,15"],
]) {
  test(`${route} is kept, and no other position shown, while the code that reads it is on its way`, async ({ browser, site }) => {
    test.skip(isQuickBuild);
    const page = await browser.newPage({ serviceWorkers: "block" });
    const asked = new Promise((resolve) => page.route("**/split_boards-*", resolve));
    await page.goto(`${site.url}#/course`);
    await settle(page);
    await page.evaluate((route) => (location.hash = route), route);
    const request = await asked;
    await expect(page.getByText("Fetching this exhibit")).toBeVisible();
    await expect(page.locator(".board").filter({ visible: true })).toHaveCount(0);
    await request.continue();
    await expectPosition(page, position);
    await expect(page.getByRole("alert")).toHaveCount(0);
    await page.close();
  });
}

test("a position whose reader cannot be fetched says so, and comes when asked again", async ({ browser, site }) => {
  test.skip(isQuickBuild);
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.route("**/split_boards-*", (route) => route.abort());
  await page.goto(`${site.url}#/play/2x2?at=21/30`);
  await expect(page.getByRole("alert")).toContainText("could not be fetched");
  await page.unrouteAll();
  await button(page, "Try again").click();
  await expectPosition(page, "2,1,3,_");
  await page.close();
});

for (const colorScheme of ["light", "dark"]) {
  test(`the gallery leads to every exhibit, each accessible in the ${colorScheme} theme`, async ({ page, open }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await open();
    await expectAccessible(page);
    const routes = await listedPages(page);
    expect(await page.locator(".gallery a").evaluateAll((links) => links.map((link) => link.hash.slice(1)))).toEqual(expect.arrayContaining(routes));
    expect(PAGES.toSorted()).toEqual([...routes, "/example", "/homework", "/hand-in"].toSorted());
    for (const route of routes) {
      await open(route);
      await expect(page.locator(`nav a[href="#${route}"]`)).toHaveAttribute("aria-current", "page");
      await expect(page.locator("main h1").first()).toBeVisible();
      await expect(page.getByRole("alert")).toHaveCount(0);
      await expectAccessible(page);
    }
  });
}

test("any exhibit is two clicks away", async ({ page, open }) => {
  await open("/play/coiled");
  await button(page, "Puzzles").click();
  await page.getByRole("navigation").getByRole("link", { name: "Tricky Six" }).click();
  await expectPosition(page, "∞,0,1,2,3,4,_");
});

test("a bad link gets a message, and an unknown parameter does not", async ({ page, open }) => {
  for (const [route, message] of [
    ["/play/3x3?at=1,1,3,4,5,6,7,8,0", "1 appears twice and 2 is missing"],
    ["/play/3x3?drawing=%3Cb%3E", "“<b>” is not one of"],
    ["/play/3x3?drawing=ball", "no drawing called"],
    ["/play/99x99", "20 × 20"],
    ["/play/%ff%", "no board called"],
    ["main", "no page called “main”"],
    [`/play/3x3?at=${"1,".repeat(140_000)}`, "256 kB"],
  ]) {
    await open(route);
    await expect(page.getByRole("alert")).toContainText(message);
  }
  await open("/play/2x2?colour=mauve");
  await expectPosition(page, "1,2,3,_");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the page's frame is painted before the WebAssembly arrives", async ({ page, site }) => {
  await page.route("**/app-*", () => {});
  await page.goto(`${site.url}#/play/4x4`, { waitUntil: "domcontentloaded" });
  await expect(page.locator(".frame .masthead")).toHaveCSS("border-bottom-style", "solid");
  await expect(page.locator(".frame .tray")).toBeVisible();
});

test("no exhibit has more than five tabs", async ({ page, open }) => {
  await open();
  for (const route of await listedExhibits(page)) {
    await open(route);
    expect(await page.locator(".exhibit > .tabs input").count(), route).toBeLessThanOrEqual(route === "/outer-automorphism" ? 4 : 5);
  }
});

test("a page that cannot start says why", async ({ page, site }) => {
  await page.route("**/app-*", (route) => route.fulfill({ status: 404 }));
  await page.goto(site.url);
  await expect(page.getByRole("alert")).toContainText("could not start: the server answered 404");
  expect((await api(page, "group", "4x4")).error).toContain("could not start");
  await page.addInitScript(() => delete window.WebAssembly);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("no WebAssembly");
});

test("a solver that cannot load says so, and a later try works", async ({ browser }) => {
  const site = await serve();
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.route("**/worker-*.wasm", (route) => route.abort());
  await page.goto(`${site.url}#/play/2x2?at=1,2,0,3`);
  await button(page, "Solve").click();
  await expect(page.getByRole("alert")).toContainText("The solver stopped");
  await page.unrouteAll();
  await button(page, "Solve").click();
  await expectPosition(page, "1,2,3,_");
  await page.close();
  site.close();
});

test("the site and the offline file carry the licences of what they are made of", async ({ request, site }) => {
  for (const file of ["licences.txt", "holonomy-offline.html"]) {
    const text = await (await request.get(site.url + file)).text();
    for (const notice of [/^yew \d/m, /^num-bigint \d/m, /^Copyright \(c\) Project Nayuki/m, /SIL OPEN FONT LICENSE/]) {
      expect(notice.test(text), `${notice} in ${file}`).toBe(true);
    }
  }
});

test("every link in the page on teaching opens without complaint", async ({ page, open }) => {
  test.slow();
  const text = await readFile(new URL("../../docs/teaching.md", import.meta.url), "utf8");
  const routes = [...text.matchAll(/`#(\/[^`]+)`/g)].map(([, route]) => route);
  expect(routes.length).toBeGreaterThan(10);
  for (const route of routes) {
    await open(route);
    const step = route.match(/start=(\d+)/)?.[1];
    await expect(page.locator(step ? ".guide-bar" : "main h1").first()).toContainText(step ? `Step ${step} of` : /\w/);
    await expect(page.getByRole("alert"), route).toHaveCount(0);
  }
});
