import { board, button, expect, expectAccessible, expectPosition, isQuickBuild, listedExhibits, listedPages, tile } from "./fixtures.js";
import { CORS, packageFile, test } from "./hosts.js";

test("an embed resets, opens full size, and keeps out of its host's way", async ({ page, site, notes }) => {
  await notes(`<input autofocus aria-label="Search"><div style="height:300px"></div>
    <iframe src="${site.url}#/play/3x3?at=1,2,3,4,5,6,7,0,8&hide=hint&embed=1" width="600" height="400"></iframe>
    <div style="height:3000px"></div>`);
  const embed = page.frameLocator("iframe");
  await expectPosition(embed, "1,2,3,4,5,6,7,_,8");
  await expect(page.getByRole("textbox")).toBeFocused();
  await expect(embed.getByRole("navigation").or(button(embed, "Hint"))).toHaveCount(0);
  const historyLength = await page.evaluate(() => history.length);

  await tile(embed, "7").click();
  const full = embed.getByRole("link", { name: "Open full size" });
  await expect(full).toHaveAttribute("href", `${site.url}#/play/3x3?at=1,2,3,4,5,6,0,7,8&hide=hint`);
  await button(embed, "Reset").click();
  await expectPosition(embed, "1,2,3,4,5,6,7,_,8");
  await expect(button(embed, "Reset")).toBeFocused();
  expect(await page.evaluate(() => [history.length, scrollY])).toEqual([historyLength, 0]);

  await board(embed).hover();
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

for (const width of [360, 720]) {
  test(`a host ${width} wide that obeys the reported height has nothing left to scroll`, async ({ page, site, notes }) => {
    await notes(`<iframe src="${site.url}#/play/4x4?embed=1" width="${width}" height="216"></iframe><script>
      onmessage = ({ data }) => {
        if (data.subject === "lti.frameResize") document.querySelector("iframe").height = data.height;
      };</script>`);
    const embed = page.frameLocator("iframe");
    const overflow = () => embed.locator(".margin").evaluate((margin) => margin.scrollHeight - margin.clientHeight);
    await expect.poll(overflow).toBe(0);
    const closed = Number(await page.locator("iframe").getAttribute("height"));
    await button(embed, "Type a position").click();
    await button(embed, "Moves").click();
    await expect.poll(async () => Number(await page.locator("iframe").getAttribute("height"))).toBeGreaterThan(closed);
    await expect.poll(overflow).toBe(0);
  });
}

test("every exhibit fits the smallest box", async ({ page, open }) => {
  test.slow();
  await open();
  const routes = await listedExhibits(page);
  await page.setViewportSize({ width: 360, height: 216 });
  for (const route of routes) {
    await open(`${route}?embed=1`);
    await expect(page.getByRole("link", { name: "Open full size" })).toHaveAttribute("href", new RegExp(route));
    const size = await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]);
    expect(size, route).toEqual([360, 216]);
    if (route !== "/worksheet") await expect(page.locator(".plate .figure").first()).toBeInViewport({ ratio: 0.95 });
  }
  await open("/play/4x4?embed=1");
  await expectAccessible(page);
});

test("the element follows its attribute, reports changes, and leaves its host alone", async ({ page, host, notes }) => {
  const site = await host(CORS);
  const address = await notes(`<style>* { color: red !important; letter-spacing: 9px; font-size: 40px } svg { display: none }</style>
    <script src="${site.url}holonomy.js"></script><script src="${site.url}holonomy.js"></script>
    <holonomy-figure route="/play/2x2"></holonomy-figure>
    <script>changes = []; addEventListener("change", (event) => changes.push(event.detail.route));</script>`);
  await tile(page, "3").click();
  await expect.poll(() => page.evaluate(() => window.changes)).toEqual(["/play/2x2?at=1,2,0,3"]);
  await expect(page.locator("h1")).toHaveCSS("color", "rgb(31, 29, 26)");
  await expect(page.locator("h1")).toHaveCSS("font-size", "20.4px");

  const figure = page.locator("holonomy-figure");
  await figure.evaluate((element) => document.body.prepend(element));
  await expectPosition(page, "1,2,_,3");
  await figure.evaluate(async (element) => document.body.prepend(await document.body.removeChild(element)));
  await expectPosition(page, "1,2,_,3");
  await button(page, "Reset").click();
  await expectPosition(page, "1,2,3,_");
  await expect(page.getByRole("link", { name: "Open full size" })).toHaveAttribute("href", `${site.url}index.html#/play/2x2`);
  await figure.evaluate((element) => element.setAttribute("route", "#/play/tricky-six?at=210∞43"));
  await expectPosition(page, "2,1,0,∞,4,3,_");
  await figure.evaluate((element) => (element.route = "/nowhere"));
  await expect(page.getByRole("alert")).toContainText("no page called");

  expect(page.url()).toBe(address);
  const stored = () => Promise.all([localStorage.length, sessionStorage.length, caches.keys(), document.cookie]);
  expect(await page.evaluate(stored)).toEqual([0, 0, [], ""]);
});

