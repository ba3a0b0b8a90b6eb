// Works out which of the index's terms each typed word may mean.

import { resembles, slipsAllowed, stem } from "./search-words.js";

/** @typedef {import("./search-index.js").Index} Index */

/**
 * @typedef {object} Word
 * @property {Float32Array} fit for each term, from 0 (unrelated) to 1 (the word itself)
 * @property {number} weight its share of the query, larger for a rarer word
 *
 * @typedef {object} Reading one way to cut a query into words
 * @property {Word[]} words those that match something
 * @property {Uint8Array} matched for each term, 1 if it fits any word
 * @property {boolean} verbatim whether the book has every word as it was typed, or one that starts so
 */

const FIT = { same: 1, stem: 0.9, start: 0.7, guess: 0.6, end: 0.5 };
const MOST_WORDS = 16;

// "15" is not "1-5", and "2d6" is no slip for "2d8".
const hasDigit = (/** @type {string} */ word) => /\d/.test(word);

/**
 * The query as typed, then with "lockon" taken apart, then with "fire ball" put together.
 * @param {Index} index
 * @param {string[]} typed folded words
 * @returns {Reading[]}
 */
export function readings(index, typed) {
  const apart = typed.flatMap((word) => (hasDigit(word) ? word : (index.compounds.get(word) ?? word)));
  const cuts = new Map([typed, apart, joined(index, typed)].map((cut) => [cut.join(" "), cut]));
  // The "on" of "lockon" is finished, so it is not the start of "only".
  const endsOpen = (/** @type {string[]} */ cut) => cut.join(" ").endsWith(typed.at(-1) ?? "");
  return [...cuts.values()].map((cut) => read(index, cut.slice(0, MOST_WORDS), endsOpen(cut)));
}

/** @param {Index} index @param {string[]} typed */
function joined(index, typed) {
  const words = [];
  for (let i = 0; i < typed.length; i++) {
    const pair = typed[i] + (typed[i + 1] ?? "");
    const isWord = index.terms.has(pair) && !hasDigit(pair);
    words.push(isWord ? pair : typed[i]);
    if (isWord) i++;
  }
  return words;
}

/** @param {Index} index @param {string[]} typed @param {boolean} open whether the last word may go on
 * @returns {Reading} */
function read(index, typed, open) {
  const matched = new Uint8Array(index.words.length);
  const words = [];
  let verbatim = true;
  for (const [i, text] of typed.entries()) {
    const direct = directFits(index, text, open && i === typed.length - 1);
    const corrected = direct.size > 0 || hasDigit(text) ? [] : correctedFits(index, text);
    const fits = new Map([...endFits(index, text), ...direct, ...corrected]);
    verbatim &&= [...direct.keys()].some((term) => index.words[term].startsWith(text));
    if (fits.size === 0) continue;
    const fit = new Float32Array(index.words.length);
    let count = 0;
    for (const [term, value] of fits) {
      fit[term] = value;
      matched[term] = 1;
      count += index.counts[term] * value;
    }
    words.push({ fit, weight: Math.log(2 + index.length / (1 + count)) });
  }
  const total = words.reduce((sum, word) => sum + word.weight, 0);
  for (const word of words) word.weight /= total;
  return { words, matched, verbatim };
}

/** @param {Index} index @param {string} typed @param {boolean} last whether it is still being typed */
function directFits({ words, stems }, typed, last) {
  const root = stem(typed);
  const mayGoOn = last || typed.length > 2;
  /** @type {Map<number, number>} */
  const fits = new Map();
  for (let term = 0; term < words.length; term++) {
    if (words[term].charCodeAt(0) !== typed.charCodeAt(0)) continue;
    if (words[term] === typed) fits.set(term, FIT.same);
    else if (stems[term] === root) fits.set(term, FIT.stem);
    else if (mayGoOn && words[term].startsWith(typed)) fits.set(term, FIT.start);
  }
  return fits;
}

/** "Sword" finds a "Longsword" that has a heading, but "rage" leaves "average" alone.
 * @param {Index} index @param {string} typed @returns {[number, number][]} */
function endFits({ words, nameTerms }, typed) {
  if (typed.length < 4) return [];
  const longer = [...nameTerms].filter((term) => words[term].length > typed.length + 1 && words[term].endsWith(typed));
  return longer.map((term) => [term, FIT.end]);
}

/** The nearest words stand in for a word that the book lacks. @param {Index} index @param {string} typed */
function correctedFits({ words, stems }, typed) {
  /** @type {Map<number, number>} */
  const fits = new Map();
  for (let slips = 1; slips <= slipsAllowed(typed) && fits.size === 0; slips++) {
    for (let term = 0; term < words.length; term++) {
      if (!resembles(typed, words[term], slips, typed.length > 3)) continue;
      if (resembles(typed, words[term], slips, false)) fits.set(term, FIT.same);
      else fits.set(term, resembles(typed, stems[term], slips, false) ? FIT.stem : FIT.guess);
    }
  }
  return fits;
}
