// Compiles the app, and for a release cuts it into a core and bundles that load on demand. Trunk runs this beside the worker's build.
import { execFileSync } from "node:child_process";
import { mkdir, readdir, rename } from "node:fs/promises";
import { join } from "node:path";
import { packBundles } from "./bundles.js";

const TARGET = "wasm32-unknown-unknown";
const isRelease = process.env.TRUNK_PROFILE === "release";
const out = join(process.env.TRUNK_STAGING_DIR ?? "dist", "app");

/** @type {(command: string, ...parameters: string[]) => string} */
const run = (command, ...parameters) =>
  execFileSync(command, parameters, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });

const profile = isRelease ? "page" : "quick";
// The relocations tell the splitter which code and data each function can reach.
const flags = isRelease ? ["-Clink-arg=--emit-relocs"] : ["--cfg=unsplit", "-Copt-level=0"];
run("cargo", "rustc", "--bin=app", "--no-default-features", "--features=web", `--target=${TARGET}`, `--profile=${profile}`, "--", ...flags);
const { target_directory: built } = JSON.parse(run("cargo", "metadata", "--no-deps", "--format-version=1"));
const [compiled, core] = [join(built, TARGET, profile, "app.wasm"), join(out, "app.wasm")];

await mkdir(out, { recursive: true });
if (isRelease) run("wasm-split-cli", compiled, out, "--out-name", "app");
const binding = isRelease ? [core, "--keep-lld-exports"] : [compiled];
run("wasm-bindgen", ...binding, "--out-dir", out, "--target", "web", "--no-typescript", "--no-demangle");
await rename(join(out, "app_bg.wasm"), core);

if (isRelease) {
  await packBundles(out);
  // This is a fifth smaller than gzip would make it, and many hosts do not compress WebAssembly at all.
  const modules = (await readdir(out)).filter((name) => name.endsWith(".wasm")).map((name) => join(out, name));
  run("xz", "--check=none", "--lzma2=preset=9e,dict=1MiB,lc=4,pb=0", ...modules);
}
