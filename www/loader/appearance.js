// Styles and fonts are installed by script, which strict policies allow and shadow roots need.
import { asset, assetUrl, isOfflineFile } from "./assets.js";

/** @typedef {[file: string, family: string, descriptors: FontFaceDescriptors]} Font */

const LATIN = "U+0-36F, U+2000-2069, U+20AC, U+2122, U+2212, U+2215";
const COMMON = "U+20-7E, U+A0, U+B0, U+B2-B3, U+B7, U+B9, U+D7, U+F6, U+2013-2014, U+2018-2019, U+201C-201D, U+2026, U+2212";

/** @type {(ending: string, unicodeRange: string) => Font[]} */
const serifs = (ending, unicodeRange) => [
  [`serif${ending}.woff2`, "Holonomy Serif", { unicodeRange }],
  [`serif-italic${ending}.woff2`, "Holonomy Serif", { unicodeRange, style: "italic" }],
  [`serif-bold${ending}.woff2`, "Holonomy Serif", { unicodeRange, weight: "600" }],
];

/** Between them these have every character. @type {Font[]} */
export const FONTS = [...serifs("", LATIN), ["math.woff2", "Holonomy Math", {}]];

/** Cuts of those that are all that most pages need. A later face is tried first. @type {Font[]} */
const CUTS = [...serifs("-common", COMMON), ["symbols.woff2", "Holonomy Symbols", { unicodeRange: "U+3B1-3C9, U+2070-27FF" }]];

/** @type {CSSStyleSheet | undefined} */
let sheet;

/** @param {Document | ShadowRoot} root */
export function adoptStyles(root) {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(RELEASE.styles);
  }
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}

/** The browser fetches each font when some text needs it. Never rejects: without its fonts the app works in the system's. */
export async function addFonts() {
  const fonts = [...FONTS, ...CUTS];
  // They are added in order, so the offline file unpacks them all first.
  const sources = await Promise.all(fonts.map(([file]) => (isOfflineFile ? asset(file).catch(() => {}) : `url("${assetUrl(file)}")`)));
  const adding = fonts.map(async ([file, family, descriptors], place) => {
    const font = new FontFace(family, sources[place] ?? "", { display: "fallback", ...descriptors });
    document.fonts.add(font);
    // Every figure has these two.
    if (file === "serif-common.woff2" || file === "serif-bold-common.woff2") await font.load();
  });
  await Promise.allSettled(adding);
}

/** @type {Services["seal"]} */
export function seal(host) {
  const root = host.attachShadow({ mode: "open" });
  adoptStyles(root);
  return root.appendChild(Object.assign(document.createElement("div"), { className: "sealed" }));
}

/** @type {Services["whenInView"]} */
export function whenInView(element, rootMargin, onSeen) {
  const observer = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && onSeen(), { rootMargin });
  observer.observe(element);
  // Paper has room for all of them.
  addEventListener("beforeprint", onSeen);
  return () => {
    observer.disconnect();
    removeEventListener("beforeprint", onSeen);
  };
}
