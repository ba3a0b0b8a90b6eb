// Shows the section that a link leads to, over the page. It is not modal, so the result tray stays in reach.

import { element } from "../../../../../internal/web/scripts/element.js";
import { say } from "../../../../../internal/web/scripts/words.js";
import { enliven } from "./enliven.js";
import { fetchPage, HEADINGS, sectionOf, targetOf } from "./pages.js";

const ID_PREFIX = "preview:";
const ID_ATTRIBUTES = ["id", "for", "form", "list", "headers", "aria-labelledby", "aria-describedby", "aria-controls"];

const title = element("h2", { id: ID_PREFIX, class: "grow" });
const back = element("button", { type: "button", class: "button icon", "aria-label": say("Back") }, "←");
const onward = element("a", { class: "button go" }, say("Open page"));
const close = element("button", { type: "button", class: "button icon", "aria-label": say("Close") }, "✕");
const body = element("article", { class: "prose", tabindex: "0", autofocus: "" });
const dialog = element(
  "dialog",
  // With closedby, Android's Back button closes the preview and not the page.
  { class: "preview card on", closedby: "closerequest", "aria-labelledby": title.id },
  element("header", { class: "row" }, back, title, onward, close),
  body,
);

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
  const page = await fetchPage(link.href);
  if (wanted !== link) return;
  const article = /** @type {Element} */ (page.querySelector("main article"));

  const pageTitle = article.querySelector("h1")?.textContent ?? page.title;
  const target = targetOf(page, link.href);
  const { heading, nodes } = excerpt(article, target);
  const isPart = heading && heading.textContent !== pageTitle;
  title.replaceChildren(isPart ? `${heading.textContent} ` : pageTitle, element("small", {}, isPart ? pageTitle : ""));
  const content = page.createElement("div");
  content.append(...nodes);
  renameIds(content);
  body.replaceChildren(...content.childNodes);

  trail = links;
  back.hidden = trail.length === 1;
  onward.href = link.href;
  (links[0].closest(".reader") ?? document.body).append(dialog);
  enliven(body);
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
  return { heading, nodes: sectionOf(heading) };
}

/** Keeps the ids in part of another page apart from this page's. @param {Element} content */
function renameIds(content) {
  for (const node of content.querySelectorAll("*")) {
    for (const { name, value } of [...node.attributes]) {
      if (ID_ATTRIBUTES.includes(name)) node.setAttribute(name, value.replace(/\S+/g, `${ID_PREFIX}$&`));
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
addEventListener("popstate", dismiss);
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && !event.defaultPrevented) dismiss();
});
document.addEventListener("click", (event) => {
  // The path still tells where a click was after its target has been redrawn.
  const on = (/** @type {string} */ selector) =>
    event.composedPath().some((node) => node instanceof Element && node.matches(selector));
  if (!event.defaultPrevented && (on("a") || !on(".preview, .tray"))) dismiss();
});
