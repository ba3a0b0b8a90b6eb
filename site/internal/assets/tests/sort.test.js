import assert from "node:assert/strict";
import test from "node:test";
import { sorted } from "../scripts/rules/sort.js";

test("numbers and dice sort by value, ahead of words and blanks", () => {
  const amounts = ["−2", "1/4", "+1", "d4", "1d", "2d+1", "9", "2d10", "950 gp", "1,200"];
  const mixed = ["—", "1,200", "2d+1", "varies", "d4", "9", "+1", "2d10", "−2", "950 gp", "1d", "1/4"];
  const rows = mixed.map((textContent) => ({ cells: [{ textContent }] }));
  const order = (direction) => sorted(rows, 0, direction).map((row) => row.cells[0].textContent);
  assert.deepEqual(order(1), [...amounts, "varies", "—"]);
  assert.deepEqual(order(-1), [...amounts.reverse(), "varies", "—"]);
});
