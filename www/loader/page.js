// Holonomy's own page.
import { adoptStyles } from "./appearance.js";
import { asset, isOfflineFile, parsed } from "./assets.js";
import { failureNotice } from "./failure.js";
import { passKeysToDeck } from "./keys.js";
import { show } from "./views.js";

/** Settles once the page has been drawn, or says why it cannot be. @returns {Promise<void>} */
export async function showPage() {
  // An embed or a slide will have no header.
  document.documentElement.className = /[?&](embed|projector)\b/.test(location.hash) ? "holonomy-page is-bare" : "holonomy-page";
  adoptStyles(document);
  passKeysToDeck();
  // The front page comes beside the core, and not after it. A failure can wait until the app asks for it.
  if (location.hash.length <= 2 && RELEASE.paths["split_gallery.wasm"]) asset("split_gallery.wasm").catch(() => {});
  await parsed;
  // A lesson or homework that was saved as one file says where it opens.
  const saved = document.querySelector("meta[name=holonomy-route]")?.getAttribute("content");
  if (saved && !location.hash) history.replaceState(null, "", `#${saved}`);
  const host = document.getElementById("holonomy") ?? document.body;
  return new Promise((resolve, reject) => {
    /** @type {View} */
    const view = {
      route: () => location.hash,
      async draw(app) {
        await app.prepare(location.hash);
        await new Promise((onReady) => app.mountPage(host, () => onReady(undefined)));
        resolve();
      },
      fail(error) {
        // From a disk or in a sandbox nothing can be fetched, and the offline file needs nothing.
        const cannotFetch = !isOfflineFile && (location.protocol === "file:" || self.origin === "null");
        if (cannotFetch) location.replace(`holonomy-offline.html${location.hash}`);
        host.replaceChildren(failureNotice(error, view));
        reject(error);
      },
    };
    // Another address may work where this one failed.
    addEventListener("hashchange", () => show(view));
    show(view);
  });
}
