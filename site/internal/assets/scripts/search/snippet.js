// Cuts the passage that a result shows, and marks what was found in it.

import { element } from "../element.js";
import { Finding } from "./finding.js";
import { decode } from "./index.js";
import { findWords, fold } from "./words.js";

/** @typedef {import("./index.js").Index} Index */
/** @typedef {import("./rank.js").Result} Result */

const BEFORE = 30;
const LENGTH = 150;
/** So many words tell one place in a section from another. */
const PASSAGE = 12;

/** The passage of a result's text that best answers the query. @param {Index} index @param {Result} result */
export function snippet(index, result) {
  const { stored, page, start } = result.section;
  // A heading with nothing under it borrows the text that follows.
  const source = page.sections.slice(page.sections.indexOf(stored)).find((section) => section.text);
  const places = decode(source?.text ?? "");
  let skip = bestPlace(index, result) - start;
  let first = 0;
  // Whole pieces are passed over until the word sought is near.
  while (first < places.length && skip - index.pieceTerms[places[first]].length >= BEFORE) {
    skip -= index.pieceTerms[places[first++]].length;
  }
  const last = first + BEFORE + LENGTH / 2;
  const text = places
    .slice(first, last)
    .map((place) => index.pieces[place])
    .join(" ")
    .replace(/([.:;!?。]) \n/g, "$1")
    .replaceAll("\n", "·");
  const words = findWords(
    text,
    (found) => found.length > skip && found[found.length - 1].index >= found[skip].index + LENGTH,
  );
  const at = words[skip]?.index ?? 0;
  const from = at <= BEFORE ? 0 : (words.find((word) => word.index >= at - BEFORE)?.index ?? 0);
  const to = words.find((word) => word.index >= from + LENGTH)?.index ?? text.length;
  const goesOn = to < text.length || last < places.length;
  return `${first + from > 0 ? "…" : ""}${text.slice(from, to).trimEnd()}${goesOn ? "…" : ""}`;
}

/** What a result's page is to mark. @param {Index} index @param {Result} result */
export function matchOf(index, result) {
  const { names, start, end } = result.section;
  const { matched, words } = result.reading;
  const spell = (/** @type {Iterable<number>} */ terms) => Array.from(terms, (term) => index.words[term]);
  const found = new Set([...names[0].terms, ...index.text.subarray(start, end)].filter((term) => matched[term]));
  const at = bestPlace(index, result);
  const named = words.every((word) => names[0].terms.some((term) => word.fit[term] > 0));
  const passage = named || !matched[index.text[at]] ? [] : index.text.subarray(at, Math.min(end, at + PASSAGE));
  return { words: spell(found), passage: spell(passage) };
}

/** Where the words stand together, or else the rarest that the title does not already show.
 * @param {Index} index @param {Result} result */
function bestPlace(index, { section, reading }) {
  const { start, end, names } = section;
  const unshown = reading.words.filter((word) => !names[0].terms.some((term) => word.fit[term] > 0));
  if (unshown.length === 0) return start;
  const finding = new Finding(index, reading).scan(start, end);
  if (finding.together > 0.45) return finding.at;
  const [rarest] = unshown
    .filter((word) => finding.has(reading.words.indexOf(word)))
    .sort((a, b) => b.weight - a.weight);
  return rarest ? start + index.text.subarray(start, end).findIndex((term) => rarest.fit[term] > 0) : start;
}

/** A text as strings and mark elements, to append as they are.
 * @param {Index} index @param {Result} result @param {string} text */
export function marked(index, { reading }, text) {
  const nodes = [];
  let done = 0;
  for (const { 0: word, index: at } of findWords(text)) {
    if (!reading.matched[index.terms.get(fold(word)) ?? -1]) continue;
    nodes.push(text.slice(done, at), element("mark", {}, word));
    done = at + word.length;
  }
  return [...nodes, text.slice(done)];
}
