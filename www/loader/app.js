// The running instance of the app. One that has failed, or has failed to start, is replaced at the next request.
import bindings from "holonomy-app";
import { addFonts, seal, whenInView } from "./appearance.js";
import { code, isOfflineFile, isOwnPage, script } from "./assets.js";
import { loadBundle } from "./bundles.js";
import { TABLE_BYTES, mostEngines, startEngine } from "./engine.js";
import { download, offlinePage, rasterise } from "./files.js";
import { askHost, hasScormHost, tellHost } from "./host.js";
import { instantiate } from "./instance.js";
import { whenUpdated } from "./offline.js";
import { fetchLesson, parsedUrl, readFiles } from "./reading.js";

/** @typedef {{ app: App, stopped: AbortSignal }} Running The signal's reason is an error that a person can read. */

/** @type {WebAssembly.Module | undefined} */
let module;
/** @type {Promise<Running> | undefined} */
let running;

/** @returns {Promise<Running>} */
async function start() {
  if (typeof WebAssembly !== "object") throw new Error("this browser has no WebAssembly, or it is switched off.");
  if (!module) {
    const [bytes] = await Promise.all([code("app.wasm"), addFonts()]);
    module = await WebAssembly.compile(bytes);
  }
  const [app, stop] = [bindings(loadBundle), new AbortController()];
  let panic = "";
  await instantiate(app, module, (cause) => {
    running = undefined;
    stop.abort(new Error(`Holonomy has hit a bug and stopped. ${panic || cause}`, { cause }));
  });
  // Not every host answers at the folder's address.
  const pageUrl = isOwnPage ? location.href.split("#")[0] : new URL("index.html", script.src).href;
  app.start({
    startEngine: (number, onFailure) => startEngine(number, onFailure, stop.signal),
    reportPanic: (message) => console.error((panic = message)),
    offlinePage: (route, isScorm) => offlinePage(route, isScorm, pageUrl),
    fetchLesson: (file) => fetchLesson(file, pageUrl),
    resolve: (address, base) => parsedUrl(address, base || pageUrl)?.href ?? "",
    ...{ pageUrl, readFiles, seal, whenInView, hasScormHost, askHost, tellHost },
    mostEngines,
    tableBytes: TABLE_BYTES,
    rasterise,
    download,
    whenUpdated,
    isOfflineFile,
  });
  return { app, stopped: stop.signal };
}

export function runningApp() {
  return (running ??= start().catch((cause) => {
    running = undefined;
    throw new Error(`Holonomy could not start: ${cause instanceof Error ? cause.message : cause}`, { cause });
  }));
}

/**
 * What `act` gives. If the app stops first this rejects, since its own promises then never settle.
 * @template T
 * @param {(app: App) => Promise<T>} act
 * @returns {Promise<T>}
 */
export async function withApp(act) {
  const { app, stopped } = await runningApp();
  stopped.throwIfAborted();
  return new Promise((resolve, reject) => {
    const abandon = () => reject(stopped.reason);
    stopped.addEventListener("abort", abandon);
    act(app)
      .then(resolve, reject)
      .finally(() => stopped.removeEventListener("abort", abandon));
  });
}
