// The splitter makes a chunk for each set of bundles that share some code, and there are hundreds. This joins them into a
// few files. It works on Binaryen's text, since wasm-merge takes quadratic time and keeps an import for every chunk.
import { execFileSync } from "node:child_process";
import { readFile, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { files } from "./sharing.js";

/** What rustc may use. Text does not carry this. */
const FEATURES = ["bulk-memory", "multivalue", "mutable-globals", "nontrapping-float-to-int", "reference-types", "sign-ext"];

/** The functions that wasm-bindgen's script gives to the core. */
const IMPORTED = /\b__wb\w+(?=: function)/g;

/** @param {string} path */
const disassemble = (path) => execFileSync("wasm-dis", [path], { encoding: "utf8", stdio: "pipe", maxBuffer: Infinity });

/**
 * A chunk's fields, in a form that can stand beside those of any other.
 * @param {string} path
 */
function fieldsOf(path) {
  const text = disassemble(path);
  const types = new Map([...text.matchAll(/^ \(type (\S+) \(func(.*)\)\)$/gm)].map(([, name, signature]) => [name, signature]));
  const fields = text.match(/^ \(func [^]*?^ \)$|^ \((?!type).*/gm) ?? [];
  const isVariable = (/** @type {string} */ field) => /^ \(data \$\.(data|bss)/.test(field);
  const unnamed = (/** @type {string} */ field) => field.replace(/^ \((data|elem) \S+/, " ($1");
  const typed = (/** @type {string} */ field) => field.replace(/(?<=\(call_indirect \S+ )\(type (\S+)\)/g, (_, name) => types.get(name) ?? "");
  const present = fields.filter((field) => !field.endsWith(' "")'));
  return {
    constant: present.filter((field) => !isVariable(field)).map(unnamed).map(typed),
    variables: present.filter(isVariable).map(unnamed),
  };
}

/**
 * Writes the module that `text` describes, optimised for size.
 * @param {string} path
 * @param {string} text
 */
async function assemble(path, text) {
  await writeFile(path, text);
  // Functions with like names have like code, which compresses better side by side.
  const options = ["-Oz", "--reorder-functions-by-name", ...FEATURES.map((feature) => `--enable-${feature}`)];
  execFileSync("wasm-opt", [...options, path, "--output", path], { stdio: ["ignore", "ignore", "inherit"] });
}

/**
 * Joins and optimises the modules in `folder`, and rewrites the scripts there to match.
 * @param {string} folder
 */
export async function packBundles(folder) {
  const [core, bindings, splitter] = ["app.wasm", "app.js", "__wasm_split.js"].map((name) => join(folder, name));
  const script = await readFile(splitter, "utf8");
  const bundles = [...script.matchAll(/export const __wasm_split_load_(\w+) =[^]*?, \[([\w, ]*)\]\)\);/g)];
  if (bundles.length === 0) throw new Error("The splitter's script no longer lists its bundles as expected.");
  const needs = bundles.map(([, name, list]) => ({ name, parts: [`split_${name}`, ...(list.match(/chunk_\d+/g) ?? [])] }));
  const chunks = [];
  for (const part of new Set(needs.flatMap(({ parts }) => parts))) {
    const [path, users] = [join(folder, `${part}.wasm`), needs.filter(({ parts }) => parts.includes(part)).map(({ name }) => name)];
    chunks.push({ users, size: (await stat(path)).size, ...fieldsOf(path) });
    await rm(path);
  }

  const joined = files(chunks);
  for (const { name, chunks } of joined) {
    // Imports, and the stubs that call through the table, are the same in every chunk that has them.
    const fields = [...new Set(chunks.flatMap(({ constant }) => constant))];
    const [imports, rest] = [true, false].map((wanted) => fields.filter((field) => field.startsWith(" (import") === wanted));
    await assemble(join(folder, `${name}.wasm`), `(module\n${[...imports, ...rest].join("\n")})`);
  }
  const loaders = needs.map(({ name }) => {
    const fetched = joined.filter(({ users }) => users.includes(name)).map((file) => file.name);
    return `export const __wasm_split_load_${name} = wrapAsyncCb(() => load(${JSON.stringify(fetched)}));`;
  });
  await writeFile(splitter, [script.slice(0, script.indexOf("function makeLoad")), "const load = loadBundle(getSharedImports);", ...loaders].join("\n"));

  // The core sets every variable, since a second copy of a chunk would set its own again.
  const variables = chunks.flatMap((chunk) => chunk.variables).join("\n");
  const text = disassemble(core).replace(/\)\s*$/, () => `${variables})`);
  // The names of its imports end in hashes, which do not compress.
  const glue = await readFile(bindings, "utf8");
  const short = new Map(glue.match(IMPORTED)?.map((name, place) => [name, `_${place.toString(36)}`]));
  await assemble(core, text.replace(/(?<=^ \(import \S+ ")\w+/gm, (name) => short.get(name) ?? name));
  await writeFile(bindings, glue.replace(IMPORTED, (name) => short.get(name) ?? name));
}
