// Unpacks the index's outline: every section with its names, and where its words stand in the text.

/**
 * @typedef {object} Name
 * @property {"title" | "alias" | "heading"} kind
 * @property {number} start where its terms stand in Index.text
 * @property {number} end
 * @property {number} size how many letters it has
 * @property {string | undefined} spelling as written, if that is not just its words
 *
 * @typedef {object} Section
 * @property {number} number its place among all sections
 * @property {number} page the number of its page
 * @property {number} part its place in the page, where 0 stands for the page itself
 * @property {string} game
 * @property {Section | undefined} parent
 * @property {Name[]} names its title or heading first
 * @property {Name[]} above the game, folders, page and headings that it lies under
 * @property {number} start where its text starts in Index.text
 * @property {number} end
 * @property {number} pageEnd
 */

const KINDS = /** @type {const} */ (["title", "alias", "heading"]);

/** The numbers that some codes stand for. @param {string} text */
export function decode(text) {
  const numbers = new Uint32Array(text.length);
  let count = 0;
  for (let i = 0, leading = 0; i < text.length; i++) {
    const digit = text.charCodeAt(i);
    if (digit > 92) {
      leading = leading * 34 + digit - 92;
    } else {
      numbers[count++] = leading * 57 + digit - 35;
      leading = 0;
    }
  }
  return numbers.subarray(0, count);
}

/** A bit for each letter of a word, with several letters to a bit. @param {string} word */
export function letterBits(word) {
  let bits = 0;
  for (let i = 0; i < word.length; i++) bits |= 1 << (word.charCodeAt(i) & 31);
  return bits;
}

/** A long book has too many sections to make an object of each, so they are kept in columns until one is asked for. */
export class Outline {
  /** @type {Map<number, Section>} */
  #made = new Map();

  /** Also puts the names' terms in the index's text.
   * @param {{words: string[], text: Uint16Array | Uint32Array, games: string[], isInName: Uint8Array}} index
   * @param {import("./index.js").Stored} stored */
  constructor(index, { outline, spellings, sections, names }) {
    this.index = index;
    this.spellings = spellings ?? [];
    const column = (/** @type {number} */ length) => new Int32Array(length);
    /** By name. A size counts letters, and a spelling is a place in the spellings, or -1. */
    this.names = {
      kind: column(names),
      start: column(names),
      end: column(names),
      size: column(names),
      bits: column(names),
      spelling: column(names),
    };
    /** By section. Its names run from firstName up to endName, and a parent is -1 for none. */
    this.sections = {
      page: column(sections),
      level: column(sections),
      parent: column(sections),
      firstName: column(sections),
      endName: column(sections),
      start: column(sections),
      end: column(sections),
    };
    /** By page. The names of its folders run from firstName up to those of its first section.
     * @type {{game: string[], firstName: number[], firstSection: number[]}} */
    this.pages = { game: [], firstName: [], firstSection: [] };
    this.#read(decode(outline));
  }

  /** @param {Uint32Array} numbers */
  #read(numbers) {
    const { names, sections, pages } = this;
    const { words, text, isInName, games } = this.index;
    const [sizes, bits] = [words.map((word) => word.length), words.map(letterBits)];
    let [next, name, section, spelt, length] = [0, 0, 0, 0, 0];
    const readNames = () => {
      for (let count = numbers[next++]; count > 0; count--, name++) {
        const kind = numbers[next++];
        names.kind[name] = kind % KINDS.length;
        names.spelling[name] = kind < KINDS.length ? -1 : spelt++;
        names.start[name] = length;
        for (let terms = numbers[next++]; terms > 0; terms--) {
          const term = numbers[next++];
          isInName[term] = 1;
          text[length++] = term;
          names.size[name] += sizes[term];
          names.bits[name] |= bits[term];
        }
        names.end[name] = length;
      }
    };
    for (let page = 0; next < numbers.length; page++) {
      pages.game.push(games[numbers[next++] - 1] ?? "");
      pages.firstName.push(name);
      pages.firstSection.push(section);
      readNames();
      for (let part = 0, parts = numbers[next++]; part < parts; part++, section++) {
        sections.page[section] = page;
        sections.firstName[section] = name;
        readNames();
        sections.endName[section] = name;
        sections.level[section] = numbers[next++];
        sections.start[section] = length;
        length += numbers[next++];
        sections.end[section] = length;
        let parent = part > 0 ? section - 1 : -1;
        while (parent >= 0 && sections.level[parent] >= sections.level[section]) parent = sections.parent[parent];
        sections.parent[section] = parent;
      }
    }
    pages.firstSection.push(section);
  }

  /** @param {number} number @returns {Name} */
  name(number) {
    const { kind, start, end, size, spelling } = this.names;
    return {
      kind: KINDS[kind[number]],
      start: start[number],
      end: end[number],
      size: size[number],
      spelling: this.spellings[spelling[number]],
    };
  }

  /** A name's folded words. @param {Name} name */
  wordsOf({ start, end }) {
    const words = [];
    for (let at = start; at < end; at++) words.push(this.index.words[this.index.text[at]]);
    return words;
  }

  /** @param {number} from @param {number} to */
  #namesBetween(from, to) {
    const names = [];
    for (let number = from; number < to; number++) names.push(this.name(number));
    return names;
  }

  /** @param {number} number @returns {Section} */
  section(number) {
    const { sections, pages } = this;
    let made = this.#made.get(number);
    if (made) return made;
    const page = sections.page[number];
    const parent = sections.parent[number] < 0 ? undefined : this.section(sections.parent[number]);
    made = {
      number,
      page,
      parent,
      part: number - pages.firstSection[page],
      game: pages.game[page],
      names: this.#namesBetween(sections.firstName[number], sections.endName[number]),
      above: parent
        ? parent.above.concat(parent.names[0])
        : this.#namesBetween(pages.firstName[page], sections.firstName[number]),
      start: sections.start[number],
      end: sections.end[number],
      pageEnd: sections.end[pages.firstSection[page + 1] - 1],
    };
    this.#made.set(number, made);
    return made;
  }
}
