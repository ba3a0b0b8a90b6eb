// Shows, in the app, what the book says of an entry.

import { element } from "../../../../../internal/web/scripts/element.js";
import { root } from "../../../../../internal/web/scripts/place.js";
import { fetchPage, HEADINGS, sectionOf, targetOf } from "./pages.js";

const MOST_BLOCKS = 12;

/** @param {HTMLElement} box */
export async function showEntryText(box) {
  const { address = "" } = box.dataset;
  const url = new URL(address, root).href;
  const page = await fetchPage(url);
  const target = targetOf(page, url) ?? page.querySelector("main article h1");
  if (!target || box.dataset.address !== address) return;
  const name = target.textContent?.trim();
  const text = page.createElement("div");
  if (target.matches("td, th")) {
    const cells = [...(target.parentElement?.children ?? [])].filter((cell) => cell !== target);
    text.append(element("p", {}, cells.map((cell) => cell.textContent).join(" · ")));
  } else if (target.matches(HEADINGS)) {
    const blocks = sectionOf(target).filter((node) => node instanceof Element && node.textContent?.trim() !== name);
    text.append(...blocks.slice(0, MOST_BLOCKS), blocks.length > MOST_BLOCKS ? "…" : "");
  } else text.append(element("p", {}, ...target.childNodes));
  for (const control of text.querySelectorAll(".screen-only, form, nav, .anchor")) control.remove();
  // Dice roll on the page itself, where there is a tray for them.
  for (const die of text.querySelectorAll("button")) die.replaceWith(element("b", {}, ...die.childNodes));
  for (const node of text.querySelectorAll("[id]")) node.removeAttribute("id");
  box.replaceChildren(...text.childNodes);
}
