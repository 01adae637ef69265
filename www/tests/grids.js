// Seeded grids for the tests, and a check of solutions that shares no code with the solver.

import assert from "node:assert/strict";

/** A square floor with about these shares of walls and cameras. */
export function floor({ side, walls = 0, cameras, types = [1, 2, 3, 4, 5], seed = 1 }) {
  let state = seed;
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const cell = () => {
    if (random() < cameras) return types[Math.floor(random() * types.length)];
    return random() < walls ? 6 : 0;
  };
  return { rows: side, cols: side, cells: Uint8Array.from({ length: side * side }, cell) };
}

/** An open hall crowded with one-way cameras: far too hard to prove while a test runs. */
export const hall = () => floor({ side: 300, cameras: 0.008, types: [1] });

/** A million cells and 50,000 cameras. */
export const hugeFloor = () => floor({ side: 1024, walls: 0.2, cameras: 0.048 });

export const toRows = ({ rows, cols, cells }) =>
  Array.from({ length: rows }, (_, row) => [...cells.subarray(row * cols, (row + 1) * cols)]);

export const toText = (grid) =>
  [[grid.rows, grid.cols], ...toRows(grid)].map((line) => `${line.join(" ")}\n`).join("");

const STEPS = { N: [-1, 0], E: [0, 1], S: [1, 0], W: [0, -1] };

/** Casts the solution's rays again, and checks that all its fields agree. */
export function assertConsistent({ rows, cols, cells }, solution, minimised = solution.blind) {
  const at = (row, col) =>
    row < 0 || col < 0 || row >= rows || col >= cols ? 6 : cells[row * cols + col];
  const coverage = new Uint8ClampedArray(cells.length);
  for (const { row, col, type, facing } of solution.cameras) {
    assert.equal(at(row, col), type);
    for (const [down, right] of [...facing].map((letter) => STEPS[letter])) {
      for (let r = row + down, c = col + right; at(r, c) !== 6; r += down, c += right) {
        if (at(r, c) === 0) coverage[r * cols + c]++;
      }
    }
  }
  assert.equal(solution.cameras.length, cells.filter((cell) => cell % 6).length);
  assert.ok(Buffer.from(coverage).equals(solution.coverage), "the coverage differs");
  assert.equal(solution.blind, cells.filter((cell, i) => cell === 0 && !coverage[i]).length);
  assert.ok(solution.lowerBound <= minimised);
  assert.equal(solution.optimal, solution.lowerBound === minimised);
}
