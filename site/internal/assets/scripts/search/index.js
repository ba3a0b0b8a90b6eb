// Unpacks the index that site/internal/search writes. Every folded word becomes a number, a "term",
// and the whole text one array of terms. A search reads the sections that hold a term it wants.

import { Holders } from "./holders.js";
import { foldWords, stem } from "./words.js";

/**
 * @typedef {{heading?: string, anchor?: string, level?: number, text: string}} StoredSection
 * @typedef {object} Page
 * @property {string} address
 * @property {string} title
 * @property {string} [file]
 * @property {string[]} [aliases]
 * @property {string} [game]
 * @property {string[]} [place]
 * @property {boolean} [folder] whether it only lists other pages
 * @property {StoredSection[]} sections
 *
 * @typedef {object} Name
 * @property {"title" | "alias" | "heading"} kind
 * @property {string} text as written
 * @property {number[]} terms
 * @property {string} letters the folded words, run together
 * @property {number} initial the code of the first of those letters, or 0
 * @property {number} size how many letters there are
 * @property {number} start where its terms stand in Index.text
 * @property {number} end
 *
 * @typedef {object} Section
 * @property {number} number its place in Index.sections
 * @property {Page} page
 * @property {StoredSection} stored
 * @property {Name[]} names its title or heading first
 * @property {Name[]} above the game, folders, page and headings that it lies under
 * @property {number} start where its text starts in Index.text
 * @property {number} end
 * @property {number} pageEnd
 */

/** The dictionary places that a stored text stands for. @param {string} text */
export function decode(text) {
  const places = [];
  for (let i = 0, leading = 0; i < text.length; i++) {
    const digit = text.charCodeAt(i);
    if (digit > 92) {
      leading = leading * 34 + digit - 92;
    } else {
      places.push(leading * 57 + digit - 35);
      leading = 0;
    }
  }
  return places;
}

export class Index {
  /** The folded word of each term. @type {string[]} */
  words = [];
  /** @type {Map<string, number>} */
  terms = new Map();
  /** The parts of words such as "lock-on", by "lockon". @type {Map<string, string[]>} */
  compounds = new Map();
  /** The terms that titles and headings use. @type {Set<number>} */
  nameTerms = new Set();
  /** @type {Section[]} */
  sections = [];
  /** The words looked up lately. @type {Map<string, import("./query.js").Meaning>} */
  meanings = new Map();
  text = new Uint32Array(1 << 16);
  length = 0;

  /** @param {{pieces: string[], pages: Page[]}} stored */
  constructor({ pieces, pages }) {
    this.pieces = pieces;
    this.pieceTerms = pieces.map((piece) => this.#learn(piece));
    for (const page of pages) this.#addPage(page);
    this.games = [...new Set(pages.flatMap((page) => page.game ?? []))];
    this.stems = this.words.map(stem);
    /** The code of each word's first letter, which is quicker to compare than the word. */
    this.initials = Uint16Array.from(this.words, (word) => word.charCodeAt(0));
    this.counts = new Uint32Array(this.words.length);
    for (let i = 0; i < this.length; i++) this.counts[this.text[i]]++;
    this.holders = new Holders(this);
  }

  /** @param {string} text */
  #learn(text) {
    const words = foldWords(text);
    if (words.length > 1 && words.length < 5) this.compounds.set(words.join(""), words);
    return words.map((word) => {
      if (!this.terms.has(word)) this.terms.set(word, this.words.push(word) - 1);
      return /** @type {number} */ (this.terms.get(word));
    });
  }

  /** @param {Name["kind"]} kind @param {string} text @returns {Name} */
  #name(kind, text) {
    const terms = this.#learn(text);
    const start = this.length;
    this.#append(terms);
    for (const term of terms) this.nameTerms.add(term);
    const letters = terms.map((term) => this.words[term]).join("");
    const initial = letters.charCodeAt(0) || 0;
    return { kind, text, terms, letters, initial, size: letters.length, start, end: this.length };
  }

  /** @param {Page} page */
  #addPage(page) {
    const title = this.#name(page.folder ? "heading" : "title", page.title);
    const aliases = (page.aliases ?? []).concat(page.file ?? []).map((alias) => this.#name("alias", alias));
    const folders = [page.game ?? [], page.place ?? []].flat().map((folder) => this.#name("heading", folder));
    /** @type {Section[]} */
    const sections = [];
    for (const stored of page.sections) {
      const parent = sections.findLast((section) => (section.stored.level ?? 0) < (stored.level ?? 1));
      const names = stored.heading ? [this.#name("heading", stored.heading)] : [title, ...aliases];
      const start = this.length;
      this.#appendText(stored.text);
      sections.push({
        number: this.sections.length + sections.length,
        page,
        stored,
        names,
        above: parent ? [...parent.above, parent.names[0]] : folders,
        start,
        end: this.length,
        pageEnd: 0,
      });
    }
    for (const section of sections) {
      section.pageEnd = this.length;
      this.sections.push(section);
    }
  }

  /** @param {string} stored */
  #appendText(stored) {
    const places = decode(stored);
    for (let i = 0; i < places.length; i++) this.#append(this.pieceTerms[places[i]]);
  }

  /** @param {number[]} terms */
  #append(terms) {
    if (this.length + terms.length > this.text.length) {
      const larger = new Uint32Array(2 * (this.length + terms.length));
      larger.set(this.text);
      this.text = larger;
    }
    for (let i = 0; i < terms.length; i++) this.text[this.length++] = terms[i];
  }
}
