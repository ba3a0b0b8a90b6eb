// Sorts a table by any column, and filters its rows as one types.

import { element } from "../../../../../internal/web/scripts/element.js";
import { say } from "../../../../../internal/web/scripts/words.js";
import { foldWords } from "../../../search/scripts/words.js";

const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });
const FEWEST_TO_FILTER = 6;

/** @param {HTMLTableElement} table */
export function makeSortable(table) {
  const body = table.tBodies[0];
  const rows = [...body.rows];
  const headers = [...(table.tHead?.rows[0].cells ?? [])];
  for (const header of headers) {
    if (!header.textContent?.trim() || header.querySelector("a, button")) continue;
    const button = element("button", { type: "button", class: "sort" }, ...header.childNodes);
    header.append(button);
    // Taps go up, down, and back to the book's own order.
    button.addEventListener("click", () => {
      const was = header.getAttribute("aria-sort");
      for (const other of headers) other.removeAttribute("aria-sort");
      if (was === "descending") return body.append(...rows);
      header.setAttribute("aria-sort", was ? "descending" : "ascending");
      body.append(...sorted(rows, header.cellIndex, was ? -1 : 1));
    });
  }
  const menus = headers.filter((header) => table.dataset.filters?.split("|").includes(header.textContent ?? ""));
  if (rows.length >= FEWEST_TO_FILTER) (table.closest(".scroll") ?? table).before(filter(rows, menus));
}

/** Numbers come before words, and empty cells last, in either direction.
 * @param {HTMLTableRowElement[]} rows @param {number} column @param {number} direction */
export function sorted(rows, column, direction) {
  const keyed = rows.map((row) => {
    const text = row.cells[column]?.textContent?.trim() ?? "";
    const value = amount(row.cells[column]?.dataset?.number ?? text);
    return { row, text, value, group: Number.isNaN(value) ? (/[\p{L}\p{N}]/u.test(text) ? 1 : 2) : 0 };
  });
  keyed.sort((a, b) => a.group - b.group || direction * (a.value - b.value || collator.compare(a.text, b.text)));
  return keyed.map(({ row }) => row);
}

/** The number that a cell starts with: "1,200 gp", "−2", "1/4", or the mean of "2d6+1". @param {string} text */
function amount(text) {
  const plain = text.replace(/(\d)[,\s](?=\d{3}\b)/g, "$1").replace(/[\p{Pd}−]/gu, "-");
  const dice = /^(?=\d+d|\d*[dkw]\d)(\d*)[dkw](\d*)(?:\s*([+-])\s*(\d+))?(?!\p{L})/iu.exec(plain);
  if (dice) {
    const [, count, sides, sign = "+", bonus = "0"] = dice;
    return (Number(count || 1) * (Number(sides || 6) + 1)) / 2 + Number(sign + bonus);
  }
  const [, number, divisor = "1"] = /^[\p{Sc}×]?([+-]?\d*\.?\d+)(?:\/(\d)(?!\d))?/u.exec(plain) ?? [];
  return Number(number) / Number(divisor);
}

/** Chooses rows by one column: by a value of words, or by a ceiling on numbers.
 * @param {HTMLTableRowElement[]} rows @param {HTMLTableCellElement} header */
function columnMenu(rows, header) {
  const cells = rows.map((row) => row.cells[header.cellIndex].textContent ?? "");
  const values = [...new Set(cells)];
  const isNumeric = values.every((value) => !Number.isNaN(amount(value)));
  if (isNumeric) values.sort(collator.compare);
  const name = header.textContent ?? "";
  const options = values.map((value) =>
    element("option", { value }, isNumeric ? say("Up to {number}", { number: value }) : value),
  );
  const select = element(
    "select",
    { "aria-label": name },
    element("option", { value: "" }, `${name}: any`),
    ...options,
  );
  /** @param {number} row */
  const allows = (row) =>
    !select.value || (isNumeric ? amount(cells[row]) <= amount(select.value) : cells[row] === select.value);
  return { select, allows };
}

/** @param {HTMLTableRowElement[]} rows @param {HTMLTableCellElement[]} headers those that get a menu */
function filter(rows, headers) {
  const input = element("input", { type: "search", "aria-label": say("Filter rows"), placeholder: say("Filter rows") });
  const menus = headers.map((header) => columnMenu(rows, header));
  const count = element("small", { "aria-live": "polite" });
  const texts = rows.map((row) =>
    Array.from(row.cells, (cell) => foldWords(cell.textContent ?? "").join("")).join(" "),
  );
  const selects = menus.map(({ select }) => select);
  const bar = element("div", { class: "table-filter row screen-only" }, ...selects, input, count);
  bar.addEventListener("input", () => {
    const words = foldWords(input.value);
    for (const [i, row] of rows.entries())
      row.hidden = !words.every((word) => texts[i].includes(word)) || !menus.every(({ allows }) => allows(i));
    const isFiltered = words.length > 0 || selects.some((select) => select.value);
    count.textContent = isFiltered
      ? say("{shown} of {all}", { shown: rows.filter((row) => !row.hidden).length, all: rows.length })
      : "";
  });
  return bar;
}
