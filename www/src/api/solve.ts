/** Aiming the cameras of a grid. */

import { ASYNC_RULES, checkOptions, SYNC_RULES } from "../host/options.ts";
import { type Job, run, runSync } from "../host/search.ts";
import { type Binding, engine } from "./engine.ts";
import { LOCK_RULES, readProblem } from "./problem.ts";
import { type Report, toSolution } from "./solution.ts";
import type { GridInput, Solution, SolveOptions, SolveSyncOptions } from "./types.ts";

const RULES = { sync: { ...LOCK_RULES, ...SYNC_RULES }, async: { ...LOCK_RULES, ...ASYNC_RULES } };

/**
 * Turns the cameras to leave the fewest blind cells, and proves it.
 * A long search leaves the thread free for other work.
 */
export async function solve(grid: GridInput, options: SolveOptions = {}): Promise<Solution> {
  checkOptions(options, RULES.async);
  return run(() => aiming(grid, options), options);
}

/** Like {@link solve}, but holds the thread until it has a proof or reaches its time limit. */
export function solveSync(grid: GridInput, options: SolveSyncOptions = {}): Solution {
  checkOptions(options, RULES.sync);
  return runSync(() => aiming(grid, options), options.timeLimitMs);
}

function aiming(input: GridInput, options: SolveSyncOptions): Job<Binding, Report, Solution> {
  const { grid, locks } = readProblem(input, options.locks);
  return {
    engine,
    size: grid.cells.length,
    start: (wasm) => wasm.startSolving(grid.rows, grid.cols, grid.cells, locks),
    finish: (report) => toSolution(grid, report),
  };
}
