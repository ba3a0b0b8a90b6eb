// Rolls on one table, or on all of a section's as one result.

import { tellHeight } from "../../../../../internal/scripts/dock.js";
import { element } from "../../../../../internal/scripts/element.js";
import { play } from "./engine.js";
import { markCurrent } from "./house-rules.js";
import { unfold } from "./pages.js";
import { linkedTable, ROLL_TABLE, ROWS, read } from "./tables.js";
import { parse, show, showFault } from "./tray.js";

/** @typedef {{table: Element | string, die?: number}} Wanted a table of this page, or the address of a link */

/** Rolls, and marks the rows. @param {Wanted[]} wanted @param {Element} from the control @param {boolean} brief */
async function roll(wanted, from, brief) {
  const here = [...(from.closest("article")?.querySelectorAll(ROLL_TABLE) ?? [])];
  /** A table of this page goes by its number. @type {Map<string, Element | undefined>} */
  const tables = new Map(here.map((table, i) => [String(i), table]));
  const titles = here.map((table) => table.getAttribute("data-title"));
  const request = {
    brief,
    parts: wanted.map(({ table, die }) => ({
      table: table instanceof Element ? `${here.indexOf(table)}` : table,
      die,
    })),
    names: titles.flatMap((text, i) =>
      titles.indexOf(text) === titles.lastIndexOf(text) ? { text, table: `${i}` } : [],
    ),
  };
  const { parts } = await play(request, async (address) => {
    // A link that cannot be followed now is still there in the row.
    if (!tables.has(address)) tables.set(address, await linkedTable(address, from).catch(() => undefined));
    const table = tables.get(address);
    return table ? read(table) : {};
  });
  for (const { table, row, column } of parts.flatMap((part) => part.hits)) {
    const rows = [...(tables.get(table)?.querySelectorAll(ROWS) ?? [])];
    markCurrent(rows, rows[row]);
    tables.get(table)?.querySelector(".hit")?.classList.remove("hit");
    if (column >= 0) rows[row]?.children[column + 1].classList.add("hit");
  }
  return parts;
}

/** @param {Wanted} wanted @param {Element} from */
export async function rollOne(wanted, from) {
  const [{ html, hits }] = await roll([wanted], from, false);
  const dock = show([parse(html)], hits.length > 1).closest(".dock");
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
  const parts = await roll(wanted, from, true);
  const draw = () => show([copier(parts.map(({ text }) => text).join("\n")), ...parts.map(line)], true);
  /** @param {import("./engine.js").Part} part @param {number} i */
  const line = ({ html }, i) => {
    const label = `Again: ${tables[i].getAttribute("data-title")}`;
    const again = element("button", { type: "button", class: "button icon", "aria-label": label, title: label }, "↻");
    again.addEventListener("click", () => reroll(i).catch(showFault));
    return element("div", { class: "row part" }, parse(html), again);
  };
  /** @param {number} i */
  const reroll = async (i) => {
    const scroll = document.querySelector(".reference .notice")?.scrollTop ?? 0;
    [parts[i]] = await roll([wanted[i]], from, true);
    const holder = draw();
    holder.parentElement?.scrollTo(0, scroll);
    holder.children[i + 1].querySelector("button")?.focus({ preventScroll: true });
  };
  draw();
}

/** @param {string} text */
function copier(text) {
  const button = element("button", { type: "button", class: "button" }, "Copy");
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(text);
      button.textContent = "Copied";
    } catch {
      // Plain http has no clipboard, so the text is left selected.
      const box = element("textarea", { readonly: "", "aria-label": "Text to copy" }, text);
      button.replaceWith(box);
      box.select();
    }
  });
  return button;
}
