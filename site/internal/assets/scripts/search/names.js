// Compares a whole query with titles, aliases and headings, whatever their spaces and hyphens.

import { resembles, slipsAllowed, stem } from "./words.js";

/** @typedef {import("./index.js").Name} Name */

// These lie far apart, so that a small bonus only settles an order within one step.
const WORTH = {
  title: { same: 900, stem: 750, most: 680, start: 500, slip: 160, slips: 105 },
  alias: { same: 800, stem: 710, most: 450, start: 450, slip: 140, slips: 90 },
  heading: { same: 640, stem: 600, most: 400, start: 400, slip: 120, slips: 75 },
};
const BONUS = 10;
/** From this many letters, a query is unlikely to start a name by chance. */
const TELLING = 6;

export class NameMatcher {
  /** @param {import("./index.js").Index} index @param {string} query @param {string[]} typed its folded words */
  constructor(index, query, typed) {
    this.index = index;
    this.typed = typed;
    this.written = query.trim().toLowerCase();
    this.letters = typed.join("");
    this.initial = this.letters.charCodeAt(0) || 0;
    this.stems = typed.map(stem);
    this.slips = slipsAllowed(this.letters);
  }

  /** What a name is worth if the query is that name, or its start. @param {Name} name */
  spelt(name) {
    const { index, typed, letters, stems } = this;
    if (name.initial !== this.initial) return 0;
    const worth = WORTH[name.kind];
    if (name.text.toLowerCase() === this.written) return worth.same + BONUS;
    if (!letters) return 0;
    if (name.letters === letters) return worth.same;
    const { terms } = name;
    if (terms.length === stems.length && terms.every((term, i) => index.stems[term] === stems[i])) return worth.stem;
    if (!name.letters.startsWith(letters)) return 0;
    const telling = letters.length >= TELLING;
    const sameSpaces = typed.every((word, i) => index.words[terms[i]]?.startsWith(word));
    if (!sameSpaces && !telling) return 0;
    const share = letters.length / name.letters.length;
    return (telling && share >= 0.6 ? worth.most : worth.start) + BONUS * (Number(sameSpaces) + share);
  }

  /** What a name is worth if the query is that name with a typo. @param {Name} name */
  misspelt(name) {
    const { letters, slips } = this;
    if (slips === 0 || Math.abs(name.size - letters.length) > slips) return 0;
    if (!resembles(letters, name.letters, slips, false)) return 0;
    if (!resembles(letters, name.letters, 1, false)) return WORTH[name.kind].slips;
    // People seldom get the first letter wrong, and a swap is seldom a chance likeness.
    const swapped = [...letters].sort().join() === [...name.letters].sort().join();
    return WORTH[name.kind].slip + (BONUS / 2) * (Number(this.initial === name.initial) + Number(swapped));
  }
}
