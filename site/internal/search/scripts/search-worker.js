// Searches away from the page, which so never waits for it.

import { root } from "../../../../internal/web/scripts/place.js";
import { answer } from "./answer.js";
import { Index } from "./index.js";

/** @param {string} name */
async function fetchFile(name) {
  const response = await fetch(new URL(`search/${name}`, root));
  if (!response.ok) throw new Error(`the host answered ${response.status}`);
  return response;
}

/** @type {Promise<Index> | undefined} */
let index;

addEventListener("message", async ({ data }) => {
  try {
    index ??= Index.open(fetchFile);
    postMessage(await answer(await index, data));
  } catch {
    // The next question starts afresh, as the site may have been built again.
    index = undefined;
    postMessage(null);
  }
});
