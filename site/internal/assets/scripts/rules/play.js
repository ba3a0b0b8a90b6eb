// Makes a page's dice, roll tables and calculators play.

import { followed } from "../../../../../internal/web/scripts/click.js";
import { element } from "../../../../../internal/web/scripts/element.js";
import { enlist } from "../../../../../internal/web/scripts/enlisting.js";
import { root } from "../../../../../internal/web/scripts/place.js";
import { say } from "../../../../../internal/web/scripts/words.js";
import { isStarted, play, start } from "./engine.js";
import { followHouseRules, gameOf, houseRules, isStale, noteWorkedOut } from "./house-rules.js";
import { rollAll, rollOne } from "./roll-tables.js";
import { columnOf, ROLL_TABLE, tablesUnder } from "./tables.js";
import { parse, show, showFault } from "./tray.js";

/** The app's own screens have dice and calculators too. */
const RULES = ":is(.reference, .preview)";

/** @param {string} html */
const showResult = (html) => html && show([parse(html)]);

/** @param {HTMLElement} button */
async function roll(button) {
  const heading = button.matches(".roll-all") && button.previousElementSibling;
  if (heading) return rollAll(tablesUnder(heading), button);
  // A die in one of a table's cells is a plain roll.
  const table = button.matches("figcaption > *") && button.closest(ROLL_TABLE);
  if (!table) return showResult((await play({ roll: button.dataset.roll })).tray);
  return rollOne({ table, die: [...table.querySelectorAll("figcaption > [data-roll]")].indexOf(button) }, button);
}

/**
 * @param {HTMLFormElement} form
 * @param {string} button the value of the one pressed, if any
 */
async function calculate(form, button = "") {
  const house = houseRules(gameOf(form));
  // Starting the program first means that the fields are read as they are once it is there.
  const [{ patch }] = await Promise.all([import("../../../../../internal/web/scripts/patch.js"), start()]);
  const fields = Object.fromEntries(new FormData(form));
  const answer = await play({ calculator: form.dataset.calculator, fields, button, house });
  patch(form, parse(answer.form).firstElementChild?.innerHTML ?? "", () => false);
  noteWorkedOut(form);
  showResult(answer.tray);
}

/** @param {Event} event */
async function onCalculator(event) {
  const target = /** @type {Element} */ (event.target);
  const form = target.closest(`${RULES} form[data-calculator]`);
  if (!(form instanceof HTMLFormElement)) return;
  const button = target.closest("button");
  if (event.type === "submit") {
    event.preventDefault();
    await calculate(form, "roll");
  } else if (event.type === "click" && button?.type === "button") await calculate(form, button.value);
  else if (event.type === "input" || !isStarted() || isStale(form)) await calculate(form);
}

/** @param {HTMLElement} button */
async function addFoe({ dataset }) {
  enlist(dataset.foe ?? "");
  dataset.count = `${Number(dataset.count ?? 0) + 1}`;
  const added = say("{name} joins the fight", {
    name: `${dataset.name}${dataset.count === "1" ? "" : ` ×${dataset.count}`}`,
  });
  show([element("b", {}, added), element("a", { class: "button", href: `${root}#/fight` }, say("Open the fight"))]);
}

for (const type of ["click", "input", "submit"]) {
  document.addEventListener(type, (event) => onCalculator(event).catch(showFault));
}
document.addEventListener("click", (event) => {
  const button = /** @type {Element} */ (event.target).closest(`${RULES} button:is([data-roll], .roll-all)`);
  if (button instanceof HTMLElement) roll(button).catch(showFault);
  const foe = /** @type {Element} */ (event.target).closest("button[data-foe]");
  if (foe instanceof HTMLElement) addFoe(foe).catch(showFault);
  const add = /** @type {Element} */ (event.target).closest("button[data-add]");
  if (add instanceof HTMLElement) location.assign(`${root}${add.dataset.add}`);
  const link = followed(event);
  if (!link?.closest(".roll-on")) return;
  event.preventDefault();
  rollOne({ table: link.href, column: columnOf(link) }, link).catch(showFault);
});
// The app may have changed the house rules, in another tab or before Back was pressed.
for (const type of ["storage", "pageshow"]) addEventListener(type, () => followHouseRules(document));
