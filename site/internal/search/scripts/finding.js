// Reads a stretch of the text for the words of a query.

/** Words further apart than this do not count as following each other. */
const NEAR = 4;

/** What a stretch holds of a reading. One is reused for every section, to spare the collector. */
export class Finding {
  hits = 0;
  /** How nearly all the words stand side by side in order, from 0 to 1. */
  together = 0;
  /** Where that best run starts. */
  at = -1;

  /** @param {import("./index.js").Index} index @param {import("./query.js").Reading} reading */
  constructor({ text }, { words, matched }) {
    this.text = text;
    this.words = words;
    this.matched = matched;
    /** The best fit found for each word. */
    this.fits = new Float32Array(words.length);
    /** A bit for each word that was found. The other fits are left over from earlier stretches. */
    this.found = 0;
    /** Each word's latest sighting, and the run that it ends. */
    this.seen = words.map(() => ({ at: 0, fit: 0, runStart: 0, runLinks: 0 }));
  }

  /** @param {number} start @param {number} end */
  scan(start, end) {
    const { text, matched } = this;
    this.found = 0;
    this.hits = 0;
    this.together = 0;
    for (let at = start; at < end; at++) {
      if (matched[text[at]] !== 0) this.#hit(at);
    }
    return this;
  }

  /** Whether the stretch holds a word. @param {number} i */
  has(i) {
    return (this.found & (1 << i)) !== 0;
  }

  /** @param {number} at */
  #hit(at) {
    const { words, fits, seen } = this;
    const term = this.text[at];
    this.hits++;
    // Later words go first, so that one term cannot follow itself.
    for (let left = this.matched[term]; left !== 0; ) {
      const i = 31 - Math.clz32(left);
      left ^= 1 << i;
      const fit = words[i].fit[term];
      const now = seen[i];
      const before = i > 0 && this.has(i - 1) && at - seen[i - 1].at <= NEAR ? seen[i - 1] : undefined;
      now.at = at;
      now.fit = fit;
      now.runStart = before ? before.runStart : at;
      now.runLinks = before ? before.runLinks + (fit * before.fit) / Math.sqrt(at - before.at) : 0;
      if (!this.has(i) || fit > fits[i]) fits[i] = fit;
      this.found |= 1 << i;
      const together = words.length > 1 ? now.runLinks / (words.length - 1) : fit;
      if (together > this.together) {
        this.together = together;
        this.at = now.runStart;
      }
    }
  }
}
