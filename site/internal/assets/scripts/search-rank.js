// Puts the sections in order for a query. docs/search.md describes the order.

import { NameMatcher } from "./search-names.js";
import { readings } from "./search-query.js";
import { Scorer } from "./search-score.js";
import { foldWords } from "./search-words.js";

/**
 * @typedef {object} Result
 * @property {import("./search-index.js").Section} section
 * @property {import("./search-query.js").Reading} reading the one that suits the section best
 * @property {number} score
 * @property {boolean} complete whether the section has every word, or the query has its whole name
 * @property {number} spelt what its name is worth as typed
 * @property {number} misspelt what its name is worth with a correction
 */

const SAME_GAME = 3;

/**
 * @param {import("./search-index.js").Index} index
 * @param {string} query
 * @param {{only?: string, prefer?: string}} games the one to keep to, and the one being read
 * @returns {Result[]} best first
 */
export function search(index, query, { only, prefer } = {}) {
  const typed = foldWords(query);
  const scorers = readings(index, typed).map((reading) => new Scorer(index, reading));
  const names = new NameMatcher(index, query, typed);
  /** @type {Result[]} */
  const results = [];
  for (const section of index.sections) {
    if (only && section.page.game !== only) continue;
    const result = { section, reading: scorers[0].reading, score: 0, complete: false, spelt: 0, misspelt: 0 };
    for (const scorer of scorers) scorer.improve(result);
    for (const name of section.names) {
      result.spelt = Math.max(result.spelt, names.spelt(name));
      result.misspelt = Math.max(result.misspelt, names.misspelt(name));
    }
    if (result.score + result.spelt + result.misspelt > 0) results.push(result);
  }

  // "Might" means might where the book has that word, and "Light" only where it has not.
  const meant = scorers[0].foundVerbatim || results.some((result) => result.spelt > 0);
  for (const result of results) {
    const byName = result.spelt || (meant ? 0 : result.misspelt);
    result.score = byName ? byName + result.score / 100 : Math.max(result.score, result.misspelt / 10);
    result.complete ||= result.spelt + result.misspelt > 0;
    if (prefer && result.section.page.game === prefer) result.score += SAME_GAME;
  }
  const complete = results.filter((result) => result.complete);
  return (complete.length > 0 ? complete : results).sort((a, b) => b.score - a.score);
}
