/** The steps of one method on one grid. The methods themselves run in Rust. */

import { wasmFor, withWasm } from "../../../api/engine.ts";
import type { Grid } from "../../../api/index.ts";
import type { Place } from "../../../board/place.ts";
import { facingsOfType } from "../../binding.ts";
import { isCamera, placeOf } from "../../state/document.ts";
import type { Method } from "./bookmark.ts";

export interface Step {
  readonly action: "start" | "aim" | "count" | "return" | "try" | "keep";
  /** The bits of the facings of the first cameras. The others are not aimed yet. */
  readonly facings: Uint8Array;
  readonly blind: number;
  /** The fewest blind cells that were counted or tried up to here. */
  readonly best: number | undefined;
}

export interface Camera extends Place {
  /** The index of its cell. */
  readonly at: number;
  readonly type: number;
  /** The bits of its distinct facings, in the order in which they are tried. */
  readonly choices: readonly number[];
}

export interface Recording {
  readonly grid: Grid;
  readonly method: Method;
  /** In reading order. */
  readonly cameras: readonly Camera[];
  /** The index of the last step. */
  readonly last: number;
  /** The indices of the steps that set a new best. */
  readonly improvements: readonly number[];
  step(index: number): Step;
  free(): void;
}

/** Nothing for a grid past the problem's limits. */
export function record(grid: Grid, method: Method): Recording | undefined {
  const wasm = wasmFor(grid.cells.length);
  const replay = withWasm(() => wasm.recordReplay(grid.rows, grid.cols, grid.cells, method), wasm);
  if (!replay) return undefined;
  const cameras = [...grid.cells].flatMap((type, at) =>
    isCamera(type) ? { ...placeOf(grid, at), at, type, choices: facingsOfType(type) } : [],
  );
  return {
    grid,
    method,
    cameras,
    last: replay.last(),
    improvements: [...replay.improvements()],
    step: (index) => replay.step(index),
    free: () => replay.free(),
  };
}
