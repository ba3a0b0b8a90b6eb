// Puts the sections in order for a query. docs/search.md describes the order.

import { NameMatcher } from "./names.js";
import { readings } from "./query.js";
import { Scorer } from "./score.js";
import { foldWords } from "./words.js";

/**
 * @typedef {object} Result
 * @property {import("./index.js").Section} section
 * @property {import("./query.js").Reading} reading the one that suits the section best
 * @property {number} score
 * @property {boolean} complete whether the section has every word, or the query has its whole name
 * @property {number} spelt what its name is worth as typed
 * @property {number} misspelt what its name is worth with a correction
 */

const SAME_GAME = 3;

/**
 * @param {import("./index.js").Index} index
 * @param {string} query
 * @param {{only?: string, prefer?: string}} games the one to keep to, and the one being read
 * @returns {Result[]} best first
 */
export function search(index, query, { only, prefer } = {}) {
  const typed = foldWords(query);
  const scorers = readings(index, typed).map((reading) => new Scorer(index, reading));
  const names = new NameMatcher(index, query, typed);
  const sections = only ? index.sections.filter((section) => section.page.game === only) : index.sections;
  const results = sections.map((section) => judge(section, scorers, names)).filter((result) => result !== undefined);

  // "Might" means might where the book has that word, and "Light" only where it has not.
  const meant = scorers[0].foundVerbatim || results.some((result) => result.spelt > 0);
  for (const result of results) settle(result, meant, prefer);
  const complete = results.filter((result) => result.complete);
  return (complete.length > 0 ? complete : results).sort((a, b) => b.score - a.score);
}

/** What a section's words and names are worth, if anything.
 * @param {Result["section"]} section @param {Scorer[]} scorers @param {NameMatcher} names
 * @returns {Result | undefined} */
function judge(section, scorers, names) {
  let spelt = 0;
  let misspelt = 0;
  for (const name of section.names) {
    spelt = Math.max(spelt, names.spelt(name));
    misspelt = Math.max(misspelt, names.misspelt(name));
  }
  const result = { section, reading: scorers[0].reading, score: 0, complete: spelt + misspelt > 0, spelt, misspelt };
  for (const scorer of scorers) {
    if (scorer.reading.sections[section.number]) scorer.improve(result);
  }
  return result.complete || result.score > 0 ? result : undefined;
}

/** Makes one score of a result's words, names and game.
 * @param {Result} result @param {boolean} meant whether the query needs no correction @param {string} [prefer] */
function settle(result, meant, prefer) {
  const byName = result.spelt || (meant ? 0 : result.misspelt);
  result.score = byName ? byName + result.score / 100 : Math.max(result.score, result.misspelt / 10);
  if (prefer && result.section.page.game === prefer) result.score += SAME_GAME;
}
