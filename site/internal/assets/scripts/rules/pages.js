// Fetches a page of the reference, to show it or roll on it from another.

import { say } from "../../../../../internal/web/scripts/words.js";

export const HEADINGS = "h1, h2, h3, h4, h5, h6";

/** Returns a page whose links and pictures lead where they did, wherever its parts are put.
 * @param {string} address @returns {Promise<Document>} */
export async function fetchPage(address, forwards = 3) {
  const response = await fetch(address.replace(/[?#].*/, ""));
  if (!response.ok) throw new Error(say("the host answered {status}", { status: response.status }));
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const moved = page.querySelector("meta[http-equiv=refresh]")?.getAttribute("content")?.split(/url=/i)[1];
  if (moved && forwards > 0) return fetchPage(new URL(moved, response.url).href, forwards - 1);
  if (!page.querySelector("main article")) throw new Error(say("it is not a page of the rules"));
  for (const name of ["href", "src"]) {
    for (const node of page.body.querySelectorAll(`[${name}]`)) {
      const value = node.getAttribute(name) ?? "";
      // A malformed address of the author's stays as it is.
      if (!/^[a-z][\w+.-]*:|^\/\//i.test(value)) node.setAttribute(name, new URL(value, response.url).href);
    }
  }
  return page;
}

/** The element that an address's fragment names. @param {ParentNode} page @param {string} address */
export function targetOf(page, address) {
  const id = new URLSearchParams(`id=${new URL(address).hash.slice(1).replace(/[+&]/g, encodeURIComponent)}`).get("id");
  return id ? page.querySelector(`#${CSS.escape(id)}`) : null;
}

/** What follows a heading, up to the next of its level or above. @param {Element} heading */
export function sectionOf(heading) {
  const nodes = [];
  for (let node = heading.nextSibling; node; node = node.nextSibling) {
    if (node instanceof Element && node.matches(HEADINGS) && node.tagName <= heading.tagName) break;
    nodes.push(node);
  }
  return nodes;
}

/** Opens whatever is folded around an element. @param {Element} inner */
export function unfold(inner) {
  for (let fold = inner.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null)
    fold.open = true;
}
