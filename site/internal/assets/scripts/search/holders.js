// Lists the sections that hold each term, in a name or in their text, so that a search can pass over the rest.

export class Holders {
  /** @param {Pick<import("./index.js").Index, "text" | "length" | "counts" | "sections">} index */
  constructor({ text, length, counts, sections }) {
    /** Every term's list of section numbers, one after another. Each has room for all uses of its term. */
    this.numbers = new Uint32Array(length);
    this.starts = new Uint32Array(counts.length);
    for (let term = 1; term < counts.length; term++) this.starts[term] = this.starts[term - 1] + counts[term - 1];
    this.ends = this.starts.slice();
    for (const section of sections) {
      for (const name of section.names) this.#add(section.number, text, name.start, name.end);
      this.#add(section.number, text, section.start, section.end);
    }
  }

  /** @param {number} number @param {Uint32Array} text @param {number} start @param {number} end */
  #add(number, text, start, end) {
    const { numbers, starts, ends } = this;
    for (let at = start; at < end; at++) {
      const term = text[at];
      if (ends[term] === starts[term] || numbers[ends[term] - 1] !== number) numbers[ends[term]++] = number;
    }
  }

  /** Sets to 1 the flag of each section that holds a term. @param {number} term @param {Uint8Array} flags */
  flag(term, flags) {
    for (let i = this.starts[term]; i < this.ends[term]; i++) flags[this.numbers[i]] = 1;
  }
}
