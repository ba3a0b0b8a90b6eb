// A worker that fetches and compiles the app's WebAssembly, which leaves the page free to paint and scroll.
// It posts how many bytes have arrived, and at last the module, or else the text of a fault.

/** How many bytes pass between two reports. */
const step = 1 << 19;

async function compile() {
  const response = await fetch("app.wasm");
  if (!response.ok) throw new Error(`app.wasm: the server answered ${response.status}`);
  let bytes = 0;
  let told = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      bytes += chunk.length;
      if (bytes - told > step) {
        told = bytes;
        postMessage(bytes);
      }
      stream.enqueue(chunk);
    },
  });
  // Stating the type here keeps hosts that do not know .wasm working.
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body?.pipeThrough(counter), { headers }));
}

compile().then(
  (module) => postMessage(module),
  (error) => postMessage(error.message),
);
