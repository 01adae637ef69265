// `place` as the package offers it. The search itself is tested in Rust.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { place } from "gamsi";
import { assertConsistent, floor, hugeFloor } from "../grids.js";

const CORNER = "3 3\n0 0 0\n0 6 6\n0 6 0";
/** Far too hard to prove while a test runs. */
const HARD = floor({ side: 128, walls: 0.1, cameras: 0.002 });

function assertPlaced(grid, placement, { type, count }) {
  const cells = grid.cells.slice();
  for (const camera of placement.added) {
    assert.deepEqual([cells[camera.row * grid.cols + camera.col], camera.type], [0, type]);
    cells[camera.row * grid.cols + camera.col] = type;
  }
  const isNew = ({ row, col }) => grid.cells[row * grid.cols + col] === 0;
  assert.deepEqual(placement.added, placement.cameras.filter(isNew));
  const minimised = count === undefined ? placement.added.length : placement.blind;
  assertConsistent({ ...grid, cells }, placement, minimised);
  assert.ok(count === undefined ? placement.blind === 0 : placement.added.length <= count);
}

test("a count leaves the fewest blind cells", async () => {
  const added = [{ row: 0, col: 0, type: 3, facing: "ES" }];
  assert.deepEqual(await place(CORNER, { type: 3, count: 1 }), {
    ...{ blind: 1, lowerBound: 1, optimal: true, rows: 3, cols: 3, cameras: added, added },
    coverage: Uint8Array.of(0, 1, 1, 1, 0, 0, 1, 0, 0),
  });
});

test("with no count the bound is on the cameras", async () => {
  const { blind, lowerBound, optimal, added } = await place(CORNER, { type: 5 });
  assert.deepEqual([blind, lowerBound, optimal, added.length], [0, 2, true, 2]);
});

test("a count of none adds none, and a vast one only what is needed", async () => {
  const none = await place(CORNER, { type: 5, count: 0 });
  assert.deepEqual([none.blind, none.optimal, none.added], [6, true, []]);
  const vast = await place(CORNER, { type: 5, count: 2 ** 32 });
  assert.deepEqual([vast.blind, vast.lowerBound, vast.optimal, vast.added.length], [0, 0, true, 2]);
});

test("old cameras are aimed anew unless they are locked", async () => {
  const grid = [[1, 0, 0]];
  assert.deepEqual((await place(grid, { type: 1 })).added, []);
  const locked = await place(grid, { type: 1, locks: [{ row: 0, col: 0, facing: "W" }] });
  assert.deepEqual([locked.cameras[0].facing, locked.added.length], ["W", 1]);
});

test("any time limit gives a true answer, and with no count a full cover", async () => {
  for (const timeLimitMs of [0, 10, 60]) {
    for (const options of [{ type: 1 }, { type: 4 }, { type: 3, count: 200 }]) {
      assertPlaced(HARD, await place(HARD, { ...options, timeLimitMs }), options);
    }
  }
  const huge = hugeFloor();
  assertPlaced(huge, await place(huge, { type: 5, timeLimitMs: 0 }), { type: 5 });
});

test("it stops by itself without a proof, after progress that only improves", async () => {
  const seen = [];
  const last = await place(HARD, { type: 5, onProgress: (best) => seen.push(best) });
  assert.ok(!last.optimal && seen.length > 0);
  [...seen, last].reduce((before, now) => {
    assertPlaced(HARD, structuredClone(now), { type: 5 });
    assert.ok(now.added.length <= before.added.length && now.lowerBound >= before.lowerBound);
    return now;
  });
});

test("an abort rejects with its reason", async () => {
  const controller = new AbortController();
  const pending = place(HARD, { type: 5, timeLimitMs: Infinity, signal: controller.signal });
  await setTimeout(20);
  controller.abort("enough");
  await assert.rejects(pending, (reason) => reason === "enough");
});

test("bad arguments are refused with a code", async () => {
  const refused = (options, code, message) =>
    assert.rejects(place(CORNER, options), { name: "GamsiError", code, message });
  await refused(undefined, "bad-option", /options/);
  for (const type of [undefined, 0, 6, 1.5, "1", null]) {
    await refused({ type }, "bad-option", /^type: .* from 1 to 5/);
  }
  for (const count of [-1, 1.5, "2", NaN, Infinity, null]) {
    await refused({ type: 1, count }, "bad-option", /^count: /);
  }
  await refused({ type: 1, cuont: 1 }, "unknown-option", /cuont/);
  await refused({ type: 1, locks: [{ row: 0, col: 0, facing: "N" }] }, "lock-not-camera", /./);
  await assert.rejects(place("1 1\n7", { type: 1 }), { code: "bad-cell", line: 2 });
});
