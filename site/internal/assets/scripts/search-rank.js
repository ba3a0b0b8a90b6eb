// Puts the sections in order for a query. docs/search.md describes the order.

import { FIT, Finding, readings } from "./search-query.js";
import { foldWords, resembles, slipsAllowed, stem } from "./search-words.js";

/** @typedef {import("./search-index.js").Index} Index */
/** @typedef {import("./search-index.js").Section} Section */
/** @typedef {import("./search-index.js").Name} Name */
/** @typedef {import("./search-query.js").Reading} Reading */
/** @typedef {{section: Section, reading: Reading, score: number, complete: boolean}} Result */

// What it is worth when the whole query is a name. Scores from single words stay under 100.
const WHOLE_NAME = {
  title: { same: 900, stem: 750, start: 500, slip: 160 },
  alias: { same: 800, stem: 700, start: 450, slip: 140 },
  heading: { same: 650, stem: 600, start: 400, slip: 110 },
};
const PHRASE = 200;
const NAME_WORTH = { title: 1, alias: 0.95, heading: 0.8 };
const NEARBY_WORTH = 0.8;

/**
 * @param {Index} index
 * @param {string} query
 * @param {{only?: string, prefer?: string}} games the one to keep to, and the one being read
 * @returns {Result[]} best first
 */
export function search(index, query, { only, prefer } = {}) {
  const typed = foldWords(query);
  const sections = only ? index.sections.filter((section) => section.page.game === only) : index.sections;
  const scorers = readings(index, typed).map((reading) => new Scorer(index, reading));
  const wholeName = nameMatcher(index, query, typed);
  /** @type {Result[]} */
  const results = [];
  /** @type {[Result, number][]} */
  const misspelt = [];
  for (const section of sections) {
    const result = { section, reading: scorers[0].reading, score: 0, complete: false };
    for (const scorer of scorers) scorer.improve(result);
    const { sure, slip } = wholeName(section.names);
    if (sure > 0) result.score = sure + result.score / 100;
    else if (slip > 0) misspelt.push([result, slip]);
    result.complete ||= sure + slip > 0;
    if (result.score + slip > 0) results.push(result);
  }
  // "Might" means might where the book has that word, and "Light" only where it has not.
  const meant = scorers[0].foundVerbatim || results.some((result) => result.score >= WHOLE_NAME.heading.start);
  for (const [result, slip] of misspelt) {
    result.score = meant ? Math.max(result.score, slip / 10) : slip + result.score / 100;
  }
  for (const result of results) if (prefer && result.section.page.game === prefer) result.score += 3;
  const complete = results.filter((result) => result.complete);
  return (complete.length > 0 ? complete : results).sort((a, b) => b.score - a.score);
}

/** Compares the whole query with names, whatever their spaces and hyphens.
 * @param {Index} index @param {string} query @param {string[]} typed */
function nameMatcher(index, query, typed) {
  const letters = typed.join("");
  const stems = typed.map(stem);
  const written = query.trim().toLowerCase();
  const slips = slipsAllowed(letters);

  /** @param {Name} name */
  function sure(name) {
    const worth = WHOLE_NAME[name.kind];
    if (name.letters === letters) {
      if (name.text.toLowerCase() === written) return worth.same + 20;
      return letters ? worth.same : 0;
    }
    if (name.letters.charCodeAt(0) !== letters.charCodeAt(0)) return 0;
    const { terms } = name;
    if (terms.length === stems.length && terms.every((term, i) => index.stems[term] === stems[i])) return worth.stem;
    if (!name.letters.startsWith(letters)) return 0;
    const sameSpaces = typed.every((word, i) => index.words[terms[i]]?.startsWith(word));
    if (!sameSpaces && letters.length < 6) return 0;
    return worth.start + (sameSpaces ? 20 : 0) + (20 * letters.length) / name.letters.length;
  }

  /** @param {Name} name */
  function slip(name) {
    if (slips === 0 || !resembles(letters, name.letters, slips, false)) return 0;
    const worth = WHOLE_NAME[name.kind].slip;
    if (!resembles(letters, name.letters, 1, false)) return worth - 55;
    // People seldom get the first letter wrong, and swap letters more often than they miss a key.
    const swapped = [...letters].sort().join() === [...name.letters].sort().join();
    return worth + (letters[0] === name.letters[0] ? 4 : 0) + (swapped ? 2 : 0);
  }

  const best = { sure: 0, slip: 0 };
  return (/** @type {Name[]} */ names) => {
    best.sure = 0;
    best.slip = 0;
    for (const name of names) {
      best.sure = Math.max(best.sure, sure(name));
      best.slip = Math.max(best.slip, slip(name));
    }
    return best;
  };
}

