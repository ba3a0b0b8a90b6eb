import assert from "node:assert/strict";
import { test } from "node:test";
import { codeReader } from "../../../../wasm/scan/codes.js";

const site = "https://example.org/game/";

test("a link or an invitation opens on this site, wherever it was made", () => {
  assert.deepEqual(codeReader()(`${site}#/receive/ABC234`), { address: "#/receive/ABC234" });
  assert.deepEqual(codeReader()(`${site}#/join/ABC234`), { address: "#/join/ABC234" });
});

test("a loop's parts are gathered in any order, apart from another loop's", () => {
  const read = codeReader();
  for (const [part, count] of [
    ["X-3-3-CC", 1],
    ["X-3-3-CC", 1],
    ["Y-2-3-ZZ", 1],
    ["X-1-3-AA", 2],
  ])
    assert.match(read(`${site}#/part/${part}`).say, new RegExp(`^${count} of 3`));
  assert.deepEqual(read(`${site}#/part/X-2-3-BB`), { address: "#/receive/AABBCC" });
});

test("any other code leads nowhere", () => {
  for (const text of ["", site, "javascript:alert(1)", `${site}#/backup`, `${site}#/part/X-2-1-AA`, "#/part/X-0-1-AA"])
    assert.deepEqual(Object.keys(codeReader()(text)), ["say"]);
});
