// Reads the index that site/internal/search writes. Every folded word is a number, a "term", and the whole text one
// array of terms. In a long book that array starts blank, and each word is put in its places when a search wants it.

import { stems } from "./endings.js";
import { decode, letterBits, Outline } from "./outline.js";
import { foldWords } from "./words.js";

/**
 * @typedef {import("./outline.js").Section} Section
 * @typedef {{heading?: string, anchor?: string, text: string}} StoredSection
 * @typedef {{address: string, title: string, game?: string, place?: string[], sections: StoredSection[]}} Page
 * @typedef {{pieces: string[], pages: Page[]}} Chunk
 * @typedef {{words: string, counts: string, compounds: string, outline: string, spellings?: string[], games?: string[],
 *   languages?: string[], length: number, sections: number, names: number, text?: Chunk, folder?: string, chunks: number[], postings?: number[]}} Stored
 * @typedef {(name: string) => Promise<Response>} Fetch
 */

/** The place of the last entry that is no more than a value. @param {ArrayLike<number>} sorted @param {number} value */
export function placeOf(sorted, value) {
  let [low, high] = [0, sorted.length];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (sorted[middle] <= value) low = middle;
    else high = middle;
  }
  return low;
}

export class Index {
  /** The words looked up lately. @type {Map<string, import("./query.js").Meaning>} */
  meanings = new Map();
  /** For each term that is in its places, the sections whose text holds it. @type {(number[] | undefined)[]} */
  #holders;
  /** @type {Map<string, Promise<unknown>>} */
  #files = new Map();
  /** @type {(string[] | undefined)[]} */
  #stems;
  #stored;
  #fetch;

  /** @param {Fetch} fetchFile */
  static async open(fetchFile) {
    return new Index(await (await fetchFile("index.json")).json(), fetchFile);
  }

  /** @param {Stored} stored @param {Fetch} fetchFile */
  constructor(stored, fetchFile) {
    this.#stored = stored;
    this.#fetch = fetchFile;
    /** The folded word of each term. */
    this.words = stored.words.split(" ");
    /** @type {Map<string, number>} */
    this.terms = new Map();
    /** The code of each word's first letter, which is quicker to compare than the word. */
    this.initials = new Uint16Array(this.words.length);
    for (let term = 0; term < this.words.length; term++) {
      this.terms.set(this.words[term], term);
      this.initials[term] = this.words[term].charCodeAt(0);
    }
    this.counts = decode(stored.counts);
    this.games = stored.games ?? [];
    this.text = new (this.words.length > 0xffff ? Uint32Array : Uint16Array)(stored.length);
    /** For each term, 1 if a title or heading uses it. */
    this.isInName = new Uint8Array(this.words.length);
    this.outline = new Outline(this, stored);
    this.#holders = new Array(this.words.length).fill(undefined);
    this.#stems = new Array(this.words.length).fill(undefined);
    /** The parts of words such as "lock-on", by "lockon". @type {Map<string, string[]>} */
    this.compounds = new Map();
    for (let numbers = decode(stored.compounds), i = 0; i < numbers.length; i += 1 + numbers[i]) {
      const parts = Array.from(numbers.subarray(i + 1, i + 1 + numbers[i]), (term) => this.words[term]);
      this.compounds.set(parts.join(""), parts);
    }
    if (stored.text) this.#placeAll(stored.text);
  }

