// Shows on a reference page the house rules that the app has saved.

import { element } from "../../../../../internal/web/scripts/element.js";
import { storagePrefix } from "../../../../../internal/web/scripts/place.js";

/**
 * Returns by ruling the options that a game's current campaign has chosen. Blocked or damaged storage plays the defaults.
 * @param {string} game
 * @returns {Record<string, string>}
 */
export function houseRules(game) {
  try {
    const read = (/** @type {string} */ key) => JSON.parse(localStorage.getItem(storagePrefix + key) ?? "{}");
    /** @type {string[]} each "GAME/CAMPAIGN" */
    const inHand = read("settings/only").data?.inHand ?? [];
    const campaign = inHand.find((held) => held.startsWith(`${game}/`))?.slice(game.length + 1) ?? game;
    // The first release's campaign has its game's id.
    const { version, data } = read(`${game}.house-rules/${campaign === game ? "only" : campaign}`);
    const readable = version <= SAVE_FORMAT && Object.values(data).every((option) => typeof option === "string");
    return readable ? data : {};
  } catch {
    return {};
  }
}

/** @param {HTMLElement} form a calculator */
export const gameOf = (form) => form.dataset.calculator?.split("/")[0] ?? "";

/** The house rules that each calculator's result was worked out under. @type {WeakMap<Element, string>} */
const workedUnder = new WeakMap();

/** @param {HTMLElement} form a calculator that has just been worked out */
export function noteWorkedOut(form) {
  workedUnder.set(form, JSON.stringify(houseRules(gameOf(form))));
}

/** @param {HTMLElement} form whether a calculator shows a result for other house rules */
export const isStale = (form) => (workedUnder.get(form) ?? "{}") !== JSON.stringify(houseRules(gameOf(form)));

/** Marks each option in force, and withdraws results that no longer hold. @param {ParentNode} content */
export function followHouseRules(content) {
  for (const list of content.querySelectorAll(":is(ul, ol):has(> [data-option])")) {
    const options = [...list.querySelectorAll("li")].filter(({ dataset }) => dataset.option);
    const chosen = options.find(
      ({ dataset: { game = "", ruling = "", option } }) => houseRules(game)[ruling] === option,
    );
    markCurrent(options, chosen ?? options[0]);
  }
  for (const form of content.querySelectorAll(":is(.reference, .preview) form")) {
    if (!(form instanceof HTMLElement) || !form.dataset.calculator || !isStale(form)) continue;
    form.querySelector("[type=submit] small")?.remove();
    form
      .querySelector(".calculator-result")
      ?.replaceChildren(element("small", {}, "Tap here to work this out under your house rules."));
    workedUnder.set(form, "withdrawn");
  }
}

/**
 * @param {Element[]} all
 * @param {Element | undefined} current
 */
export function markCurrent(all, current) {
  for (const one of all) one.removeAttribute("aria-current");
  current?.setAttribute("aria-current", "true");
}
