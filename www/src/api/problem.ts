/** A grid and its locks, in the form that the binding takes. */

import type { Rules } from "../host/options.ts";
import { packLocks } from "./facings.ts";
import { copyGrid, withText } from "./grid.ts";
import type { Grid, GridInput, Lock } from "./types.ts";

export const LOCK_RULES: Rules = { locks: ["an array", Array.isArray] };

export interface Problem {
  grid: Grid;
  locks: Uint32Array | undefined;
}

/** Copies the caller's input. A saved file or a link brings locks of its own, and both sets hold. */
export function readProblem(input: GridInput, locks: readonly Lock[] | undefined): Problem {
  const given = locks?.length ? packLocks(locks) : undefined;
  if (typeof input !== "string") return { grid: copyGrid(input), locks: given };
  const { grid, locks: saved } = withText(input, (wasm) => wasm.readProblem(input) as Problem);
  return { grid, locks: saved && given ? new Uint32Array([...saved, ...given]) : (saved ?? given) };
}
