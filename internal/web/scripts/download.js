/**
 * @typedef {object} Download
 * @property {Promise<[WebAssembly.Module, string]>} done gives the app's WebAssembly, and the text of game.json
 * @property {(bytes: number) => void} onProgress is told how much has arrived, uncompressed
 */

/**
 * Has compiler.js fetch and compile the program.
 * @param {string} assets an address in the folder of scripts
 */
export function download(assets) {
  /** @type {Download} */
  const job = {
    onProgress() {},
    done: new Promise((resolve, reject) => {
      const worker = new Worker(new URL("compiler.js", assets));
      worker.onerror = () => reject(new Error("compiler.js could not be loaded"));
      worker.onmessage = ({ data }) => {
        if (typeof data === "number") return job.onProgress(data);
        worker.terminate();
        if (typeof data === "string") reject(new Error(data));
        else resolve(data);
      };
    }),
  };
  job.done.catch(() => {}); // Whoever starts the program reports it.
  return job;
}
