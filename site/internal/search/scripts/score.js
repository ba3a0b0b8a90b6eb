// Scores a section by the single words of a query.

import { Finding } from "./finding.js";
import { WHOLE_NAME } from "./sieve.js";

/** @typedef {import("./outline.js").Name} Name */

// The most that each sign adds. Only an exact phrase takes a score past 100.
const WORTH = { words: 30, all: 6, pair: 11, order: 30, phrase: 200, inName: 20, wholeName: 10, density: 2 };
const NAME_SHARE = { title: 1, alias: 0.95, heading: 0.8 };
const ELSEWHERE_ON_PAGE = 0.8;

export class Scorer {
  /** Whether some section holds the query just as it was typed. */
  foundVerbatim = false;
  /** A bit for each word that the section at hand lacks so far. */
  #lacking = 0;

  /** @param {import("./index.js").Index} index @param {import("./query.js").Reading} reading */
  constructor(index, reading) {
    this.reading = reading;
    this.finding = new Finding(index, reading);
    /** The best fit in the section at hand, for each word that it does not lack. */
    this.fits = new Float32Array(reading.words.length);
  }

  /** Raises a result to what this reading makes of its section, which holds one of its terms.
   * @param {import("./rank.js").Result} result */
  improve(result) {
    const { section } = result;
    const { finding, reading } = this;
    this.#lacking = (1 << reading.words.length) - 1;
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
    together = Math.max(together, finding.together);
    this.#credit();
    this.#creditAbove(section);
    if (named > 0 && section.part === 0 && this.#lacking !== 0) {
      finding.scan(section.end, section.pageEnd);
      this.#credit(ELSEWHERE_ON_PAGE);
    }

    const long = reading.words.length > 2;
    const isPhrase = long && reading.verbatim && together === 1;
    const order = isPhrase ? WORTH.phrase : (long ? WORTH.order : WORTH.pair) * together ** 2;
    const density = hits / (hits + 1 + (section.end - section.start) / 100);
    const hasAll = this.#lacking === 0;
    const score = WORTH.words * this.#share() + (hasAll ? WORTH.all : 0) + order + named + WORTH.density * density;
    // These bounds let the last word be unfinished, and little else.
    this.foundVerbatim ||= reading.verbatim && together > (long ? 0.84 : 0.69);
    result.complete ||= hasAll || wholly > WHOLE_NAME;
    if (score > result.score) {
      result.score = score;
      result.reading = reading;
    }
  }

  /** Words that a section lacks may stand in a heading or title above it.
   * @param {import("./index.js").Section} section */
  #creditAbove({ above }) {
    if (this.#lacking === 0) return;
    for (const name of above) {
      this.finding.scan(name.start, name.end);
      this.#credit();
    }
  }

  /** Counts what the last scan found. */
  #credit(worth = 1) {
    const { finding, fits } = this;
    if (finding.found === 0) return;
    for (let i = 0; i < fits.length; i++) {
      if (finding.has(i)) fits[i] = Math.max(this.#fit(i), worth * finding.fits[i]);
    }
    this.#lacking &= ~finding.found;
  }

  /** @param {number} i */
  #fit(i) {
    return this.#lacking & (1 << i) ? 0 : this.fits[i];
  }

  /** How much of the query has been found. */
  #share() {
    const { words } = this.reading;
    let sum = 0;
    for (let i = 0; i < words.length; i++) sum += words[i].weight * this.#fit(i);
    return sum;
  }

  /** How much of a name the query covers. @param {Name} name */
  #shareOfName({ start, end }) {
    const { text } = this.finding;
    let sum = 0;
    for (let at = start; at < end; at++) {
      sum += this.reading.words.reduce((best, word) => Math.max(best, word.fit[text[at]]), 0);
    }
    return sum / (end - start);
  }
}
