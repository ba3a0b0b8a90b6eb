// What a page of rules does, on its own or inside the app. It reads well without, so each part loads when needed.

// A tap on a die must count from the moment that the page is there, so play.js is not left for later.
import "./play.js";
import { followed, isRulesPage } from "../../../../../internal/web/scripts/click.js";
import { note, recall } from "../../../../../internal/web/scripts/session.js";

/** The links whose preview could not be had, which are still links. @type {WeakSet<Element>} */
const plain = new WeakSet();

/** Whether a link is a term in the text, and not a way around the site or a file. @param {HTMLAnchorElement} link */
function isTerm(link) {
  const navigates = link.closest("nav, h1, h2, h3, h4, h5, h6, [data-no-preview], [role=doc-backlink], [download]");
  return link.closest(":is(.reference, .preview) article") && !navigates && isRulesPage(link);
}

document.addEventListener("click", (event) => {
  const link = followed(event);
  if (!link || !isTerm(link) || plain.delete(link)) return;
  event.preventDefault();
  import("./preview.js")
    .then(({ preview }) => preview(link))
    .catch(() => {
      plain.add(link);
      link.click();
    });
});

/** Goes to what search found, if a result led to this page. @param {ParentNode} page @param {string} address */
export async function showMatch(page, address) {
  const match = recall("match");
  if (match?.address !== address) return;
  note("match", null);
  (await import("../../../search/scripts/match.js")).markMatch(page, match);
}
