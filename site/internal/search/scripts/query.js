// Works out which of the index's terms each typed word may mean.

import { withoutJapaneseEndings } from "./endings.js";
import { resembles, typosAllowed } from "./words.js";

/** @typedef {import("./index.js").Index} Index */

/**
 * @typedef {object} Meaning what the index has for one typed word
 * @property {number[]} terms those that fit it
 * @property {number[]} sought those of them that are looked for in the text, and not only in names
 * @property {Float32Array} fit
 * @property {number} rarity
 * @property {boolean} verbatim
 *
 * @typedef {object} Word
 * @property {Float32Array} fit for each term, from 0 (unrelated) to 1 (the word itself)
 * @property {number} weight its share of the query, larger for a rarer word
 *
 * @typedef {object} Reading one way to cut a query into words
 * @property {Word[]} words those that match something
 * @property {Uint16Array} matched for each term, a bit for each word that it fits
 * @property {number[]} sought the terms that are looked for in the text
 * @property {boolean} verbatim whether the book has every word as it was typed, or one that starts so
 */

const FIT = { same: 1, stem: 0.9, start: 0.7, guess: 0.6, end: 0.5 };
/** As many as Reading.matched has bits. */
const MOST_WORDS = 16;
const MOST_MEANINGS = 64;
const MOST_FILES = 12;

// "15" is not "1-5", and "2d6" is no typo for "2d8".
const hasDigit = (/** @type {string} */ word) => /\d/.test(word);

/**
 * The query as typed, then with "lockon" taken apart, then with "fire ball" put together, then without Japanese endings.
 * @param {Index} index
 * @param {string[]} typed folded words
 * @returns {Promise<Reading[]>}
 */
export function readings(index, typed) {
  const apart = typed.flatMap((word) => (hasDigit(word) ? word : (index.partsOf(word) ?? word)));
  const cuts = new Map(
    [typed, apart, joined(index, typed), withoutJapaneseEndings(typed)].map((cut) => [cut.join(" "), cut]),
  );
  // The "on" of "lockon" is finished, so it is not the start of "only".
  const endsOpen = (/** @type {string[]} */ cut) => cut.join(" ").endsWith(typed.at(-1) ?? "");
  return Promise.all([...cuts.values()].map((cut) => read(index, cut.slice(0, MOST_WORDS), endsOpen(cut))));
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
 * @returns {Promise<Reading>} */
async function read(index, typed, open) {
  const matched = new Uint16Array(index.words.length);
  const sought = [];
  /** @type {Word[]} */
  const words = [];
  let verbatim = true;
  for (const [i, text] of typed.entries()) {
    const meaning = recall(index, text, (open && i === typed.length - 1) || text.length > 2);
    verbatim &&= meaning.verbatim;
    if (meaning.terms.length === 0) continue;
    for (const term of meaning.terms) matched[term] |= 1 << words.length;
    sought.push(meaning.sought);
    words.push({ fit: meaning.fit, weight: meaning.rarity });
  }
  const total = words.reduce((sum, word) => sum + word.weight, 0);
  for (const word of words) word.weight /= total;
  await index.want(sought.flat());
  return { words, matched, sought: sought.flat(), verbatim };
}

/** A keystroke changes one word of a query, so the others need not be looked up again.
 * @param {Index} index @param {string} typed @param {boolean} mayGoOn */
function recall(index, typed, mayGoOn) {
  const key = mayGoOn ? `${typed}…` : typed;
  const meaning = index.meanings.get(key) ?? lookUp(index, typed, mayGoOn);
  if (index.meanings.size >= MOST_MEANINGS) index.meanings.clear();
  index.meanings.set(key, meaning);
  return meaning;
}

/** @param {Index} index @param {string} typed @param {boolean} mayGoOn @returns {Meaning} */
function lookUp(index, typed, mayGoOn) {
  const direct = directFits(index, typed, mayGoOn);
  const corrected = direct.size > 0 || hasDigit(typed) ? [] : correctedFits(index, typed);
  const fits = new Map([...endFits(index, typed), ...direct, ...corrected]);
  const fit = new Float32Array(index.words.length);
  let count = 0;
  for (const [term, value] of fits) {
    fit[term] = value;
    count += index.counts[term] * value;
  }
  const verbatim = [...direct.keys()].some((term) => index.words[term].startsWith(typed));
  const terms = [...fits.keys()];
  return {
    terms,
    sought: affordable(index, terms, fit),
    fit,
    rarity: Math.log(2 + index.text.length / (1 + count)),
    verbatim,
  };
}

/** In a long book, a short word may fit more than is worth fetching. The best fits come first, then the commonest.
 * @param {Index} index @param {number[]} terms @param {Float32Array} fit */
function affordable(index, terms, fit) {
  const files = new Set();
  terms.sort((a, b) => fit[b] - fit[a] || index.counts[b] - index.counts[a]);
  return terms.filter((term) =>
    files.size < MOST_FILES ? files.add(index.fileOf(term)) : files.has(index.fileOf(term)),
  );
}

/** @param {Index} index @param {string} typed @param {boolean} mayGoOn whether it may be the start of a word */
function directFits(index, typed, mayGoOn) {
  const { words, initials } = index;
  const initial = typed.charCodeAt(0);
  const roots = index.stems(typed);
  /** @type {Map<number, number>} */
  const fits = new Map();
  for (let term = 0; term < words.length; term++) {
    if (initials[term] !== initial) continue;
    if (words[term] === typed) fits.set(term, FIT.same);
    else if (index.hasStem(term, roots)) fits.set(term, FIT.stem);
    else if (mayGoOn && words[term].startsWith(typed)) fits.set(term, FIT.start);
  }
  return fits;
}

/** "Sword" finds a "Longsword" that has a heading, but "rage" leaves "average" alone.
 * @param {Index} index @param {string} typed @returns {[number, number][]} */
function endFits({ words, isInName }, typed) {
  if (typed.length < 4) return [];
  /** @type {[number, number][]} */
  const fits = [];
  for (let term = 0; term < words.length; term++) {
    if (isInName[term] && words[term].length > typed.length + 1 && words[term].endsWith(typed))
      fits.push([term, FIT.end]);
  }
  return fits;
}

/** The nearest words stand in for a word that the book lacks. @param {Index} index @param {string} typed */
function correctedFits(index, typed) {
  const { words } = index;
  /** @type {Map<number, number>} */
  const fits = new Map();
  for (let typos = 1; typos <= typosAllowed(typed) && fits.size === 0; typos++) {
    for (let term = 0; term < words.length; term++) {
      if (!resembles(typed, words[term], typos, typed.length > 3)) continue;
      if (resembles(typed, words[term], typos, false)) fits.set(term, FIT.same);
      else fits.set(term, resembles(typed, index.stemsOf(term)[0], typos, false) ? FIT.stem : FIT.guess);
    }
  }
  return fits;
}
