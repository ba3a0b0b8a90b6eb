import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { answer } from "../scripts/answer.js";
import { Index } from "../scripts/index.js";

const [dir, ...queries] = process.argv.slice(2);
const open = (form) => Index.open(async (name) => new Response(await readFile(`${dir}/${form}/search/${name}`)));
const [whole, cut] = [await open("whole"), await open("cut")];
for (const query of queries) {
  const expected = await answer(whole, { query, count: 20 });
  assert.ok(expected.cards.length > 0, query);
  assert.deepEqual(await answer(cut, { query, count: 20 }), expected, query);
}
