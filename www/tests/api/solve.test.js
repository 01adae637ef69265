import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { parse, solve, solveSync } from "gamsi";
import { assertConsistent, floor, toRows, toText } from "../grids.js";

const CORRIDOR = "1 4\n0 1 0 0";

test("a solution holds the count, the proof, the facings and the coverage", async () => {
  const expected = {
    blind: 1,
    lowerBound: 1,
    optimal: true,
    rows: 1,
    cols: 4,
    cameras: [{ row: 0, col: 1, type: 1, facing: "E" }],
    coverage: Uint8Array.of(0, 0, 1, 1),
  };
  assert.deepEqual(solveSync(CORRIDOR), expected);
  assert.deepEqual(await solve(CORRIDOR), expected);
});

test("text, rows and a Grid give one solution, with or without pauses", async () => {
  for (const side of [1, 5, 8, 40, 200]) {
    const grid = floor({ side, walls: 0.2, cameras: 0.08, seed: side });
    const solution = solveSync(grid);
    assertConsistent(grid, solution);
    assert.ok(solution.optimal);
    for (const input of [grid, toRows(grid), toText(grid)]) {
      assert.deepEqual({ ...(await solve(input)) }, { ...solution });
    }
  }
});

test("cells may be a view, a Buffer or an array of another realm", () => {
  const foreign = runInNewContext("Uint8Array.of(0, 1, 0, 0)");
  const view = Uint8Array.of(9, 0, 1, 0, 0, 9).subarray(1, 5);
  for (const cells of [view, Buffer.from(view), foreign]) {
    assert.equal(solveSync({ rows: 1, cols: 4, cells }).blind, 1);
  }
});

test("a lock holds its camera, and a solution's cameras serve as locks", () => {
  const locked = solveSync(CORRIDOR, { locks: [{ row: 0, col: 1, facing: "W" }] });
  assert.deepEqual([locked.blind, locked.optimal, locked.cameras[0].facing], [2, true, "W"]);
  assert.deepEqual(solveSync(CORRIDOR, { locks: locked.cameras }), locked);
});

test("a large solution survives spreading, cloning and JSON", () => {
  const grid = floor({ side: 64, walls: 0.2, cameras: 0.05 });
  const { cameras } = solveSync(grid);
  assert.deepEqual({ ...solveSync(grid) }.cameras, cameras);
  assert.deepEqual(structuredClone(solveSync(grid)).cameras, cameras);
  assert.deepEqual(JSON.parse(JSON.stringify(solveSync(grid))).cameras, cameras);
});

test("the input is neither changed nor read after the call returns", async () => {
  const grid = floor({ side: 300, walls: 0.2, cameras: 0.05 });
  const locks = solveSync(grid).cameras.slice(0, 3);
  const expected = { ...solveSync(grid, { locks }) };
  const copies = Array.from({ length: 4 }, () => structuredClone({ grid, locks }));
  const pending = copies.map((copy) => solve(copy.grid, { locks: copy.locks }));
  for (const copy of copies) {
    assert.deepEqual(copy, { grid, locks });
    copy.grid.cells.fill(1);
    copy.locks[0].row = 9999;
  }
  for (const solution of await Promise.all(pending)) assert.deepEqual({ ...solution }, expected);
});

test("parse returns every grid, and solve asks for one", async () => {
  const text = `${CORRIDOR}\n\n2 2\n0 5\n6 0\n`;
  assert.deepEqual(parse(text), [
    { rows: 1, cols: 4, cells: Uint8Array.of(0, 1, 0, 0) },
    { rows: 2, cols: 2, cells: Uint8Array.of(0, 5, 6, 0) },
  ]);
  await assert.rejects(solve(text), { code: "several-grids", message: /parse/ });
});
