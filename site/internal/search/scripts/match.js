// Marks on a page what a search found there, and brings it into view.

import { element } from "../../../../internal/web/scripts/element.js";
import { HEADINGS, targetOf, unfold } from "../../assets/scripts/rules/pages.js";
import { findWords, fold } from "./words.js";

/**
 * @typedef {object} Match
 * @property {string} address the result's
 * @property {string[]} words the folded words to mark
 * @property {string[]} passage the folded words from the best place on, or none if the heading is the answer
 */

const MOST_MARKS = 200;

/** @param {ParentNode} page @param {Match} match */
export function markMatch(page, { address, words, passage }) {
  const article = page.querySelector("main article");
  if (!article) return;
  for (const old of article.querySelectorAll("mark.found")) old.replaceWith(...old.childNodes);
  article.normalize();
  const start = targetOf(article, address) ?? article;
  const all = wordsFrom(start, article);
  const agreement = all.map((_, at) => [...passage, ""].findIndex((word, i) => all[at + i]?.folded !== word));
  const best = agreement.reduce((most, length, at) => (length > agreement[most] ? at : most), 0);

  let shown = start;
  // From the end, so that cutting a text leaves the earlier offsets true.
  for (let at = Math.min(all.length, best + 10 * MOST_MARKS) - 1; at >= Math.max(0, best - MOST_MARKS); at--) {
    if (!words.includes(all[at].folded)) continue;
    const { node, from, to } = all[at];
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    const mark = element("mark", { class: "found" });
    range.surroundContents(mark);
    if (at >= best && agreement[best] > 0) shown = mark;
  }
  unfold(shown);
  if (start !== article) start.scrollIntoView();
  // The heading stays in sight if the match is near it.
  const { top, bottom } = shown.getBoundingClientRect();
  if (shown === start) return;
  shown.scrollIntoView({ block: top < 0 || bottom > 0.7 * innerHeight ? "center" : "nearest" });
}

/** The words of a section, up to the next heading that search knows. @param {Element} start @param {Element} article */
function wordsFrom(start, article) {
  const walker = document.createTreeWalker(article, NodeFilter.SHOW_TEXT);
  walker.currentNode = start;
  const words = [];
  for (let node = walker.nextNode(); node instanceof Text; node = walker.nextNode()) {
    const heading = node.parentElement?.closest(`article > :is(${HEADINGS})`);
    if (heading && heading !== start && (start !== article || heading.tagName !== "H1")) break;
    if (node.parentElement?.closest("[data-chance], figcaption button, form, svg")) continue;
    for (const { 0: word, index } of findWords(node.data)) {
      words.push({ node, from: index, to: index + word.length, folded: fold(word) });
    }
  }
  return words;
}
