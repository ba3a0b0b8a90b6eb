// What the codes that the scanner sees amount to.

import { say } from "../../internal/web/scripts/words.js";

/**
 * @typedef {{address?: string, answer?: string, say?: string}} Reading
 */

/** Returns a function that takes each code's text. It gathers a loop's parts, in any order. */
export function codeReader() {
  /** @type {Map<string, Map<number, string>>} */
  const loops = new Map();
  /** @param {string} text @returns {Reading} */
  return (text) => {
    const address = text.match(/#\/(receive|join)\/\w+$/)?.[0];
    if (address) return { address };
    if (/^[A-Z2-7]{40,}$/.test(text)) return { answer: text };
    const [, loop = "", place, count, letters = ""] = text.match(/#\/part\/(\w+-([1-9]\d?)-([1-9]\d?))-(\w+)$/) ?? [];
    if (!loop || Number(place) > Number(count)) return { say: say("That code is not one of this app's.") };
    const name = `${loop.split("-")[0]} ${count}`;
    const parts = (loops.get(name) ?? new Map()).set(Number(place), letters);
    loops.set(name, parts);
    if (parts.size < Number(count))
      return { say: say("{read} of {all} codes read. Hold still.", { read: parts.size, all: count }) };
    return { address: `#/receive/${Array.from(parts.keys(), (_, i) => parts.get(i + 1)).join("")}` };
  };
}
