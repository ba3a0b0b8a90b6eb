// Rolls on one table, or on all of a section's as one result.

import { tellHeight } from "../../../../../internal/web/scripts/dock.js";
import { element } from "../../../../../internal/web/scripts/element.js";
import { say } from "../../../../../internal/web/scripts/words.js";
import { play } from "./engine.js";
import { markCurrent } from "./house-rules.js";
import { fetchPage, unfold } from "./pages.js";
import { pageHere, ROWS, read, tableAt } from "./tables.js";
import { parse, show, showFault } from "./tray.js";

/**
 * @typedef {{table: Element | string, die?: number, column?: string}} Wanted a table of this page, or the address of a link
 * @typedef {import("./engine.js").Part} Part
 */

/** Rolls for one result, whose parts may be rolled again later. @param {Element} from the control */
function newRoller(from) {
  /** A table that is at hand goes by a number, and any other by its link. @type {Map<string, Element | undefined>} */
  const tables = new Map();
  /** @type {Map<Element, string>} */
  const keys = new Map();
  /** @param {Element} table */
  const keyOf = (table) => {
    const key = keys.get(table) ?? String(keys.size);
    keys.set(table, key);
    tables.set(key, table);
    return key;
  };
  /** @param {string} key */
  const find = async (key) => {
    if (!tables.has(key)) {
      // A link that cannot be followed now is still there in the row.
      const page = pageHere(key, from) ?? (await fetchPage(key).catch(() => undefined));
      tables.set(key, page && tableAt(page, key));
    }
    const table = tables.get(key);
    return table ? read(table, keyOf) : {};
  };
  /** Rolls, and marks the rows. @param {Wanted[]} wanted @param {object} request */
  return async (wanted, request) => {
    const parts = wanted.map((one) => ({ ...one, table: one.table instanceof Element ? keyOf(one.table) : one.table }));
    const answer = await play(
      { ...request, parts },
      find,
      parts.map(({ table }) => table),
    );
    for (const { table, row, column } of answer.parts.flatMap((part) => part.hits)) {
      const rows = [...(tables.get(table)?.querySelectorAll(ROWS) ?? [])];
      markCurrent(rows, rows[row]);
      tables.get(table)?.querySelector(".hit")?.classList.remove("hit");
      if (column >= 0) rows[row]?.children[column + 1].classList.add("hit");
    }
    return answer.parts;
  };
}

/** Rolls and shows the result. @param {Wanted[]} wanted @param {Element} from @param {boolean} all */
async function rollAndShow(wanted, from, all) {
  const roll = newRoller(from);
  const parts = await roll(wanted, { all });
  const draw = () => {
    const content = all ? [copier(parts.map(({ text }) => text).join("\n")), ...parts.map(view)] : parts.map(view);
    return show(content, all || parts[0].hits.length > 1);
  };
  /** @param {Part} part @param {number} i */
  const view = ({ html }, i) => {
    const holder = element("div", { "data-part": `${i}` }, parse(html));
    for (const button of holder.querySelectorAll("[data-again]")) {
      button.addEventListener("click", () => again(i, Number(button.getAttribute("data-again"))).catch(showFault));
    }
    return holder;
  };
  /** @param {number} i @param {number} part */
  const again = async (i, part) => {
    const scroll = document.querySelector(".reference .notice")?.scrollTop ?? 0;
    [parts[i]] = await roll([], { all, earlier: parts[i].result, again: part });
    const holder = draw();
    holder.parentElement?.scrollTo(0, scroll);
    const button = holder.querySelector(`[data-part="${i}"] [data-again="${part}"]`);
    if (button instanceof HTMLElement) button.focus({ preventScroll: true });
  };
  return draw();
}

/** @param {Wanted} wanted @param {Element} from */
export async function rollOne(wanted, from) {
  const dock = (await rollAndShow([wanted], from, false)).closest(".dock");
  const row = wanted.table instanceof Element && wanted.table.querySelector("[aria-current]");
  if (!row || !dock) return;
  unfold(row);
  // The dock has just grown by the tray. A later scroll would move the page under the next tap.
  tellHeight(dock);
  (row.querySelector(".hit") ?? row).scrollIntoView({ block: "nearest" });
}

/** @param {Element[]} tables @param {Element} from */
export async function rollAll(tables, from) {
  const wanted = tables.map((table) => ({ table }));
  await rollAndShow(wanted, from, true);
}

/** @param {string} text */
function copier(text) {
  const button = element("button", { type: "button", class: "button" }, say("Copy"));
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(text);
      button.textContent = say("Copied");
    } catch {
      // Plain http has no clipboard, so the text is left selected.
      const box = element("textarea", { readonly: "", "aria-label": say("Text to copy") }, text);
      button.replaceWith(box);
      box.select();
    }
  });
  return button;
}
