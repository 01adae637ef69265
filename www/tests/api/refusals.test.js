import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import { GamsiError, parse, solve, solveSync } from "gamsi";

const GRID = [[0, 1, 0, 0]];
const cells = Uint8Array.of(0, 1, 0, 0);
const transferred = cells.slice();
structuredClone(transferred, { transfer: [transferred.buffer] });
const lock = (fields) => ({ locks: [{ row: 0, col: 1, facing: "E", ...fields }] });

const BAD_GRIDS = {
  "bad-input": [
    ...[undefined, null, 7, {}, cells, [0, 1], ["01"], [[0], null], new Array(2)],
    ...[[0, 1, 0, 0], Int8Array.from(cells), null].map((cells) => ({ rows: 1, cols: 4, cells })),
  ],
  "bad-cell": [
    ...[1.5, 262, 256, 7, -1, NaN, 2 ** 32, null, undefined, "1", true, 1n, [1]].map((c) => [
      [0, c],
    ]),
    { rows: 1, cols: 2, cells: Uint8Array.of(0, 7) },
  ],
  "ragged-row": [
    [[0, 1], [0]],
    [[0], [0, 1]],
  ],
  "bad-size": [
    ...[[], [[]], [new Array(4097).fill(0)], new Array(4096).fill(new Array(4096))],
    ...[0, -1, 1.5, "1", NaN, 2 ** 32 + 1, undefined].map((rows) => ({ rows, cols: 4, cells })),
    { rows: 65536, cols: 65536, cells: new Uint8Array(0) },
  ],
  "cell-count": [
    ...[1, 3, 5].map((cols) => ({ rows: 1, cols, cells })),
    { rows: 1, cols: 4, cells: transferred },
  ],
  "no-grid": ["", "hello"],
  "too-long": [" ".repeat(2 ** 26 + 1)],
};

const BAD_OPTIONS = {
  "unknown-option": [{ timeLimit: 5 }, { lock: undefined }, { toString: 1 }],
  "bad-option": [
    null,
    5,
    [],
    { locks: {} },
    ...[-1, NaN, "5", null].map((ms) => ({ timeLimitMs: ms })),
  ],
  "bad-lock": [
    { locks: [null] },
    ...[{ row: -1 }, { row: 0.5 }, { col: "1" }, { col: 2 ** 32 + 1 }].map(lock),
    ...["", "e", "EN", 2, undefined].map((facing) => lock({ facing })),
  ],
  "lock-off-grid": [lock({ row: 1 }), lock({ col: 2 ** 32 - 1 })],
  "lock-not-camera": [lock({ col: 0 })],
  "lock-facing": [lock({ facing: "NS" })],
  "lock-conflict": [{ locks: [...lock().locks, ...lock({ facing: "W" }).locks] }],
};

async function assertRefused(code, ...args) {
  const coded = (error) => error instanceof GamsiError && error.code === code;
  const label = inspect(args, { maxArrayLength: 4, maxStringLength: 20 });
  assert.throws(() => solveSync(...args), coded, label);
  await assert.rejects(solve(...args), coded, label);
  assert.equal(solveSync(GRID).blind, 1);
}

for (const [code, grids] of Object.entries(BAD_GRIDS)) {
  test(`grids are refused with ${code}, and the next call works`, async () => {
    for (const grid of grids) await assertRefused(code, grid);
  });
}

for (const [code, optionSets] of Object.entries(BAD_OPTIONS)) {
  test(`options are refused with ${code}, and the next call works`, async () => {
    for (const options of optionSets) await assertRefused(code, GRID, options);
  });
}

test("only solve takes a signal and a callback, and they must be real", async () => {
  for (const options of [{ signal: new AbortController() }, { onProgress: true }]) {
    assert.throws(() => solveSync(GRID, options), { code: "unknown-option" });
    await assert.rejects(solve(GRID, options), { code: "bad-option" });
  }
});

test("an undefined option is an absent one", async () => {
  const options = { locks: undefined, timeLimitMs: undefined, signal: null, onProgress: undefined };
  assert.equal((await solve(GRID, options)).blind, 1);
});

test("an error says what was found, and where", () => {
  assert.throws(() => parse("2 2\n0 0\n0 7\n"), {
    name: "GamsiError",
    code: "bad-cell",
    line: 3,
    column: 3,
    message: "line 3, column 3: found `7`, expected a cell from 0 to 6",
  });
  for (const cell of [7, 1.5]) {
    assert.throws(() => solveSync([[0, cell]]), { details: { row: 0, col: 1, found: `${cell}` } });
  }
  assert.throws(() => parse(cells), { code: "bad-input" });
});

test("a great many refusals wear nothing out", () => {
  for (let i = 0; i < 30_000; i++) assert.throws(() => parse("1 1\n7"), { code: "bad-cell" });
});
