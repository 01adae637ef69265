// The problem's samples and the counterexamples that people posted. They are other people's data,
// so they are read from a folder beside the checkout, where there is one.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { parse, solve } from "gamsi";
import { assertConsistent } from "../grids.js";

const file = new URL("../../../../shared/cases/public.jsonl", import.meta.url);

const skip = !existsSync(file) && "there is no shared folder beside the checkout";

test("every public case gets its stated answer", { skip }, async () => {
  for (const line of readFileSync(file, "utf8").trim().split("\n")) {
    const { source, grid, blind } = JSON.parse(line);
    const solution = await solve(grid);
    assert.deepEqual([solution.blind, solution.optimal], [blind, true], source);
    assertConsistent(parse(grid)[0], solution);
  }
});