/** Scores sections by the single words of one reading. */
class Scorer {
  /** Whether some section holds the query just as it was typed. */
  foundVerbatim = false;

  /** @param {Index} index @param {Reading} reading */
  constructor(index, reading) {
    this.index = index;
    this.reading = reading;
    this.finding = new Finding(reading);
    this.fits = new Float32Array(reading.words.length);
  }

  /** Raises a result to what this reading makes of its section. @param {Result} result */
  improve(result) {
    const { section } = result;
    const { words, verbatim } = this.reading;
    const { hits } = this.finding.scan(this.index.text, section.start, section.end);
    let { together } = this.finding;
    this.fits.fill(0);
    this.#credit(1);

    let named = 0;
    for (const name of section.names) {
      if (this.finding.scan(name.terms).hits === 0) continue;
      together = Math.max(together, this.finding.together);
      const ofQuery = this.#share(this.finding.fits);
      const ofName = this.#shareOf(name);
      named = Math.max(named, NAME_WORTH[name.kind] * (14 * ofQuery + 14 * ofName ** 3));
      this.#credit(1);
    }
    if (hits === 0 && named === 0) return;

    if (this.fits.includes(0)) this.#creditNearby(section, named > 0);
    const density = hits / (hits + 1 + (section.end - section.start) / 100);
    const exactPhrase = verbatim && words.length > 2 && together > 0.999;
    const order = exactPhrase ? PHRASE : (words.length > 2 ? 30 : 11) * together ** 2;
    const score = 30 * this.#share(this.fits) + order + named + 2 * density;
    if (verbatim && together > FIT.start - 0.01 + (words.length > 2 ? 0.15 : 0)) this.foundVerbatim = true;
    result.complete ||= !this.fits.includes(0) || named > 18;
    if (score > result.score) {
      result.score = score;
      result.reading = this.reading;
    }
  }

  /** A word may also stand in what lies above a section, or, for a page that the query names, anywhere on it.
   * @param {Section} section @param {boolean} named */
  #creditNearby(section, named) {
    for (const name of section.above) {
      this.finding.scan(name.terms);
      this.#credit(NEARBY_WORTH);
    }
    if (named && !section.stored.heading) {
      this.finding.scan(this.index.text, section.end, section.pageEnd);
      this.#credit(NEARBY_WORTH);
    }
  }

  /** @param {number} worth */
  #credit(worth) {
    const { fits, hits } = this.finding;
    if (hits === 0) return;
    for (let i = 0; i < fits.length; i++) this.fits[i] = Math.max(this.fits[i], worth * fits[i]);
  }

  /** How much of the query these fits cover. @param {Float32Array} fits */
  #share(fits) {
    return this.reading.words.reduce((sum, word, i) => sum + word.weight * fits[i], 0);
  }

  /** How much of a name the query covers. @param {Name} name */
  #shareOf({ terms }) {
    let sum = 0;
    for (const term of terms) sum += this.reading.words.reduce((best, word) => Math.max(best, word.fit[term]), 0);
    return sum / terms.length;
  }
}
