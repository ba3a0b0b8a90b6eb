import { element } from "../../../../../internal/web/scripts/element.js";
import { rewordFrame, say } from "../../../../../internal/web/scripts/words.js";
import { followHouseRules } from "./house-rules.js";
import { HEADINGS } from "./pages.js";
import { ROLL_TABLE, tablesUnder } from "./tables.js";

const MOST_AT_ONCE = 40;

/** Marks the house rules in force, makes tables sortable, and offers Roll all. @param {Element} content a page or a preview */
export function enliven(content) {
  rewordFrame(content);
  followHouseRules(content);
  for (const table of content.querySelectorAll("table")) {
    if (table.matches("[data-sortable]")) import("./sort.js").then(({ makeSortable }) => makeSortable(table));
    if (table.matches("[data-compendium]"))
      import("./compendium.js").then(({ makeCompendium }) => makeCompendium(table));
  }
  if (content.querySelector(ROLL_TABLE)) offerRollAll(content);
}

/** @param {Element} content */
function offerRollAll(content) {
  /** @type {Element[]} */
  let inner = [];
  for (const heading of [...content.querySelectorAll(`article :is(${HEADINGS})`)].reverse()) {
    const tables = tablesUnder(heading);
    const isOffered = tables[0] === inner[0] && tables.length === inner.length;
    if (tables.length < 2 || tables.length > MOST_AT_ONCE || isOffered) continue;
    // The tables that come from a game's rules are alternatives, not parts of one thing.
    if (tables.some((table) => table.hasAttribute("data-included"))) continue;
    heading.after(element("button", { type: "button", class: "button roll-all screen-only" }, say("Roll all")));
    inner = tables;
  }
}
