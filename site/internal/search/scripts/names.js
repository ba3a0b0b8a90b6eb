// Compares a whole query with titles, aliases and headings, whatever their spaces and hyphens.

import { letterBits } from "./outline.js";
import { resembles, typosAllowed } from "./words.js";

/** @typedef {import("./outline.js").Name} Name */

// These lie far apart, so that a small bonus only settles an order within one step.
const WORTH = {
  title: { same: 900, stem: 750, most: 680, start: 500, typo: 160, typos: 105 },
  alias: { same: 800, stem: 710, most: 450, start: 450, typo: 140, typos: 90 },
  heading: { same: 640, stem: 600, most: 400, start: 400, typo: 120, typos: 75 },
};
const BONUS = 10;
/** From this many letters, a query is unlikely to start a name by chance. */
const TELLING = 6;

/** @param {number} bits @param {number} most @returns {boolean} */
const hasAtMost = (bits, most) => bits === 0 || (most > 0 && hasAtMost(bits & (bits - 1), most - 1));

export class NameMatcher {
  /** @param {import("./index.js").Index} index @param {string} query @param {string[]} typed its folded words */
  constructor(index, query, typed) {
    this.index = index;
    this.typed = typed;
    this.written = query.trim().toLowerCase();
    this.letters = typed.join("");
    this.initial = this.letters.charCodeAt(0) || 0;
    this.stems = typed.map((word) => index.stems(word));
    this.typos = typosAllowed(this.letters);
  }

  /** The numbers of the names that could be worth anything, which are few. */
  candidates() {
    const { index, letters, typos, initial, stems } = this;
    const { start, size, bits } = index.outline.names;
    const opens = index.words.map(
      (word, term) =>
        index.initials[term] === initial &&
        (letters.startsWith(word) || word.startsWith(letters) || index.hasStem(term, stems[0])),
    );
    const typed = letterBits(letters);
    const found = [];
    for (let name = 0; name < size.length; name++) {
      // A typo takes away at most one letter, and adds at most one.
      const isNear =
        Math.abs(size[name] - letters.length) <= typos &&
        hasAtMost(typed & ~bits[name], typos) &&
        hasAtMost(bits[name] & ~typed, typos);
      if (isNear || (size[name] > 0 && opens[index.text[start[name]]])) found.push(name);
    }
    return found;
  }

  /** What a name is worth if the query is that name, or its start. @param {Name} name */
  spelt(name) {
    const { index, typed, letters, stems } = this;
    const words = index.outline.wordsOf(name);
    const worth = WORTH[name.kind];
    if ((name.spelling?.toLowerCase() ?? words.join(" ")) === this.written) return worth.same + BONUS;
    if (!letters || words[0]?.[0] !== letters[0]) return 0;
    const whole = words.join("");
    if (whole === letters) return worth.same;
    const hasStem = (/** @type {string[]} */ roots, /** @type {number} */ i) =>
      index.hasStem(index.text[name.start + i], roots);
    if (words.length === stems.length && stems.every(hasStem)) return worth.stem;
    if (!whole.startsWith(letters)) return 0;
    const telling = letters.length >= TELLING;
    const sameSpaces = typed.every((word, i) => words[i]?.startsWith(word));
    if (!sameSpaces && !telling) return 0;
    const share = letters.length / name.size;
    return (telling && share >= 0.6 ? worth.most : worth.start) + BONUS * (Number(sameSpaces) + share);
  }

  /** What a name is worth if the query is that name with a typo. @param {Name} name */
  misspelt(name) {
    const { letters, typos } = this;
    if (typos === 0 || Math.abs(name.size - letters.length) > typos) return 0;
    const whole = this.index.outline.wordsOf(name).join("");
    if (!resembles(letters, whole, typos, false)) return 0;
    if (!resembles(letters, whole, 1, false)) return WORTH[name.kind].typos;
    // People seldom get the first letter wrong, and a swap is seldom a chance likeness.
    const swapped = [...letters].sort().join() === [...whole].sort().join();
    return WORTH[name.kind].typo + (BONUS / 2) * (Number(letters[0] === whole[0]) + Number(swapped));
  }
}
