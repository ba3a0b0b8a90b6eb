// Finds the user's own characters, monsters, homebrew and notes, which only the Go program can read.

import { storagePrefix } from "../../../../internal/web/scripts/place.js";

/** @typedef {{address: string, title: string, place: string, snippet: string, byName: boolean}} Found */
/** @typedef {{find(prefix: string, query: string): string | {error: string}}} Core */

/** @type {Promise<unknown> | undefined} */
let starting;
/** @type {Core | undefined} */
let core;

/** Every game's records have a dot and a slash in their key. */
function hasRecords() {
  try {
    return Object.keys(localStorage).some(
      (key) => key.startsWith(storagePrefix) && /^[^/]+\.[^/]+\//.test(key.slice(storagePrefix.length)),
    );
  } catch {
    return false;
  }
}

/**
 * Joins them to the rules' results: those found by name come first, and those found in writing last.
 * Outside the app the program has to load first, and the rules do not wait for that.
 * @param {import("./answer.js").Card[]} rules
 * @param {string} query
 * @param {() => void} onLoaded
 */
export function withOwn(rules, query, onLoaded) {
  if (!starting && query.trim() && hasRecords()) {
    starting = import("../../../../internal/web/scripts/program.js")
      .then(({ startProgram }) => startProgram(() => {}))
      .then((program) => {
        core = /** @type {Core} */ (program);
      })
      .then(onLoaded, () => {});
  }
  const answer = core?.find(storagePrefix, query);
  /** @type {Found[]} */
  const found = typeof answer === "string" ? JSON.parse(answer) : [];
  const cards = (/** @type {boolean} */ named) =>
    found
      .filter(({ byName }) => byName === named)
      .map(({ address, title, place, snippet }) => ({
        address,
        place,
        title: [title],
        snippet: [snippet],
        match: { words: [], passage: [] },
      }));
  return [...cards(true), ...rules, ...cards(false)];
}
