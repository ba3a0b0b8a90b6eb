// The entry of reference pages. They read well without it, so each part loads only where it is needed.

// A tap on a die must count from the moment that the page is there, so play.js is not left for later.
import "./play.js";
import "./offline.js";
import "./search/box.js";
import { isPlainClick } from "./click.js";
import { measureDock } from "./dock.js";
import { enliven } from "./enliven.js";
import { root } from "./place.js";

const rules = new URL("rules/", root).href;

/** Whether a link is a term in the text, and not a way around the site or a file. @param {HTMLAnchorElement} link */
function isTerm(link) {
  const navigates = link.closest("nav, h1, h2, h3, h4, h5, h6, [data-no-preview], [role=doc-backlink], [download]");
  return !navigates && link.href.startsWith(rules) && link.pathname.endsWith("/");
}

document.addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("article a[href]");
  if (!(link instanceof HTMLAnchorElement && isTerm(link) && isPlainClick(event))) return;
  event.preventDefault();
  // A link whose preview cannot be had is still a link.
  import("./preview.js").then(({ preview }) => preview(link)).catch(() => location.assign(link.href));
});

measureDock();
enliven(document);