test("twenty figures keep separate state, and share one download and one solver", async ({ page, host, notes }) => {
  const site = await host(CORS);
  const figure = '<holonomy-figure route="/play/2x3?at=1,2,3,0,4,5"></holonomy-figure>';
  await notes(`<script src="${site.url}holonomy.js"></script>${figure.repeat(20)}`);
  const figures = page.locator("holonomy-figure");
  await tile(figures.nth(3), "1").click();
  for (const place of [0, 19]) await button(figures.nth(place), "Solve").click();
  const expected = Array(20).fill("1,2,3,_,4,5").with(3, "_,2,3,1,4,5").with(0, "1,2,3,4,5,_").with(19, "1,2,3,4,5,_");
  const positions = () => page.locator("svg[data-position]").evaluateAll((all) => all.map((svg) => svg.dataset.position));
  await expect.poll(positions).toEqual(expected);
  const code = site.requests.filter((name) => /\.(wasm|bin)$/.test(name)).map((name) => name.split("-")[0]);
  expect(code.filter((name) => !name.includes("shared_"))).toEqual(["assets/app", ...(isQuickBuild ? [] : ["assets/split_engine"]), "assets/worker"]);
  expect(code).toEqual([...new Set(code)]);
  expect(page.workers()).toHaveLength(1);
});

test("the example notes work as published", async ({ page, site }) => {
  await page.goto(`${site.url}example-notes.html`);
  await expect(page.locator("#length")).toHaveText("31");
  await tile(page, "7").click();
  await expect(page.locator("#route")).toContainText("at=1,2,3,4,5,6,8,0,7");
  await page.locator("iframe").scrollIntoViewIfNeeded();
  await expectPosition(page.frameLocator("iframe"), "2,1,0,∞,4,3,_");
});

async function openDeck({ page, notes }, firstSlide) {
  await notes(
    `<link rel="stylesheet" href="reveal.css"><script src="reveal.js"></script>
    <div class="reveal"><div class="slides">
      <section>${firstSlide}</section><section>Second</section><section>Third</section>
    </div></div><script>Reveal.initialize({ transition: "none" });</script>`,
    { "reveal.js": packageFile("reveal.js/dist/reveal.js"), "reveal.css": packageFile("reveal.js/dist/reveal.css") },
  );
  return () => page.evaluate(() => window.Reveal.getIndices().h);
}

test("in a reveal.js deck PageDown still advances after a tile is clicked", async ({ page, site, notes }) => {
  const slide = await openDeck({ page, notes }, `<iframe src="${site.url}#/play/3x3?embed=1" width="800" height="600"></iframe>`);
  await tile(page.frameLocator("iframe"), "8").click();
  await page.keyboard.press("PageDown");
  await expect.poll(slide).toBe(1);
  await page.keyboard.press("PageDown");
  await expect.poll(slide).toBe(2);
});

