// Cuts the passage that a result shows, and marks what was found in it.

import { Finding } from "./finding.js";
import { decode } from "./outline.js";
import { findWords, fold, foldWords } from "./words.js";

/** @typedef {import("./index.js").Index} Index */
/** @typedef {import("./rank.js").Result} Result */

const BEFORE = 30;
const LENGTH = 150;
/** So many words tell one place in a section from another. */
const PASSAGE = 12;

/** The part of a result's text that best answers the query, to show, and as the folded words that its page looks for.
 * @param {Index} index @param {Result} result @param {import("./index.js").Page} page @param {string[]} pieces */
export function passageOf(index, result, page, pieces) {
  const { part, start } = result.section;
  // A heading with nothing under it borrows the text that follows.
  const places = decode(page.sections.slice(part).find((section) => section.text)?.text ?? "");
  const best = bestPlace(index, result);
  let skip = (best ?? start) - start;
  let first = 0;
  // Whole pieces are passed over until the word sought is near.
  for (; first < places.length; first++) {
    const { length } = foldWords(pieces[places[first]]);
    if (skip - length < BEFORE) break;
    skip -= length;
  }
  const last = first + BEFORE + LENGTH / 2;
  const text = Array.from(places.subarray(first, last), (place) => pieces[place])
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
  return {
    snippet: `${first + from > 0 ? "…" : ""}${text.slice(from, to).trimEnd()}${goesOn ? "…" : ""}`,
    passage: best === undefined ? [] : words.slice(skip, skip + PASSAGE).map(([word]) => fold(word)),
  };
}

/** Where the words stand together, or else the rarest that the title does not already show, if any.
 * @param {Index} index @param {Result} result */
function bestPlace(index, { section, reading }) {
  const { start, end, names } = section;
  const unshown = reading.words.filter(
    (word) => !index.text.subarray(names[0].start, names[0].end).some((term) => word.fit[term] > 0),
  );
  if (unshown.length === 0) return undefined;
  const finding = new Finding(index, reading).scan(start, end);
  if (finding.together > 0.45) return finding.at;
  const [rarest] = unshown
    .filter((word) => finding.has(reading.words.indexOf(word)))
    .sort((a, b) => b.weight - a.weight);
  return rarest ? start + index.text.subarray(start, end).findIndex((term) => rarest.fit[term] > 0) : undefined;
}

/** A text cut into strings, of which every second is a word to mark.
 * @param {Index} index @param {Result} result @param {string} text */
export function marked(index, { reading }, text) {
  const nodes = [];
  let done = 0;
  for (const { 0: word, index: at } of findWords(text)) {
    if (!reading.matched[index.terms.get(fold(word)) ?? -1]) continue;
    nodes.push(text.slice(done, at), word);
    done = at + word.length;
  }
  return [...nodes, text.slice(done)];
}
