// Downloads that are damaged, solvers that die and an app that panics.
import { readFileSync, readdirSync } from "node:fs";
import { DIST } from "../../tools/static-server.js";
import { api, button, expect, expectAccessible, expectPosition, isQuickBuild, tile } from "./fixtures.js";
import { CORS, test } from "./hosts.js";

test.use({ serviceWorkers: "block" });

const CACHED = { headers: { ...CORS.headers, "cache-control": "max-age=31536000, immutable" } };
const LONG_SEARCH = [Array.from({ length: 25 }, (_, slot) => 24 - slot).join(" "), { board: "5x5", seconds: 1000 }];

const DAMAGE = {
  "cut short": (bytes) => bytes.subarray(0, bytes.length / 2),
  altered: (bytes) => bytes.with(-1, bytes.at(-1) ^ 1),
};

/** Damaged copies of the assets whose names match, for a host to serve. */
function damaged(pattern, damage = DAMAGE["cut short"]) {
  const paths = readdirSync(`${DIST}/assets`).filter((name) => pattern.test(name)).map((name) => `assets/${name}`);
  expect(paths).not.toEqual([]);
  return Object.fromEntries(paths.map((path) => [path, Buffer.from(damage(readFileSync(`${DIST}/${path}`)))]));
}

const mend = (files) => Object.keys(files).forEach((path) => delete files[path]);

for (const [fault, damage] of Object.entries(DAMAGE)) {
  for (const [what, pattern, route, retry] of [
    ["the app", /^app-/, "/play/2x2", "Try again"],
    ["a bundle", /^split_proofs-/, "/parity", "Try again"],
    ["the solver", /^worker-.*wasm/, "/play/2x2?at=1,2,0,3", "Solve"],
  ]) {
    test(`a download of ${what} that is ${fault} is not kept`, async ({ page, host }) => {
      test.skip(isQuickBuild && what === "a bundle");
      const files = damaged(pattern, damage);
      await page.goto(`${(await host({ files, ...CACHED })).url}#${route}`);
      if (retry === "Solve") await button(page, retry).click();
      await expect(page.getByRole("alert")).toContainText(/incomplete or damaged|could not be fetched/);
      mend(files);
      await button(page, retry).click();
      await expectPosition(page, /^1,2,3,(_|4.*)$/);
      await expect(page.getByRole("alert")).toHaveCount(0);
    });
  }
}

test("a figure whose download was cut short comes when asked again, and so does the API", async ({ page, host, notes }) => {
  const files = damaged(/^app-/);
  const site = await host({ files, ...CACHED });
  await notes(`<script src="${site.url}holonomy.js"></script><main><h1>Notes</h1><holonomy-figure route="/play/2x2"></holonomy-figure>`);
  await expect(page.getByRole("alert")).toContainText("incomplete or damaged");
  await expectAccessible(page);
  mend(files);
  await button(page, "Try again").click();
  await expectPosition(page, "1,2,3,_");
  expect((await api(page, "group", "2x2")).order).toBe("3");
});