for (const kind of ["frame", "element"]) {
  test(`the clicker walks a solution in a projected ${kind}, and then the deck`, async ({ page, host, notes }) => {
    const [site, route] = [await host(CORS), "/play/2x3?at=1,2,3,0,4,5&projector=1"];
    const slide = await openDeck(
      { page, notes },
      kind === "frame"
        ? `<iframe src="${site.url}#${route}&embed=1" width="900" height="640"></iframe>`
        : `<script src="${site.url}holonomy.js"></script><holonomy-figure route="${route}"></holonomy-figure>`,
    );
    const scope = kind === "frame" ? page.frameLocator("iframe") : page;
    await button(scope, "Solve").click();
    await expect(scope.getByText("Shortest solution: 2 moves")).toBeVisible();
    for (const position of ["1,2,3,4,_,5", "1,2,3,4,5,_"]) {
      await page.keyboard.press("PageDown");
      await expectPosition(scope, position);
    }
    expect(await slide()).toBe(0);
    await page.keyboard.press("PageDown");
    await expect.poll(slide).toBe(1);
  });
}

for (const kind of ["frame", "element"]) {
  test(`Space and the arrows reach the deck from any ${kind} that has no use for them`, async ({ page, host, notes }) => {
    const [site, route] = [await host(CORS), "/play/2x3?open=position"];
    const slide = await openDeck(
      { page, notes },
      kind === "frame"
        ? `<iframe src="${site.url}#${route}&embed=1" width="900" height="640"></iframe>`
        : `<script src="${site.url}holonomy.js"></script><holonomy-figure route="${route}"></holonomy-figure>`,
    );
    const scope = kind === "frame" ? page.frameLocator("iframe") : page;
    const pressOn = async (control, key) => {
      await control.click();
      await page.keyboard.press(key);
    };
    await pressOn(tile(scope, "5"), "ArrowRight");
    await expectPosition(scope, "1,2,3,_,4,5");
    await pressOn(scope.getByRole("textbox"), "Space");
    await page.keyboard.press("ArrowRight");
    await pressOn(button(scope, "Moves"), "Space");
    await expect(button(scope, "Moves")).toHaveAttribute("aria-expanded", "false");

    // Had any key above gone to the deck, it would not now stop at the second slide.
    for (const [control, key] of [[button(scope, "Moves"), "ArrowRight"], [scope.locator("h1"), "Space"]]) {
      await pressOn(control, key);
      await expect.poll(slide).toBe(1);
      await page.keyboard.press(key === "Space" ? "Shift+Space" : "ArrowLeft");
      await expect.poll(slide).toBe(0);
    }
  });
}

test("a removed figure leaves no listener, node or job behind, whatever its exhibit", async ({ page, site, context, host, notes }) => {
  test.slow();
  await page.goto(site.url);
  await expect(page.locator(".cards a").first()).toBeVisible();
  const routes = await listedPages(page);
  await notes(`<script src="${(await host(CORS)).url}holonomy.js"></script><script>
    const { postMessage } = MessagePort.prototype;
    MessagePort.prototype.postMessage = function (request) {
      // The first byte is the request's variant.
      window.jobs = (window.jobs ?? 0) + (request[0] === 0 ? 1 : -1);
      postMessage.call(this, request);
    };</script>`);
  // Playwright's locators would keep hold of the nodes that they find.
  const visit = (route, press) =>
    page.evaluate(
      async ([route, press]) => {
        const figure = document.body.appendChild(Object.assign(document.createElement("holonomy-figure"), { route }));
        const until = async (isMet) => {
          while (!isMet(figure.shadowRoot)) await new Promise(requestAnimationFrame);
        };
        await until((root) => root.querySelector("h1"));
        if (press) {
          [...figure.shadowRoot.querySelectorAll("button")].find((button) => button.textContent === press).click();
          await until((root) => /at least/i.test(root.textContent));
        }
        figure.remove();
      },
      [route, press],
    );
  const tools = await context.newCDPSession(page);
  const counts = async () => {
    await page.requestGC();
    return tools.send("Memory.getDOMCounters");
  };
  // The first round fills what is kept once for all, such as the solver.
  const visitAll = async () => {
    for (const route of routes) await visit(route);
    await page.evaluate(() => (window.jobs = 0));
    await visit(`/play/5x5?at=${Array.from({ length: 25 }, (_, slot) => 24 - slot)}`, "Solve");
    await expect.poll(() => page.evaluate(() => window.jobs)).toBeLessThanOrEqual(0);
  };
  await visitAll();
  const before = await counts();
  await visitAll();
  await expect
    .poll(async () => Object.entries(await counts()).filter(([name, count]) => count > before[name]))
    .toEqual([]);
});
