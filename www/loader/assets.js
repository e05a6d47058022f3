// The files of this release, each fetched at most once, or unpacked from the offline file.
import { XzReadableStream } from "xz-decompress";
import { checksum } from "./checksum.js";

export const script = /** @type {HTMLScriptElement} */ (document.currentScript);

export const isOwnPage = "page" in script.dataset;

/** In the offline file the script is inline, and so is everything else. */
export const isOfflineFile = !script.src;

/** Resolves once the markup after this script is there. Only Holonomy's own page may wait for it. */
export const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));

/** @type {Map<string, Promise<ArrayBuffer>>} */
const loaded = new Map();

/** @param {string} name */
export function assetUrl(name) {
  return new URL(RELEASE.paths[name], script.src).href;
}

/**
 * @param {string} name
 * @param {RequestCache} [cache]
 */
async function download(name, cache) {
  const response = await fetch(assetUrl(name), { cache }).catch(() => {
    throw new Error(`${name} could not be fetched. The network may be down, or its host may not allow this page.`);
  });
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${name}. Reloading may help.`);
  const bytes = await response.arrayBuffer().catch(() => new ArrayBuffer(0));
  if (!RELEASE.paths[name].includes(checksum(new Uint8Array(bytes)))) throw new Error(`${name} arrived incomplete or damaged.`);
  return bytes;
}

/** @param {string} name */
async function unpack(name) {
  await parsed;
  const packed = document.querySelector(`script[data-asset="${name}"]`)?.textContent ?? "";
  try {
    const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
    return await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  } catch {
    throw new Error(`this file is incomplete: ${name} is missing or damaged. Download it again.`);
  }
}

/** @param {string} name */
export function asset(name) {
  // The browser's cache may hold a copy that was cut short, which only a reload replaces.
  const bytes = loaded.get(name) ?? (isOfflineFile ? unpack(name) : download(name).catch(() => download(name, "reload")));
  loaded.set(name, bytes);
  // A failure is forgotten, so that a later request tries again.
  bytes.catch(() => loaded.delete(name));
  return bytes;
}

/** The WebAssembly of the core or of a bundle, which a release has compressed with xz. @param {string} name */
export async function code(name) {
  const bytes = await asset(name);
  return RELEASE.paths[name].endsWith(".bin") ? new Response(new XzReadableStream(new Blob([bytes]).stream())).arrayBuffer() : bytes;
}
