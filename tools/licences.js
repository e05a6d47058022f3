// The licence notices of everything that the site is made of, from Cargo's metadata.
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";

/** @typedef {{ name: string, version: string, license: string, authors: string[], manifest_path: string }} Crate */

const TARGET = "wasm32-unknown-unknown";

const cargo = (/** @type {string[]} */ ...parameters) =>
  execFileSync("cargo", [...parameters, "--no-default-features", "--features=web"], { encoding: "utf8", maxBuffer: Infinity });

const read = (/** @type {string} */ path) => readFileSync(path, "utf8").replaceAll("\r", "").trimEnd();

/** @param {string} holders */
const mitLicence = (holders) => read("LICENSE").replace(/^Copyright.*/m, () => `Copyright (c) ${holders}`);

/** The crates whose code can be in the binaries, Holonomy included. @returns {Crate[]} */
function linkedCrates() {
  const tree = cargo("tree", `--target=${TARGET}`, "--edges=normal,no-proc-macro", "--prefix=none");
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  const { packages } = JSON.parse(cargo("metadata", "--format-version=1", `--filter-platform=${TARGET}`));
  return packages.filter((/** @type {Crate} */ { name, version }) => linked.has(`${name} v${version}`));
}

/** @param {Crate} crate */
function noticesOf({ name, license, authors, manifest_path }) {
  const folder = dirname(manifest_path);
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|copyright|notice)/i.test(file));
  if (files.length > 0) return files.map((file) => read(join(folder, file)));
  // Some crates only name their licence.
  if (!/\bMIT\b/.test(license) || license.includes("AND")) throw new Error(`${name} has no text for its licence, ${license}.`);
  return [mitLicence(authors.join(", ") || `the authors of ${name}`)];
}

/** Each notice once, under the names of all that it covers. */
export function licences() {
  /** @type {[subject: string, notices: string[]][]} */
  const subjects = [
    ["The STIX Two fonts (OFL-1.1)", [read("www/fonts/OFL.txt")]],
    ["Rust's standard library (MIT OR Apache-2.0)", [mitLicence("The Rust Project Contributors")]],
    ["xz-decompress (MIT), round XZ Embedded (public domain) and walloc (MIT)", [mitLicence("Steve Sanderson, Tim Perry, and Igalia, S.L.")]],
  ];
  for (const crate of linkedCrates()) subjects.push([`${crate.name} ${crate.version} (${crate.license})`, noticesOf(crate)]);
  /** @type {Map<string, string[]>} */
  const covered = new Map();
  for (const [subject, notices] of subjects) {
    for (const notice of notices) covered.set(notice, [...(covered.get(notice) ?? []), subject]);
  }
  const rule = "=".repeat(80);
  return [...covered].map(([notice, names]) => [rule, ...names, rule, "", notice, "\n"].join("\n")).join("");
}
