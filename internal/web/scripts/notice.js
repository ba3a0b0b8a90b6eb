// The line at the top of a page, about offline use and updates.

import { element } from "./element.js";
import { note, recall } from "./session.js";
import { say } from "./words.js";

const notice = element("aside", { class: "site-notice", "aria-label": say("Offline use"), "aria-live": "polite" });
document.body.prepend(notice);
// The bars at the top make room for a notice that stays in view.
new ResizeObserver(() => {
  const height = notice.matches(".stays") ? notice.clientHeight : 0;
  const { style } = document.documentElement;
  if (height || style.getPropertyValue("--notice-height")) style.setProperty("--notice-height", `${height}px`);
}).observe(notice);

export const clear = () => notice.replaceChildren();

/** Shows a thin line, which never takes the place of a question. @param {string} text */
export function mention(text) {
  const line = element("small", {}, text);
  if (notice.querySelector(".go")) return line;
  notice.classList.remove("stays");
  notice.replaceChildren(line);
  return line;
}

/** Shows how far storing has come. Only the words are announced. @param {string} words @param {string} figures */
export function count(words, figures) {
  if (notice.firstChild?.firstChild?.textContent !== words)
    mention(words).append(element("span", { "aria-hidden": "true" }));
  notice.querySelector("small > span")?.replaceChildren(figures);
}

/**
 * Shows a message until it is dismissed.
 * @param {string} text
 * @param {object} [options]
 * @param {string} [options.key] names it, so that once dismissed it rests
 * @param {number} [options.minutes] how long it rests, if not as long as the tab lasts
 * @param {boolean} [options.stays] whether it stays in view as the page scrolls
 * @param {[string, () => void]} [options.action] a button's label and what it does
 */
export function tell(text, { key = text, minutes = 1e6, stays = false, action } = {}) {
  if (recall("dismissed")?.[key] > Date.now() || notice.firstChild?.textContent === text) return;
  const dismiss = element("button", { class: "button" }, action ? say("Later") : say("OK"));
  dismiss.onclick = () => {
    clear();
    note("dismissed", { ...recall("dismissed"), [key]: Date.now() + minutes * 60_000 });
  };
  const agree = action && Object.assign(element("button", { class: "button go" }, action[0]), { onclick: action[1] });
  notice.classList.toggle("stays", stays);
  notice.replaceChildren(element("span", {}, text), agree ?? "", dismiss);
}

/** Lets every dismissed message come back. */
export const forgetDismissals = () => note("dismissed", {});
