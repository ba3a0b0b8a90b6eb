// Loads the Go program, for the app and for pages that roll dice.

/** The address of the site's root. */
export const root = new URL("../../", import.meta.url);

/** What every storage key of this site starts with, since sites share origins. */
export const storagePrefix = `tableside:${root.pathname}:`;

/**
 * @typedef {{importObject: WebAssembly.Imports, run(instance: WebAssembly.Instance): Promise<void>}} Runtime
 * @typedef {{Go: new () => Runtime, tableside?: unknown}} Globals
 */

/**
 * Starts the program, and returns the functions that it offers.
 * @param {(bytes: number) => void} onProgress told how much has arrived, uncompressed
 * @returns {Promise<unknown>}
 */
export async function loadCore(onProgress) {
  const [response] = await Promise.all([
    fetch(new URL("app.wasm", import.meta.url)),
    import(new URL("wasm_exec.js", import.meta.url).href),
  ]);
  if (!response.ok || !response.body) throw new Error(`app.wasm: the server answered ${response.status}`);
  let bytes = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      bytes += chunk.length;
      onProgress(bytes);
      stream.enqueue(chunk);
    },
  });
  // Stating the type here keeps hosts that do not know .wasm working.
  const program = new Response(response.body.pipeThrough(counter), {
    headers: { "Content-Type": "application/wasm" },
  });
  const globals = /** @type {Globals} */ (/** @type {unknown} */ (globalThis));
  const go = new globals.Go();
  const { instance } = await WebAssembly.instantiateStreaming(program, go.importObject);
  void go.run(instance);
  if (!globals.tableside) throw new Error("the program stopped as it started");
  return globals.tableside;
}