  /** A word's stem in each of the book's languages. @param {string} word folded */
  stems(word) {
    return stems(word, this.#stored.languages ?? ["en"]);
  }

  /** @param {number} term */
  stemsOf(term) {
    this.#stems[term] ??= this.stems(this.words[term]);
    return this.#stems[term];
  }

  /** Stemming is slow, and changes no more than a stem's last two letters. @param {number} term @param {string[]} roots */
  hasStem(term, roots) {
    for (let i = 0; i < roots.length; i++) {
      if (this.words[term].startsWith(roots[i].slice(0, -2)) && this.stemsOf(term)[i] === roots[i]) return true;
    }
    return false;
  }

  /** The words that a typed word runs together, as a name or a hyphen has them apart. @param {string} typed */
  partsOf(typed) {
    const { names } = this.outline;
    const bits = letterBits(typed);
    for (let name = names.size.length - 1; name >= 0; name--) {
      if (names.size[name] !== typed.length || names.bits[name] !== bits) continue;
      const parts = this.outline.wordsOf(this.outline.name(name));
      if (parts.length > 1 && parts.length < 5 && parts.join("") === typed) return parts;
    }
    return this.compounds.get(typed);
  }

  /** @param {Chunk} chunk the whole book */
  #placeAll({ pieces, pages }) {
    const pieceTerms = pieces.map((piece) => foldWords(piece).map((word) => this.terms.get(word) ?? 0));
    for (const [number, { text }] of pages.flatMap((page) => page.sections).entries()) {
      const places = decode(text);
      const end = this.outline.sections.end[number];
      for (let i = 0, at = this.outline.sections.start[number]; i < places.length; i++) {
        const terms = pieceTerms[places[i]];
        for (let k = 0; k < terms.length && at < end; k++) this.#place(terms[k], at++, number);
      }
    }
  }

  /** @param {number} term @param {number} at @param {number} section */
  #place(term, at, section) {
    this.text[at] = term;
    const holders = this.#holders[term];
    if (!holders) this.#holders[term] = [section];
    else if (holders[holders.length - 1] !== section) holders.push(section);
  }

  /** Which file of postings a term is in, or -1 in a short book. @param {number} term */
  fileOf(term) {
    return this.#stored.postings ? placeOf(this.#stored.postings, term) : -1;
  }

  /** Puts these terms in their places in the text. @param {number[]} terms */
  async want(terms) {
    const firsts = this.#stored.postings;
    if (!firsts) return;
    const placeFile = async (/** @type {number} */ file) => {
      const bytes = await this.#file(`${file}.bin`, async (response) => new Uint8Array(await response.arrayBuffer()));
      for (let term = firsts[file], i = 0; i < bytes.length; term++, i = bytes.indexOf(0, i) + 1) {
        if (wanted.has(term) && !this.#holders[term]) this.#placeList(term, bytes, i);
      }
    };
    const wanted = new Set(terms.filter((term) => !this.#holders[term]));
    await Promise.all([...new Set(Array.from(wanted, (term) => this.fileOf(term)))].map(placeFile));
  }

  /** @param {number} term @param {Uint8Array} bytes @param {number} i where its list starts */
  #placeList(term, bytes, i) {
    const ends = this.outline.sections.end;
    this.#holders[term] = [];
    for (let at = -1, section = 0; bytes[i] > 0; ) {
      let shift = 0;
      for (; bytes[i] > 127; shift += 7) at += (bytes[i++] & 127) << shift;
      at += bytes[i++] << shift;
      if (ends[section] <= at) section = ends[section + 1] > at ? section + 1 : placeOf(ends, at) + 1;
      this.#place(term, at, section);
    }
  }

  /** The sections whose text holds a term that has been wanted. @param {number} term */
  holdersOf(term) {
    return this.#holders[term] ?? [];
  }

  /** A page as results show it, with the pieces that its text is made of. @param {number} number */
  async page(number) {
    const { text, chunks } = this.#stored;
    const file = placeOf(chunks, number);
    /** @type {Chunk} */
    const { pages, pieces } = text ?? (await this.#file(`${file}.json`, (response) => response.json()));
    return { page: pages[number - chunks[file]], pieces };
  }

  /** @template T @param {string} name @param {(response: Response) => Promise<T>} read @returns {Promise<T>} */
  #file(name, read) {
    if (!this.#files.has(name)) this.#files.set(name, this.#fetch(this.#stored.folder + name).then(read));
    return /** @type {Promise<T>} */ (this.#files.get(name));
  }
}
