// Puts a page's requests to the Go program, which loads on the first tap, and gets whatever a roll turns out to need.

import { element } from "../../../../../internal/web/scripts/element.js";
import { storagePrefix } from "../../../../../internal/web/scripts/place.js";
import { note, recall } from "../../../../../internal/web/scripts/session.js";
import { numeral, say } from "../../../../../internal/web/scripts/words.js";
import { ask, clear, show } from "./tray.js";

/**
 * @typedef {{html: string, text: string, hits: {table: string, row: number, column: number}[], result: object}} Part
 * @typedef {{tray: string, form: string, parts: Part[], needs: string, question: string, faces: number[]}} Answer
 * @typedef {{play(prefix: string, request: string): string | {error: string}}} Core
 */

/** @type {Promise<Core> | undefined} */
let core;

export const isStarted = () => core !== undefined;

export function start() {
  core ??= load();
  return core;
}

/** @returns {Promise<Core>} */
async function load() {
  // Only the words are announced: a count that changes with every chunk would drown them.
  const arrived = element("small", { "aria-hidden": "true" });
  const progress = element("progress", { "aria-label": say("Progress") });
  show([element("p", { class: "row wrap" }, progress, say("Loading the dice…"), arrived)]);
  const loaded = await import("../../../../../internal/web/scripts/program.js")
    .then(({ startProgram }) =>
      startProgram((bytes) => arrived.replaceChildren(say("{size} MB", { size: numeral(bytes / 1e6, 1) }))),
    )
    .catch((error) => {
      core = undefined;
      if (!globalThis.WebAssembly)
        throw new Error(say("The dice need WebAssembly, which this browser has switched off."));
      throw new Error(
        say("The dice could not load ({why}). Check the connection and tap again, or reload.", { why: error.message }),
      );
    });
  clear();
  return /** @type {Core} */ (loaded);
}

function wantsRealDice() {
  try {
    return JSON.parse(localStorage.getItem(`${storagePrefix}settings/only`) ?? "{}").data?.realDice === true;
  } catch {
    return false; // The app reports blocked or damaged storage.
  }
}

const newSeed = () => Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);

/**
 * Taps made while the program loads all count, in order.
 * @param {object} request
 * @param {(address: string) => Promise<object>} [findTable]
 * @param {string[]} needed the tables that it is sure to ask for
 * @returns {Promise<Answer>}
 */
export async function play(request, findTable, needed = []) {
  const program = await start();
  /** @type {{tables: Record<string, unknown>, bonuses: Record<string, string>, faces: number[], entry?: string}} */
  const given = { tables: {}, bonuses: {}, faces: [] };
  const realDice = wantsRealDice();
  for (const table of needed) given.tables[table] = await findTable?.(table);
  for (let seed = newSeed(); ; seed = realDice ? newSeed() : seed) {
    const reply = program.play(storagePrefix, JSON.stringify({ ...request, ...given, seed, realDice }));
    if (typeof reply !== "string") throw new Error(reply.error);
    const answer = /** @type {Answer} */ (JSON.parse(reply));
    Object.assign(given, { faces: answer.faces, entry: undefined });
    if (answer.needs) {
      given.tables[answer.needs] = await findTable?.(answer.needs);
    } else if (answer.question) {
      const { name, value } = await ask(answer.question, recall("bonuses") ?? {});
      if (name) given.bonuses[name] = value;
      else given.entry = value;
      note("bonuses", { ...recall("bonuses"), ...given.bonuses });
    } else {
      return answer;
    }
  }
}
