// Turns Trunk's output into the published site. Trunk runs this after each build.
import { createHash } from "node:crypto";
import { mkdir, readFile, readdir, rm, writeFile } from "node:fs/promises";
import { join, parse } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { checksum } from "../www/loader/checksum.js";
import { bindings } from "./bindings.js";
import { licences } from "./licences.js";

const site = process.env.TRUNK_STAGING_DIR ?? "dist";
const app = join(site, "app");
const fonts = (await readdir("www/fonts")).filter((name) => name.endsWith(".woff2"));

/** Imports every exhibit's style sheet, so that a new one is listed nowhere. @type {import("esbuild").Plugin} */
const exhibitStyles = {
  name: "exhibit-styles",
  setup(build) {
    const resolveDir = "www/styles/exhibits";
    build.onResolve({ filter: /^exhibits\/\*\.css$/ }, ({ path }) => ({ path, namespace: "exhibits" }));
    build.onLoad({ filter: /./, namespace: "exhibits" }, async () => {
      const imports = (await readdir(resolveDir)).sort().map((file) => `@import "./${file}";`);
      return { contents: imports.join("\n"), loader: "css", resolveDir };
    });
  },
};

/**
 * One classic script, or one style sheet, from an entry point and all that it imports.
 * @param {string} entry
 * @param {Record<string, string>} [define]
 */
async function bundle(entry, define = {}) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    format: "iife",
    // Older browsers get far enough to be told what they lack.
    target: ["es2020", "chrome109", "firefox115", "safari16.4"],
    plugins: [bindings({ "holonomy-app": join(app, "app.js"), "holonomy-worker": join(site, "worker.js") }), exhibitStyles],
    // wasm-bindgen lists the splitter's script once for each bundle.
    logOverride: { "duplicate-object-key": "silent" },
    define,
  });
  return outputFiles[0].text;
}

/**
 * @param {string | Buffer} bytes
 * @param {"hex" | "base64"} encoding
 */
function digest(bytes, encoding) {
  return createHash("sha256").update(bytes).digest(encoding);
}

/**
 * The page with its script, its icon, every asset and the licences inside it.
 * @param {string} page
 * @param {string} loader
 */
async function offlineFile(page, loader) {
  const level = process.env.TRUNK_PROFILE === "release" ? 9 : 1;
  const packed = [...assets].map(
    ([file, bytes]) => `<script type="text/plain" data-asset="${file}">${gzipSync(bytes, { level }).toString("base64")}</script>`,
  );
  const icon = await readFile("www/icon.svg", "base64");
  const licence = `<script type="text/plain">${notices.replace(/<(?=\/?script|!--)/gi, "< ")}</script>`;
  return page
    .replace("</body>", () => `${packed.join("\n")}${licence}</body>`)
    .replace('href="icon.svg"', `href="data:image/svg+xml;base64,${icon}"`)
    .replace('<script src="holonomy.js" data-page>', () => `<script data-page>${loader}`);
}

/** The files that the loader fetches, by the names that it asks for. @type {Map<string, Buffer>} */
const assets = new Map([
  ["worker.wasm", await readFile(join(site, "worker_bg.wasm"))],
  ["worker.js", Buffer.from(await bundle("www/loader/worker.js"))],
]);
/** The names of those that are compressed with xz. */
const compressed = new Set();
for (const file of (await readdir(app)).filter((name) => name.includes(".wasm"))) {
  const name = file.replace(/\.xz$/, "");
  assets.set(name, await readFile(join(app, file)));
  if (name !== file) compressed.add(name);
}
for (const font of fonts) assets.set(font, await readFile(join("www/fonts", font)));

const notices = licences();
await writeFile(join(site, "licences.txt"), notices);

// A name that changes with the content means that two releases can never be mixed.
await mkdir(join(site, "assets"));
/** @type {Record<string, string>} */
const paths = {};
for (const [file, bytes] of assets) {
  const { name, ext } = parse(file);
  // Some hosts serve no extension that they do not know.
  paths[file] = `assets/${name}-${checksum(bytes)}${compressed.has(file) ? ".bin" : ext}`;
  await writeFile(join(site, paths[file]), bytes);
}

// A stored copy would hide each rebuild from someone who is developing.
const keepsOfflineCopy = !process.env.HOLONOMY_DEVELOPING;
const release = { paths, styles: await bundle("www/styles/index.css"), keepsOfflineCopy };
const loader = await bundle("www/loader/main.js", { RELEASE: JSON.stringify(release) });
await writeFile(join(site, "holonomy.js"), loader);

const page = await readFile(join(site, "index.html"), "utf8");
await writeFile(join(site, "holonomy-offline.html"), await offlineFile(page, loader));

// The core starts to come while the script that names it is still on its way.
const preload = `<link rel="preload" href="${paths["app.wasm"]}" as="fetch" crossorigin>`;
await writeFile(join(site, "index.html"), page.replace("<script", `${preload}<script`));

const integrity = (/** @type {string | Buffer} */ bytes) => `sha256-${digest(bytes, "base64")}`;
const digests = Object.fromEntries([
  ["icon.svg", ""],
  ["holonomy.js", integrity(loader)],
  ...[...assets].map(([file, bytes]) => [paths[file], integrity(bytes)]),
]);
const stored = { release: digest(page + loader, "hex").slice(0, 12), digests };
const serviceWorker = await bundle("www/service-worker/main.js", { STORED: JSON.stringify(stored) });
await writeFile(join(site, "service-worker.js"), serviceWorker);

for (const file of ["app", "worker.js", "worker_bg.wasm"]) await rm(join(site, file), { recursive: true });
