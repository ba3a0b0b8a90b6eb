// Turns a query into the cards that the list shows.

import { search } from "./rank.js";
import { marked, passageOf } from "./snippet.js";

/**
 * @typedef {{query: string, count: number, only?: string, prefer?: string}} Question
 * @typedef {{cards: Card[], hasMore: boolean, games: string[]}} Answer
 *
 * @typedef {object} Card
 * @property {string} address from the site's root
 * @property {string[]} title every second string is marked
 * @property {string} place
 * @property {string[]} snippet as title
 * @property {{words: string[], passage: string[]}} match what its page is to mark
 */

const LONGEST_QUERY = 500;

/** @param {import("./index.js").Index} index @param {Question} question @returns {Promise<Answer>} */
export async function answer(index, { query, count, only = "", prefer }) {
  const options = { count, only: index.games.includes(only) ? only : "", prefer };
  const { best, hasMore } = query.trim()
    ? await search(index, query.slice(0, LONGEST_QUERY), options)
    : { best: [], hasMore: false };
  return { cards: await Promise.all(best.map((result) => card(index, result))), hasMore, games: index.games };
}

/** @param {import("./index.js").Index} index @param {import("./rank.js").Result} result @returns {Promise<Card>} */
async function card(index, result) {
  const { section, reading } = result;
  const { page, pieces } = await index.page(section.page);
  const nameOf = (/** @type {{part: number}} */ { part }) => page.sections[part].heading ?? page.title;
  const headings = [];
  for (let parent = section.parent; parent; parent = parent.parent) headings.unshift(nameOf(parent));
  const place = [page.game ?? [], page.place ?? [], headings].flat().filter((text, i, all) => text !== all[i - 1]);
  const { anchor } = page.sections[section.part];
  const { snippet, passage } = passageOf(index, result, page, pieces);
  const terms = new Set(
    index.text.subarray(section.names[0].start, section.end).filter((term) => reading.matched[term]),
  );
  return {
    address: page.address + (anchor ? `#${encodeURIComponent(anchor)}` : ""),
    title: marked(index, result, nameOf(section)),
    place: place.join(" › "),
    snippet: marked(index, result, snippet),
    match: { words: Array.from(terms, (term) => index.words[term]), passage },
  };
}
