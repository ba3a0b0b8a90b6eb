// Scores a section by the single words of a query.

import { Finding } from "./search-finding.js";

/** @typedef {import("./search-index.js").Name} Name */

// The most that each sign adds. Only an exact phrase takes a score past 100.
const WORTH = { words: 30, all: 6, pair: 11, order: 30, phrase: 200, inName: 20, wholeName: 10, density: 2 };
const NAME_SHARE = { title: 1, alias: 0.95, heading: 0.8 };
const ELSEWHERE_ON_PAGE = 0.8;

export class Scorer {
  /** Whether some section holds the query just as it was typed. */
  foundVerbatim = false;

  /** @param {import("./search-index.js").Index} index @param {import("./search-query.js").Reading} reading */
  constructor(index, reading) {
    this.reading = reading;
    this.finding = new Finding(index, reading);
    /** The best fit for each word in the section at hand. */
    this.fits = new Float32Array(reading.words.length);
  }

  /** Raises a result to what this reading makes of its section. @param {import("./search-rank.js").Result} result */
  improve(result) {
    const { section } = result;
    const { finding, fits, reading } = this;
    fits.fill(0);
    let named = 0;
    let wholly = 0;
    let together = 0;
    for (const name of section.names) {
      if (finding.scan(name.start, name.end).hits === 0) continue;
      together = Math.max(together, finding.together);
      this.#credit();
      this.#creditAbove(section);
      const covered = this.#shareOfName(name);
      wholly = Math.max(wholly, covered);
      named = Math.max(named, NAME_SHARE[name.kind] * (WORTH.inName * this.#share() + WORTH.wholeName * covered ** 3));
    }
    const { hits } = finding.scan(section.start, section.end);
    if (hits === 0 && named === 0) return;
    together = Math.max(together, finding.together);
    this.#credit();
    this.#creditAbove(section);
    if (named > 0 && !section.stored.heading && fits.includes(0)) {
      finding.scan(section.end, section.pageEnd);
      this.#credit(ELSEWHERE_ON_PAGE);
    }

    const long = reading.words.length > 2;
    const isPhrase = long && reading.verbatim && together === 1;
    const order = isPhrase ? WORTH.phrase : (long ? WORTH.order : WORTH.pair) * together ** 2;
    const density = hits / (hits + 1 + (section.end - section.start) / 100);
    const hasAll = !fits.includes(0);
    const score = WORTH.words * this.#share() + (hasAll ? WORTH.all : 0) + order + named + WORTH.density * density;
    // These bounds let the last word be unfinished, and little else.
    this.foundVerbatim ||= reading.verbatim && together > (long ? 0.84 : 0.69);
    result.complete ||= hasAll || wholly > 0.85;
    if (score > result.score) {
      result.score = score;
      result.reading = reading;
    }
  }

  /** Words that a section lacks may stand in a heading or title above it.
   * @param {import("./search-index.js").Section} section */
  #creditAbove({ above }) {
    if (!this.fits.includes(0)) return;
    for (const name of above) {
      this.finding.scan(name.start, name.end);
      this.#credit();
    }
  }

  /** Counts what the last scan found. */
  #credit(worth = 1) {
    const { fits } = this.finding;
    for (let i = 0; i < fits.length; i++) this.fits[i] = Math.max(this.fits[i], worth * fits[i]);
  }

  /** How much of the query has been found. */
  #share() {
    return this.reading.words.reduce((sum, word, i) => sum + word.weight * this.fits[i], 0);
  }

  /** How much of a name the query covers. @param {Name} name */
  #shareOfName({ terms }) {
    let sum = 0;
    for (const term of terms) sum += this.reading.words.reduce((best, word) => Math.max(best, word.fit[term]), 0);
    return sum / terms.length;
  }
}
