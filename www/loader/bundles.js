// Adding a bundle to a running instance.
import { code } from "./assets.js";

/**
 * The way to load the files of a bundle into the instance that has these `imports`.
 * @param {() => WebAssembly.Imports} imports
 */
export function loadBundle(imports) {
  /** @type {Map<string, Promise<unknown>>} */
  const started = new Map();
  /** @param {string} file */
  const start = (file) => {
    const starting = started.get(file) ?? code(`${file}.wasm`).then((bytes) => WebAssembly.instantiate(bytes, imports()));
    started.set(file, starting);
    starting.catch(() => started.delete(file));
    return starting;
  };
  return (/** @type {string[]} */ files) => Promise.all(files.map(start));
}
