// Searches, filters and sorts a compendium's table, and keeps all three in the address.

import { element } from "../../../../../internal/web/scripts/element.js";
import { say } from "../../../../../internal/web/scripts/words.js";
import { foldWords } from "../../../search/scripts/words.js";
import { sorted } from "./sort.js";

// Laying out rows is the slow part, so a key shows a screenful, and the rest follow once the typing pauses.
const AT_ONCE = 20;
const AFTER_A_PAUSE = 400;
const PAUSE_MS = 250;
const MOST_IN_MENU = 60;
const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });
const fold = (/** @type {string} */ text) => foldWords(text).join("");

/** @param {HTMLTableElement} table */
export function makeCompendium(table) {
  const body = table.tBodies[0];
  const rows = [...body.rows];
  const headers = [...(table.tHead?.rows[0].cells ?? [])];
  const texts = new Map(rows.map((row) => [row, Array.from(row.cells, (cell) => fold(cell.textContent)).join(" ")]));
  const query = new URLSearchParams(location.search);
  const search = element("input", {
    type: "search",
    "aria-label": say("Filter rows"),
    placeholder: say("Search these entries"),
  });
  const count = element("small", { "aria-live": "polite" });
  const more = element("button", { type: "button", class: "button", hidden: "" }, say("Show all"));
  const filters = headers.slice(1).map((header) => columnFilter(header, rows));
  const boxes = new Map([["q", search], ...filters.map(({ name, box }) => /** @type {const} */ ([name, box]))]);
  let [ordered, found, timer] = [rows, rows, 0];

  const showUpTo = (/** @type {number} */ most) => {
    body.append(...found.slice(body.rows.length, most));
    more.hidden = most >= found.length;
  };
  const remember = () => history.replaceState(history.state, "", query.size > 0 ? `?${query}` : location.pathname);
  const filter = (/** @type {number} */ first) => {
    const words = foldWords(search.value);
    const active = filters.filter(({ box }) => box.value !== "");
    found = ordered.filter(
      (row) => words.every((word) => texts.get(row)?.includes(word)) && active.every(({ passes }) => passes(row)),
    );
    count.textContent = say("{shown} of {all}", { shown: found.length, all: rows.length });
    body.replaceChildren(...found.slice(0, first));
    clearTimeout(timer);
    timer = window.setTimeout(() => showUpTo(AFTER_A_PAUSE), found.length > AFTER_A_PAUSE ? PAUSE_MS : PAUSE_MS / 5);
  };
  const sort = () => {
    const by = query.get("sort") ?? "";
    const direction = by.startsWith("-") ? -1 : 1;
    const header = headers.find(({ dataset }) => dataset.field === by.replace(/^-/, ""));
    for (const other of headers) other.removeAttribute("aria-sort");
    header?.setAttribute("aria-sort", direction < 0 ? "descending" : "ascending");
    ordered = header ? sorted(rows, header.cellIndex, direction) : rows;
  };

  for (const [name, box] of boxes) {
    // An address that someone has typed may have a value in another letter case.
    const given = query.get(name) ?? "";
    const options = box instanceof HTMLSelectElement ? [...box.options] : [];
    box.value = options.find(({ value }) => value.toLowerCase() === given.toLowerCase())?.value ?? given;
    box.addEventListener("input", () => {
      if (box.value) query.set(name, box.value);
      else query.delete(name);
      remember();
      filter(box instanceof HTMLSelectElement ? AFTER_A_PAUSE : AT_ONCE);
    });
  }
  for (const header of headers) {
    const button = element("button", { type: "button", class: "sort" }, ...header.childNodes);
    header.append(button);
    // Taps go up, down, and back to the book's own order.
    button.addEventListener("click", () => {
      const was = header.getAttribute("aria-sort");
      if (was === "descending") query.delete("sort");
      else query.set("sort", `${was ? "-" : ""}${header.dataset.field}`);
      remember();
      sort();
      filter(AFTER_A_PAUSE);
    });
  }
  more.addEventListener("click", () => showUpTo(found.length));
  const facets = filters.map(({ box }) => element("div", { class: "facet" }, box));
  const tools = [
    element("div", { class: "table-filter row" }, search, count),
    element("div", { class: "facets" }, ...facets),
  ];
  table.closest("figure")?.before(element("div", { class: "stack screen-only" }, ...tools));
  table.closest("figure")?.after(more);
  addEventListener("beforeprint", () => showUpTo(found.length));
  // Until now, tables.css has kept the later rows from being laid out.
  table.classList.add("ready");
  if (query.size === 0 && rows.length <= AFTER_A_PAUSE) return;
  sort();
  filter(AFTER_A_PAUSE);
}

/** A menu of a column's values, or where those are many, a box to type in.
 * @param {HTMLTableCellElement} header @param {HTMLTableRowElement[]} rows */
function columnFilter(header, rows) {
  const { field = "", kind } = header.dataset;
  const label = header.textContent;
  const cells = new Map(
    rows.map((row) => {
      const text = row.cells[header.cellIndex].textContent;
      return [row, kind === "tags" ? text.split(", ") : [text]];
    }),
  );
  // A book may write "Evocation" on one page and "evocation" on the next.
  const spellings = new Map([...cells.values()].flat().map((value) => [value.toLowerCase(), value]));
  const values = [...spellings.values()].filter((value) => value !== "");
  const isMenu = values.length <= MOST_IN_MENU;
  const option = (/** @type {string} */ value) =>
    element("option", { value }, kind === "number" ? `${label} ${value}` : value);
  const options = isMenu ? values.sort(collator.compare).map(option) : [];
  const box = isMenu
    ? element("select", { "aria-label": label }, element("option", { value: "" }, label), ...options)
    : element("input", { type: "text", size: "10", "aria-label": label, placeholder: label });
  const matches = (/** @type {string} */ value) => {
    const [held, sought] = [value.toLowerCase(), box.value.toLowerCase()];
    return isMenu || kind === "number" ? held === sought.trim() : held.includes(sought);
  };
  const passes = (/** @type {HTMLTableRowElement} */ row) => cells.get(row)?.some(matches);
  // The search and the order have these two names already.
  return { name: field === "q" || field === "sort" ? `.${field}` : field, box, passes };
}
