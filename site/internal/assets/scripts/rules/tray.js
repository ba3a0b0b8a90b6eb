// Shows a page's latest result above the tabs.

import { element } from "../../../../../internal/web/scripts/element.js";
import { say } from "../../../../../internal/web/scripts/words.js";

const tray = () => document.querySelector(".reference .tray");

export const clear = () => tray()?.replaceChildren();

/** @param {string} html */
export const parse = (html) => document.createRange().createContextualFragment(html);

/** Returns the element that holds the content. @param {Node[]} content @param {boolean} tall */
export function show(content, tall = false) {
  const dismiss = element("button", { type: "button", class: "button icon", "aria-label": say("Dismiss") }, "✕");
  dismiss.addEventListener("click", clear);
  const holder = element("div", { class: "grow stack" }, ...content);
  tray()?.replaceChildren(
    element("div", { class: `card on notice${tall ? " tall" : ""}`, tabindex: "0" }, holder, dismiss),
  );
  return holder;
}

/** @param {Error} error */
export function showFault({ message }) {
  show([element("b", { class: "bad", role: "alert" }, message[0].toUpperCase() + message.slice(1))]);
}

/**
 * Shows a question, and waits for a key or a form to answer it. If it is dismissed, nothing follows.
 * @param {string} html
 * @param {Record<string, string>} earlier what its field held last time, by name
 * @returns {Promise<{name: string, value: string}>}
 */
export function ask(html, earlier) {
  const holder = show([parse(html)], true);
  const field = holder.querySelector("input");
  if (field) field.value = earlier[field.name] ?? "";
  (field ?? holder.querySelector("button"))?.focus({ preventScroll: true });
  field?.select();
  return new Promise((resolve) => {
    holder.addEventListener(
      "click",
      ({ target }) => target instanceof HTMLButtonElement && target.value && resolve(target),
    );
    holder.addEventListener("submit", (event) => {
      event.preventDefault();
      if (field) resolve(field);
    });
  }).finally(() => {
    // The next question may have to wait for a table, and a key of this one must not seem to answer it.
    holder.inert = true;
  });
}
