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

  /** @param {import("./search-index.js").Index} index @param {import("./search-query.js").Reading} reading */
  constructor({ text }, { words, matched }) {
    this.text = text;
    this.words = words;
    this.matched = matched;
    /** The best fit found for each word. */
    this.fits = new Float32Array(words.length);
    /** Each word's latest sighting, and the run that it ends. */
    this.seen = words.map(() => ({ at: 0, fit: 0, runStart: 0, runLinks: 0 }));
  }

  /** @param {number} start @param {number} end */
  scan(start, end) {
    const { text, matched } = this;
    if (this.hits > 0) this.fits.fill(0);
    this.hits = 0;
    this.together = 0;
    for (let at = start; at < end; at++) {
      if (matched[text[at]] !== 0) this.#hit(at);
    }
    return this;
  }

  /** @param {number} at */
  #hit(at) {
    const { words, fits, seen } = this;
    this.hits++;
    // Later words go first, so that one term cannot follow itself.
    for (let i = words.length - 1; i >= 0; i--) {
      const fit = words[i].fit[this.text[at]];
      if (fit === 0) continue;
      const now = seen[i];
      const before = i > 0 && fits[i - 1] > 0 && at - seen[i - 1].at <= NEAR ? seen[i - 1] : undefined;
      now.at = at;
      now.fit = fit;
      now.runStart = before ? before.runStart : at;
      now.runLinks = before ? before.runLinks + (fit * before.fit) / Math.sqrt(at - before.at) : 0;
      fits[i] = Math.max(fits[i], fit);
      const together = words.length > 1 ? now.runLinks / (words.length - 1) : fit;
      if (together > this.together) {
        this.together = together;
        this.at = now.runStart;
      }
    }
  }
}
