// Runs the Go programs. The generator adds Go's own loader to this file, and a page has only one copy of it.

import { download } from "./download.js";
import { get } from "./get.js";
import { chosenLanguage, loadLanguage } from "./language.js";

/**
 * @typedef {{env: object, importObject: WebAssembly.Imports, run(instance: WebAssembly.Instance): Promise<void>}} Runtime
 * @typedef {object} Globals
 * @property {new () => Runtime} Go
 * @property {Record<"describe" | "speak", (text: string) => {error: string} | null>} [tableside] what a program offers as it starts
 * @property {(area: Storage, prefix: string, length: number) => string} listStorage is called by wasm/storage.go
 * @property {import("./download.js").Download} [downloading] begun by the app's page, before any file has arrived
 */

const globals = /** @type {Globals} */ (/** @type {unknown} */ (globalThis));
/** @type {Promise<unknown> | undefined} */
let running;
/** @type {Promise<unknown>} */
let speaking = Promise.resolve();

// A line for each key, with the start of its text: one string crosses into Go far faster than many.
globals.listStorage = (area, prefix, length) =>
  Object.keys(area)
    .filter((key) => key.startsWith(prefix))
    .map((key) => `${key.slice(prefix.length)}\t${area.getItem(key)?.slice(0, length).replaceAll("\n", " ")}\n`)
    .join("");

/**
 * Starts the program of the app, and of pages that roll dice, once. It returns the functions that the program offers.
 * After a failure it can be called again.
 * @param {(bytes: number) => void} onProgress told how much has arrived, uncompressed
 */
export function startProgram(onProgress) {
  globals.downloading ??= download(import.meta.url);
  globals.downloading.onProgress = onProgress;
  running ??= run(globals.downloading).catch((error) => {
    running = globals.downloading = undefined;
    throw error;
  });
  return running;
}

/** @param {import("./download.js").Download} job */
async function run(job) {
  // A language that cannot be had leaves the site's own, or else English.
  const catalogue = loadLanguage(chosenLanguage()).catch(() => loadLanguage("").catch(() => ""));
  const [compiled, game] = await job.done;
  const program = await launch(compiled);
  const fault = program.describe(game) ?? program.speak(await catalogue);
  if (fault) throw new Error(fault.error);
  return program;
}

/** Has the running program speak another language. @param {string} tag "" for the site's own */
export async function speak(tag) {
  const program = /** @type {Globals["tableside"]} */ (await running);
  // One at a time, so that the last choice wins however long each takes to arrive.
  const loaded = speaking.then(async () => program?.speak(await loadLanguage(tag)));
  speaking = loaded.catch(() => {});
  await loaded;
}

/** @param {WebAssembly.Module} compiled */
async function launch(compiled) {
  const go = new globals.Go();
  // Collecting less often keeps most taps clear of a collection, for a few megabytes.
  go.env = { GOGC: "400" };
  void go.run(await WebAssembly.instantiate(compiled, go.importObject));
  const offered = globals.tableside;
  globals.tableside = undefined;
  if (!offered) throw new Error("the program stopped as it started");
  return offered;
}

/**
 * Starts another program beside the running app, and returns the functions that it offers.
 * @param {string} name
 * @returns {Promise<unknown>}
 */
export async function startOnDemand(name) {
  const file = await get(name, import.meta.url);
  return launch(await WebAssembly.compile(await file.arrayBuffer()));
}
