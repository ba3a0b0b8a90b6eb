import { followHouseRules } from "./house-rules.js";

/** Marks the house rules in force, and makes tables sortable. @param {ParentNode} content a page or a preview */
export function enliven(content) {
  followHouseRules(content);
  for (const table of content.querySelectorAll("table")) {
    if (table.matches("[data-sortable]")) import("./sort.js").then(({ makeSortable }) => makeSortable(table));
  }
}
