import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { diceIn } from "../../search/scripts/dice.js";
import { foldWords, resembles, stem } from "../../search/scripts/words.js";

test("the words of a family, and no others, share a stem", () => {
  const families = `heal heals healing healed, save saves saving saved, use uses using used, die dies dying died,
    fly flies flying, stun stuns stunned, wolf wolves, class classes, ability abilities, feed feeds feeding,
    resist resistance, roll rolled rolling, role roles, safe, king kings, kin, add added`.split(/,\s+/);
  const stems = families.map((family) => [...new Set(family.split(" ").map(stem))]);
  for (const [i, found] of stems.entries()) assert.equal(found.length, 1, families[i]);
  assert.equal(new Set(stems.flat()).size, families.length);
});

test("words fold as people type them", () => {
  const cases = JSON.parse(readFileSync(new URL("../../search/testdata/words.json", import.meta.url), "utf8"));
  for (const [text, folded] of Object.entries(cases)) assert.equal(foldWords(text).join(" "), folded);
});

test("a typo is one wrong, missing, extra or swapped letter", () => {
  for (const typed of ["drap", "drp", "droop", "dorp"]) assert.ok(resembles(typed, "drop", 1, false), typed);
  for (const typed of ["dara", "dr", "pord"]) assert.ok(!resembles(typed, "drop", 1, false), typed);
});

test("dice are told from words", () => {
  for (const dice of ["3d", "d20", "D%", "4dF", "4d6kh3", "３ｄ６", "3d+2 vs 15", "2d6[fire] # breath", "(1d8−1)×2"])
    assert.equal(diceIn(dice), dice);
  assert.equal(diceIn("roll 2d6 + 1"), "2d6 + 1");
  for (const word of ["d", "df", "dfp", "3rd", "20", "drop", "d20 table"]) assert.equal(diceIn(word), "", word);
});
