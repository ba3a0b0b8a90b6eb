// Finds the roll tables of a page, and reads them for the Go program.

import { isRulesPage } from "../../../../../internal/web/scripts/click.js";
import { HEADINGS, sectionOf, targetOf } from "./pages.js";

export const ROLL_TABLE = "[data-roll-table]";
export const ROWS = ":scope > * > li[data-low], :scope > * > * > tbody > [data-low]";

/** The roll tables in a heading's section. @param {Element} heading */
export const tablesUnder = (heading) =>
  sectionOf(heading).flatMap((node) => {
    if (!(node instanceof Element)) return [];
    return node.matches(ROLL_TABLE) ? [node] : [...node.querySelectorAll(ROLL_TABLE)];
  });

/** The part of this page that a link leads into, if it does. @param {string} address @param {Element} from holds the link */
export function pageHere(address, from) {
  const path = from.closest(".reader")?.getAttribute("data-path") ?? location.pathname;
  return from.ownerDocument === document && new URL(address).pathname === path ? from.closest("main") : null;
}

/** The table that a link leads to: itself, or the only one in a section, with at most a paragraph before it.
 * It is the twin of follow in owngame/tables.go. @param {ParentNode} page @param {string} address */
export function tableAt(page, address) {
  const target = targetOf(page, address) ?? page.querySelector("article h1");
  const heading = target?.closest(HEADINGS);
  if (!heading) return target?.closest(ROLL_TABLE) ?? undefined;
  const [table, another] = tablesUnder(heading);
  const opening = sectionOf(heading).filter((node) => node instanceof Element && !node.matches(".roll-all"));
  return !another && opening.slice(0, 2).includes(table) ? table : undefined;
}

/** A table as rolltable.Table has it. It is the twin of readTable in owngame/tables.go.
 * @param {Element} figure @param {(table: Element) => string} keyOf names a table that is at hand */
export function read(figure, keyOf) {
  /** @param {Element} row */
  const cells = (row) => {
    if (row.matches("li")) return [{}, cell(row, keyOf)];
    return [...row.querySelectorAll(":scope > :not([data-chance])")].map((source) => cell(source, keyOf));
  };
  const others = [...(figure.closest("article")?.querySelectorAll(ROLL_TABLE) ?? [])].filter((one) => one !== figure);
  const buttons = [...figure.querySelectorAll(":scope > figcaption > [data-roll]")];
  const dice = buttons.flatMap((button) => {
    const labels = button.getAttribute("data-label")?.split("; ") ?? [];
    const exprs = button.getAttribute("data-roll")?.split("; ") ?? [];
    const bonuses = button.getAttribute("data-bonus")?.split("; ") ?? [];
    return exprs.map((expr, i) => ({ expr, label: labels[i] ?? expr, bonus: bonuses[i] }));
  });
  const head = figure.querySelector(":scope > * > * > thead > tr");
  return {
    caption: figure.getAttribute("data-title"),
    dice,
    together: dice.length > buttons.length,
    columns: head?.hasAttribute("data-low") ? totals(head) : undefined,
    head: head ? cells(head) : [],
    rows: [...figure.querySelectorAll(ROWS)].map((row) => {
      const die = row.getAttribute("data-die");
      return { totals: totals(row), cells: cells(row), die: { label: die, expr: die }, sub: row.matches("[data-sub]") };
    }),
    names: others.map((other) => ({ text: other.getAttribute("data-title"), table: keyOf(other) })),
  };
}

/** @param {Element} row */
function totals(row) {
  const [lows, highs] = ["data-low", "data-high"].map((name) => row.getAttribute(name)?.split(" ").map(Number) ?? []);
  return lows.map((low, i) => ({ low, high: highs[i] }));
}

/** @param {Element} source @param {(table: Element) => string} keyOf */
function cell(source, keyOf) {
  const marked = [...source.querySelectorAll("button[data-roll], a[href]:not([role])")].map((mark) => {
    const text = words(mark);
    if (!(mark instanceof HTMLAnchorElement)) return { text, dice: mark.getAttribute("data-roll") };
    if (!isRulesPage(mark)) return { text };
    const page = pageHere(mark.href, mark);
    const table = page && tableAt(page, mark.href);
    return { text, table: table ? keyOf(table) : mark.href, column: columnOf(mark) };
  });
  return { text: words(source), marked };
}

/** The one column that a dice span takes. @param {Element} link */
export const columnOf = (link) => link.closest(".roll-on")?.getAttribute("data-column") ?? "";

/** A fetched page is not laid out, so innerText would run the lines of a cell together. @param {Node} node */
function words(node) {
  /** @type {(node: Node) => string} */
  const text = (node) => {
    if (!(node instanceof Element)) return node.textContent ?? "";
    const inner = node.getAttribute("alt") ?? Array.from(node.childNodes, text).join("");
    return node.matches("br, p, li, div, sup") ? ` ${inner} ` : inner;
  };
  return text(node).replace(/\s+/g, " ").trim();
}
