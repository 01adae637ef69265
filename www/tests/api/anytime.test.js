// Time limits, aborts, progress and sharing the thread. The tests check order, never speed.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate, setTimeout } from "node:timers/promises";
import { solve, solveSync } from "gamsi";
import { assertConsistent, floor, hall, hugeFloor } from "../grids.js";

const HALL = hall();
const EASY = [[0, 1, 0, 0]];

test("a time limit gives the best so far, and does not call it optimal", async () => {
  for (const timeLimitMs of [0, 30]) {
    for (const solution of [solveSync(HALL, { timeLimitMs }), await solve(HALL, { timeLimitMs })]) {
      assertConsistent(HALL, solution);
      assert.equal(solution.optimal, false);
    }
  }
});

test("a huge grid has a true answer even with no time at all", async () => {
  const grid = hugeFloor();
  assertConsistent(grid, await solve(grid, { timeLimitMs: 0 }));
});

test("an abort rejects with its reason, before or during the search", async () => {
  await assert.rejects(solve(EASY, { signal: AbortSignal.abort() }), { name: "AbortError" });
  const controller = new AbortController();
  const pending = solve(HALL, { signal: controller.signal });
  await setTimeout(20);
  controller.abort("enough");
  await assert.rejects(pending, (reason) => reason === "enough");
});

test("progress gives true solutions that only improve, and ends with the search", async () => {
  const controller = new AbortController();
  const seen = [];
  const onProgress = (best) => seen.push(best) === 3 && controller.abort();
  const pending = solve(HALL, { signal: controller.signal, onProgress });
  assert.equal(seen.length, 0);
  await assert.rejects(pending, { name: "AbortError" });
  await setTimeout(60);
  assert.equal(seen.length, 3);
  for (const [index, best] of seen.entries()) {
    assertConsistent(HALL, best);
    const before = seen[index - 1] ?? best;
    assert.ok(best.blind <= before.blind && best.lowerBound >= before.lowerBound);
  }
});

test("a callback may solve another grid, and what it throws ends the search", async () => {
  const onProgress = () => {
    throw new RangeError(`${solveSync(EASY).blind} blind`);
  };
  await assert.rejects(solve(HALL, { onProgress }), { name: "RangeError", message: "1 blind" });
});

test("calls made together do not mix, and none waits for a hard one to end", async () => {
  const controller = new AbortController();
  const hard = [1, 2, 3].map(() => solve(HALL, { signal: controller.signal }));
  const grids = [4, 150, 8, 100, 30].map((side) => floor({ side, walls: 0.2, cameras: 0.06 }));
  const solutions = await Promise.all(grids.map((grid) => solve(grid)));
  for (const [index, grid] of grids.entries()) {
    assert.deepEqual({ ...solutions[index] }, { ...solveSync(grid) });
  }
  controller.abort();
  for (const { reason } of await Promise.allSettled(hard)) assert.equal(reason.name, "AbortError");
});

test("an endless loop of easy calls lets other work run", async () => {
  let other = false;
  setImmediate().then(() => {
    other = true;
  });
  for (let calls = 0; !other; calls++) {
    assert.ok(calls < 1_000_000);
    await solve(EASY);
  }
});
