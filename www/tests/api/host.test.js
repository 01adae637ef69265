// Hosts whose clock stands still, and what a fault of the solver's own tells its caller.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { place, solve, solveSync } from "gamsi";
import { instantiate } from "../../generated/puzzle/instantiate.js";
import { root } from "../../scripts/run.mjs";
import { assertConsistent, hall } from "../grids.js";

const wasm = readFileSync(join(root, "dist/gamsi.wasm"));

test("counted work ends a time limit where the clock stands still", async (context) => {
  context.mock.method(performance, "now", () => 1000);
  const [grid, timeLimitMs] = [hall(), 40];
  for (const solution of [solveSync(grid, { timeLimitMs }), await solve(grid, { timeLimitMs })]) {
    assertConsistent(grid, solution);
    assert.equal(solution.optimal, false);
  }
  assert.equal((await place(grid, { type: 3, count: 5, timeLimitMs })).optimal, false);
});

test("a search leaves the thread free where the clock stands still", async (context) => {
  context.mock.method(performance, "now", () => 1000);
  await assert.rejects(solve(hall(), { signal: AbortSignal.timeout(20) }), {
    name: "TimeoutError",
  });
});

test("a panic is thrown with its message and its place in the source", () => {
  const binding = instantiate(new WebAssembly.Module(wasm));
  const misuse = () => binding.startSolving(1, 1, Uint8Array.of(0), Uint32Array.of(0, 0, 0));
  assert.throws(misuse, /wire\.rs:\d+.*has checked each facing/s);
});

test("the module names no folder of the machine that built it", () => {
  for (const folder of [root, join(homedir(), ".cargo"), join(homedir(), ".rustup")]) {
    assert.ok(!wasm.includes(folder), folder);
  }
});
