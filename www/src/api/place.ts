/** Adding cameras to a grid. */

import { mismatch } from "../host/error.ts";
import { ASYNC_RULES, checkOptions, type Rules } from "../host/options.ts";
import { type Job, run } from "../host/search.ts";
import { type Binding, engine } from "./engine.ts";
import { facingNames } from "./facings.ts";
import { LOCK_RULES, readProblem } from "./problem.ts";
import { listCameras, type Report, toSolution } from "./solution.ts";
import type { Grid, GridInput, Placement, PlaceOptions } from "./types.ts";

const TIME_LIMIT_MS = 2000;
const TYPES = "a camera type from 1 to 5";

const RULES: Rules = {
  type: [TYPES, (value) => [1, 2, 3, 4, 5].includes(value as number)],
  count: ["a whole number, 0 or more", (value) => Number.isInteger(value) && Number(value) >= 0],
  ...LOCK_RULES,
  ...ASYNC_RULES,
};

interface PlaceReport extends Report {
  /** With the new cameras in it. */
  grid: Grid;
}

/**
 * Adds at most `count` cameras to leave the fewest blind cells, or with no `count` the fewest
 * cameras that leave none. It stops at a proof or at its time limit, which is 2 s by default.
 */
export async function place(grid: GridInput, options: PlaceOptions): Promise<Placement> {
  checkOptions(options, RULES);
  const { type, signal, onProgress, timeLimitMs = TIME_LIMIT_MS } = options;
  if (type === undefined) throw mismatch("bad-option", "type", TYPES, type, { option: "type" });
  return run(() => placing(grid, options), { signal, onProgress, timeLimitMs });
}

function placing(input: GridInput, options: PlaceOptions): Job<Binding, PlaceReport, Placement> {
  const { grid, locks } = readProblem(input, options.locks);
  const { rows, cols, cells } = grid;
  const { type, count } = options;
  const most = count && Math.min(count, cells.length);
  return {
    engine,
    size: cells.length,
    start: (wasm) => wasm.startPlacing(rows, cols, cells, type, most, locks),
    finish({ grid: placed, ...report }) {
      const added = listCameras(placed, report.facings, facingNames(), (at) => cells[at] === 0);
      return Object.assign(toSolution(placed, report), { added });
    },
  };
}
