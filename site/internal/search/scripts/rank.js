// Puts the sections in order for a query. docs/search.md describes the order.

import { placeOf } from "./index.js";
import { NameMatcher } from "./names.js";
import { readings } from "./query.js";
import { Scorer } from "./score.js";
import { HOLDS_A_WORD, MAY_BE_COMPLETE, sift } from "./sieve.js";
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
const UNNAMED = { spelt: 0, misspelt: 0 };

/**
 * @param {import("./index.js").Index} index
 * @param {string} query
 * @param {{count: number, only?: string, prefer?: string}} options how many are wanted, the game to keep to, and the one being read
 * @returns {Promise<{best: Result[], hasMore: boolean}>}
 */
export async function search(index, query, { count, only, prefer }) {
  const { outline } = index;
  const typed = foldWords(query);
  // The names are compared while the words' places are fetched.
  const fetching = readings(index, typed);
  const named = worthOfNames(index, new NameMatcher(index, query, typed));
  const scorers = (await fetching).map((reading) => new Scorer(index, reading));
  const sieves = scorers.map(({ reading }) => sift(index, reading));

  /** @type {Result[]} */
  let results = [];
  const judged = new Uint8Array(outline.sections.page.length);
  const judge = (/** @type {number} */ number) => {
    if (judged[number] || (only && outline.pages.game[outline.sections.page[number]] !== only)) return;
    judged[number] = 1;
    const { spelt, misspelt } = named.get(number) ?? UNNAMED;
    const section = outline.section(number);
    const result = { section, reading: scorers[0].reading, score: 0, complete: spelt + misspelt > 0, spelt, misspelt };
    for (let i = 0; i < scorers.length; i++) if (sieves[i][number]) scorers[i].improve(result);
    if (result.complete || result.score > 0) results.push(result);
  };
  const judgeAll = (/** @type {number} */ least) => {
    for (const sieve of sieves)
      for (let number = 0; number < sieve.length; number++) if (sieve[number] >= least) judge(number);
  };
  // Each round is needed only if the one before leaves room, since what it adds would rank below.
  for (const number of named.keys()) judge(number);
  if (results.filter((result) => result.spelt > 0).length <= count) judgeAll(MAY_BE_COMPLETE);
  if (results.some((result) => result.complete)) results = results.filter((result) => result.complete);
  else judgeAll(HOLDS_A_WORD);

  // "Might" means might where the book has that word, and "Light" only where it has not.
  const meant = scorers[0].foundVerbatim || results.some((result) => result.spelt > 0);
  for (const result of results) settle(result, meant, prefer);
  results.sort((a, b) => b.score - a.score || a.section.number - b.section.number);
  return { best: results.slice(0, count), hasMore: results.length > count };
}

/** What each section's best name is worth, for those that have any worth.
 * @param {import("./index.js").Index} index @param {NameMatcher} matcher */
function worthOfNames({ outline }, matcher) {
  const { firstName, endName } = outline.sections;
  /** @type {Map<number, typeof UNNAMED>} */
  const worth = new Map();
  for (const number of matcher.candidates()) {
    const section = placeOf(firstName, number);
    if (number < firstName[section] || number >= endName[section]) continue; // a folder's
    const name = outline.name(number);
    const before = worth.get(section) ?? UNNAMED;
    const [spelt, misspelt] = [
      Math.max(before.spelt, matcher.spelt(name)),
      Math.max(before.misspelt, matcher.misspelt(name)),
    ];
    if (spelt + misspelt > 0) worth.set(section, { spelt, misspelt });
  }
  return worth;
}

/** Makes one score of a result's words, names and game.
 * @param {Result} result @param {boolean} meant whether the query needs no correction @param {string} [prefer] */
function settle(result, meant, prefer) {
  const byName = result.spelt || (meant ? 0 : result.misspelt);
  result.score = byName ? byName + result.score / 100 : Math.max(result.score, result.misspelt / 10);
  if (prefer && result.section.game === prefer) result.score += SAME_GAME;
}
