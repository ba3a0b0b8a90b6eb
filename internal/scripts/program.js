// The Go programs. That of the app, and of pages that roll dice, starts to arrive as soon as this
// module runs, so the module imports nothing that it would have to wait for.

/**
 * @typedef {{env: object, importObject: WebAssembly.Imports, run(instance: WebAssembly.Instance): Promise<void>}} Runtime
 * @typedef {{Go: new () => Runtime, tableside?: {describe(game: string): {error: string} | null}}} Globals
 */

/** @type {(bytes: number) => void} */
let tellProgress = () => {};
/** @type {Promise<[WebAssembly.Module, string, unknown]> | undefined} */
let compiling = compile();
compiling.catch(() => {}); // startProgram reports it

async function compile() {
  const loader = new URL("wasm_exec.js", import.meta.url).href;
  return Promise.all([download(), get("game.json").then((game) => game.text()), import(loader)]);
}

/** @param {string} name */
async function get(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name}: the server answered ${response.status}`);
  return response;
}

/** @returns {Promise<WebAssembly.Module>} */
function download() {
  return new Promise((resolve, reject) => {
    const worker = new Worker(new URL("compiler.js", import.meta.url));
    worker.onerror = () => reject(new Error("compiler.js could not be loaded"));
    worker.onmessage = ({ data }) => {
      if (typeof data === "number") return tellProgress(data);
      worker.terminate();
      if (typeof data === "string") reject(new Error(data));
      else resolve(data);
    };
  });
}

/** @type {Promise<unknown> | undefined} */
let running;

/**
 * Starts the program, once, and returns the functions that it offers. After a failure it can be called again.
 * @param {(bytes: number) => void} onProgress told how much has arrived, uncompressed
 */
export function startProgram(onProgress) {
  tellProgress = onProgress;
  running ??= run().catch((error) => {
    running = undefined;
    throw error;
  });
  return running;
}

async function run() {
  const module = compiling ?? compile();
  compiling = undefined;
  const [compiled, game] = await module;
  const program = await launch(compiled);
  const fault = program.describe(game);
  if (fault) throw new Error(fault.error);
  return program;
}

/** @param {WebAssembly.Module} compiled */
async function launch(compiled) {
  const globals = /** @type {Globals} */ (/** @type {unknown} */ (globalThis));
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
export const startOnDemand = async (name) => launch(await WebAssembly.compile(await (await get(name)).arrayBuffer()));