test("damaged fonts and a damaged worker's script stop neither solving nor a PNG", async ({ page, host }) => {
  await page.goto(`${(await host({ files: damaged(/woff2$|^worker-.*js/) })).url}#/play/2x2?at=1,2,0,3`);
  await button(page, "Solve").click();
  await expectPosition(page, "1,2,3,_");
  await button(page, "Share").click();
  for (const name of ["Export", "PNG"]) await page.getByRole("radio", { name }).check();
  await expect(page.getByRole("img", { name: "The figure as a PNG" })).toBeVisible();
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("the offline copy is not stopped by a damaged file in the browser's cache", async ({ page, host }) => {
    const files = damaged(/^worker-.*wasm/);
    const site = await host({ files: Object.assign(files, { "other.html": "" }), ...CACHED });
    await page.goto(`${site.url}other.html`);
    await page.evaluate(async (path) => void (await (await fetch(path)).blob()), Object.keys(files)[0]);
    mend(files);
    await page.goto(site.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    site.close();
    expect((await api(page, "solve", "1 2 0 3")).moves).toEqual(["3"]);
  });
});

test("an offline file that was cut short says so", async ({ page, host }) => {
  const whole = readFileSync(`${DIST}/holonomy-offline.html`);
  await page.goto((await host({ files: { "index.html": whole.subarray(0, whole.indexOf('data-asset="app.wasm">') + 1000) } })).url);
  await expect(page.getByRole("alert")).toContainText("this file is incomplete");
});

/** Starts a search that will not end by itself, and gives a function for its outcome. */
async function startSearch(page) {
  await api(page, "solve", "1 2 0 3");
  await page.evaluate((call) => void (window.search = window.holonomy.solve(...call).catch((error) => error.message)), LONG_SEARCH);
  return () => page.evaluate(() => window.search);
}

/** Breaks the clock that the solver reads in each turn. */
function breakSolver() {
  performance.now = () => {
    delete performance.now;
    throw new Error("no clock");
  };
}

for (const [fate, cause, message] of [
  ["closes without an error", () => self.close(), "it no longer answers"],
  ["is stuck", () => void setTimeout(() => { for (;;); }), "it no longer answers"],
  ["fails", breakSolver, "no clock"],
]) {
  test(`a worker that ${fate} ends its jobs, and another takes over`, async ({ page, site }) => {
    await page.goto(site.url);
    const outcome = await startSearch(page);
    await page.workers()[0].evaluate(cause);
    expect(await outcome()).toMatch(new RegExp(`^The solver stopped: .*${message}`));
    expect((await api(page, "solve", "1 2 0 3")).moves).toEqual(["3"]);
  });
}

test("so does a solver that fails on the page's own thread", async ({ page, host, notes }) => {
  await page.addInitScript(() => delete window.Worker);
  await notes(`<script src="${(await host(CORS)).url}holonomy.js"></script>`);
  const outcome = await startSearch(page);
  await page.evaluate(breakSolver);
  expect(await outcome()).toMatch(/^The solver stopped: .*no clock/);
  expect((await api(page, "solve", "1 2 0 3")).moves).toEqual(["3"]);
});

/** Makes the app panic whenever it draws a board in this position, since Yew expects every attribute to be set. */
const panicAt = (page, position) =>
  page.evaluate((position) => {
    window.setAttribute ??= Element.prototype.setAttribute;
    Element.prototype.setAttribute = function (name, value) {
      if (value === position) throw new Error("refused");
      window.setAttribute.call(this, name, value);
    };
  }, position);

async function openFigures({ page, host, notes }) {
  const figures = ["/play/2x2", "/play/2x3", "/parity"].map((route) => `<holonomy-figure route="${route}"></holonomy-figure>`);
  await notes(`<script src="${(await host(CORS)).url}holonomy.js"></script>${figures.join("")}`);
  await expect(page.locator("h1")).toHaveCount(3);
  return page.locator("holonomy-figure").all();
}

/** Does what makes the app panic, and waits until `scope` has been drawn anew. */
async function expectRestart(scope, cause) {
  const old = await scope.locator("h1").elementHandle();
  await cause();
  await expect.poll(() => old.evaluate((heading) => heading.isConnected)).toBe(false);
}

test("after a panic every figure comes back with its route, and waiting calls are told", async ({ page, host, notes }) => {
  const [small, wide, parity] = await openFigures({ page, host, notes });
  await tile(wide, "5").click();
  await expectPosition(wide, "1,2,3,4,_,5");
  const outcome = await startSearch(page);
  await panicAt(page, "1,2,_,3");
  await expectRestart(parity, () => tile(small, "3").click());
  expect(await outcome()).toContain("Holonomy has hit a bug");
  await expect.poll(() => page.workers()).toEqual([]);

  await tile(small, "2").click();
  await expectPosition(small, "1,_,3,2");
  await tile(wide, "2").click();
  await expectPosition(wide, "1,_,3,4,2,5");
  await button(wide, "Reset").click();
  await expectPosition(wide, "1,2,3,4,5,_");
  await tile(parity, "12").click();
  await expectPosition(parity, /11,_,13/);
  expect((await api(page, "solve", "1 2 0 3")).moves).toEqual(["3"]);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a figure whose route panics says so, and the others go on", async ({ page, host, notes }) => {
  const [small, wide, parity] = await openFigures({ page, host, notes });
  const panics = [];
  page.on("console", (message) => message.text().includes("panicked") && panics.push(message));
  await panicAt(page, "1,2,3,4,_,5");
  await expectRestart(parity, () => wide.evaluate((figure) => (figure.route = "/play/2x3?at=1,2,3,4,0,5")));
  await expect(wide.getByRole("alert")).toContainText("Holonomy has hit a bug and stopped. panicked at");
  await tile(small, "2").click();
  await expectPosition(small, "1,_,3,2");
  expect(panics).toHaveLength(2);

  await panicAt(page, "no position");
  await button(wide, "Try again").click();
  await expectPosition(wide, "1,2,3,4,_,5");
});

test("a panic that keeps coming back ends in a message, and not in a loop", async ({ page, host, notes }) => {
  const [small, , parity] = await openFigures({ page, host, notes });
  await panicAt(page, "1,2,_,3");
  for (let round = 0; round < 4; round++) await expectRestart(parity, () => tile(small, "3").click());
  await expect(page.getByRole("alert")).toHaveCount(3);
  await button(small, "Try again").click();
  await expectPosition(small, "1,2,3,_");
});

test("after a panic the site comes back, hears each key once, and can leave a route that panics", async ({ page, site }) => {
  await page.goto(`${site.url}#/play/2x3`);
  await tile(page, "5").click();
  await expect(page).toHaveURL(/at=/);
  await panicAt(page, "1,_,3,4,2,5");
  await expectRestart(page, () => tile(page, "2").click());
  await tile(page, "5").click();
  await expectPosition(page, "1,2,3,4,5,_");
  await button(page, "Scramble").press("ArrowRight");
  await expectPosition(page, "1,2,3,4,_,5");

  await page.goto(`${site.url}#/play/2x3?at=1,0,3,4,2,5`);
  await expect(page.getByRole("alert")).toContainText("Holonomy has hit a bug");
  await page.goBack();
  await expectPosition(page, "1,2,3,4,_,5");
});
