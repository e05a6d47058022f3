// Which chunks go in files that several bundles fetch, and which are copied into each bundle that needs them.

/** @typedef {{ size: number, users: string[] }} Chunk */

/** A file is fetched whole, so it takes a chunk only if this share of its users need it. */
const LEAST_SHARE = 0.9;

/** A file costs a request and compresses worse alone, so it must save copies of this many bytes. */
const LEAST_SAVING = 130_000;

/**
 * Files that between them give every user of a chunk that chunk. Each user's own file comes under its own name.
 * @template {Chunk} T
 * @param {T[]} chunks
 * @returns {{ name: string, users: string[], chunks: T[] }[]}
 */
export function files(chunks) {
  const own = [...new Set(chunks.flatMap(({ users }) => users))].map((name) => ({ name: `split_${name}`, users: [name], chunks: /** @type {T[]} */ ([]) }));
  /** @type {typeof own} */
  const shared = [];
  for (const chunk of chunks.toSorted((a, b) => b.size * b.users.length - a.size * a.users.length)) {
    let lacking = chunk.users;
    const takes = (/** @type {(typeof own)[0]} */ { users }) => users.filter((user) => lacking.includes(user)).length >= LEAST_SHARE * users.length;
    const give = (/** @type {(typeof own)[0]} */ file) => {
      file.chunks.push(chunk);
      lacking = lacking.filter((user) => !file.users.includes(user));
    };
    for (const file of shared.toSorted((a, b) => b.users.length - a.users.length)) if (takes(file)) give(file);
    if (chunk.size * (lacking.length - 1) > LEAST_SAVING) {
      shared.push({ name: `shared_${shared.length + 1}`, users: lacking, chunks: [] });
      give(shared[shared.length - 1]);
    }
    own.filter(takes).forEach(give);
  }
  return [...shared, ...own];
}
