// A worker that fetches and compiles the app's WebAssembly, which leaves the page free to paint and scroll.
// It posts how many bytes have arrived, and at last the module and game.json, or else the text of a fault.

import { get } from "./get.js";

/** How many milliseconds pass between two reports, each of which has the page painted again. */
const step = 250;

async function compile() {
  const response = await get("app.wasm", location.href);
  let bytes = 0;
  setInterval(() => postMessage(bytes), step); // until the page ends this worker
  const counter = new TransformStream({
    transform(chunk, stream) {
      bytes += chunk.length;
      stream.enqueue(chunk);
    },
  });
  // Stating the type here keeps hosts that do not know .wasm working.
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body?.pipeThrough(counter), { headers }));
}

Promise.all([compile(), get("game.json", location.href).then((game) => game.text())]).then(
  (both) => postMessage(both),
  (error) => postMessage(error.message),
);
