// Shows the section that a link leads to, over the page. It is not modal, so the result tray stays in reach.

import { element } from "./element.js";
import { enliven } from "./enliven.js";

const HEADINGS = "h1, h2, h3, h4, h5, h6";
const ID_PREFIX = "preview:";
const ID_ATTRIBUTES = ["id", "for", "form", "list", "headers", "aria-labelledby", "aria-describedby", "aria-controls"];

const title = element("h2", { id: ID_PREFIX, class: "grow" });
const back = element("button", { type: "button", class: "button icon", "aria-label": "Back" }, "←");
const onward = element("a", { class: "button go" }, "Open page");
const close = element("button", { type: "button", class: "button icon", "aria-label": "Close" }, "✕");
const body = element("article", { class: "prose", tabindex: "0", autofocus: "" });
const dialog = element(
  "dialog",
  // With closedby, Android's Back button closes the preview and not the page.
  { class: "preview card on", closedby: "closerequest", "aria-labelledby": title.id },
  element("header", { class: "row" }, back, title, onward, close),
  body,
);
document.body.append(dialog);

/** The links followed: the first on the page, and the rest inside previews. @type {HTMLAnchorElement[]} */
let trail = [];
/** @type {HTMLAnchorElement | undefined} */
let wanted;

/** @param {HTMLAnchorElement} link */
export async function preview(link) {
  await show([...(body.contains(link) ? trail : []), link]);
}

/** @param {HTMLAnchorElement[]} links */
async function show(links) {
  const link = links[links.length - 1];
  wanted = link;
  const response = await fetch(link.pathname);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (wanted !== link) return;
  const article = page.querySelector("main article");
  if (!response.ok || !article) throw new Error(`${link.href} has no text to preview`);

  const pageTitle = article.querySelector("h1")?.textContent ?? page.title;
  const target = page.getElementById(decodeURIComponent(link.hash.slice(1)));
  const { heading, nodes } = excerpt(article, target);
  const isPart = heading && heading.textContent !== pageTitle;
  title.replaceChildren(isPart ? `${heading.textContent} ` : pageTitle, element("small", {}, isPart ? pageTitle : ""));
  const content = page.createElement("div");
  content.append(...nodes);
  transplant(content, link.href);
  body.replaceChildren(...content.childNodes);
  enliven(body);

  trail = links;
  back.hidden = trail.length === 1;
  onward.href = link.href;
  dialog.show();
  body.scrollTop = 0;
  body.focus({ preventScroll: true });
}

/**
 * A heading stands for its section, anything else for its own block, and no target for the whole page.
 * @param {Element} article
 * @param {Element | null} target
 */
function excerpt(article, target) {
  const first = article.querySelector("h1");
  if (!target || target === first || !article.contains(target)) {
    first?.remove();
    return { nodes: [...article.childNodes] };
  }
  const heading = target.closest(HEADINGS);
  if (!heading) {
    const block = target.closest("li, figure, p") ?? target;
    return { nodes: block.matches("li") ? [...block.childNodes] : [block] };
  }
  const nodes = [];
  for (let node = heading.nextSibling; node; node = node.nextSibling) {
    if (node instanceof Element && node.matches(HEADINGS) && node.tagName <= heading.tagName) break;
    nodes.push(node);
  }
  return { heading, nodes };
}

/** Readies part of another page for this one: addresses lead where they did, and no id is used twice.
 * @param {Element} content @param {string} address */
function transplant(content, address) {
  for (const node of content.querySelectorAll("*")) {
    for (const { name, value } of [...node.attributes]) {
      if (name === "href" || name === "src") {
        node.setAttribute(name, new URL(value, address).href);
      } else if (ID_ATTRIBUTES.includes(name)) {
        node.setAttribute(name, value.replace(/\S+/g, `${ID_PREFIX}$&`));
      }
    }
  }
}

function dismiss() {
  wanted = undefined;
  if (!dialog.open) return;
  const hadFocus = dialog.contains(document.activeElement);
  dialog.close();
  if (hadFocus) trail[0].focus({ preventScroll: true });
}

back.addEventListener("click", () => show(trail.slice(0, -1)).catch(dismiss));
close.addEventListener("click", dismiss);
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && !event.defaultPrevented) dismiss();
});
document.addEventListener("click", (event) => {
  // The path still tells where a click was after its target has been redrawn.
  const on = (/** @type {string} */ selector) =>
    event.composedPath().some((node) => node instanceof Element && node.matches(selector));
  if (!event.defaultPrevented && (on("a") || !on(".preview, .tray"))) dismiss();
});
