/** Makes a `Solution` of what the binding reports. */

import { facingNames } from "./facings.ts";
import type { Camera, CameraType, Facing, Grid, Solution } from "./types.ts";

/** A solution whose cameras are still only the bits of their facings, in reading order. */
export interface Report {
  blind: number;
  lowerBound: number;
  optimal: boolean;
  facings: Uint8Array;
  coverage: Uint8Array;
}

/** Up to this many cells, listing the cameras costs about as little as putting it off. */
const EAGER_CELLS = 1024;

const lazyFacings = new WeakMap<Solution, Uint8Array>();

/** The bits of each camera's facing, in reading order, without making a lazy list of cameras. */
export function facingBits(solution: Solution): Uint8Array {
  const bits = ({ facing }: Camera) => facingNames().indexOf(facing);
  return lazyFacings.get(solution) ?? Uint8Array.from(solution.cameras, bits);
}

/** `grid` must not change afterwards, since the cameras may be read from it later. */
export function toSolution(grid: Grid, report: Report): Solution {
  const { rows, cols } = grid;
  const { blind, lowerBound, optimal, facings, coverage } = report;
  const names = facingNames();
  let cameras = rows * cols <= EAGER_CELLS ? listCameras(grid, facings, names) : undefined;
  if (cameras) return { blind, lowerBound, optimal, rows, cols, cameras, coverage };
  const solution = {
    blind,
    lowerBound,
    optimal,
    rows,
    cols,
    get cameras() {
      cameras ??= listCameras(grid, facings, names);
      return cameras;
    },
    set cameras(list) {
      cameras = list;
    },
    coverage,
  };
  lazyFacings.set(solution, facings);
  return solution;
}

/** The cameras in reading order, or only those on the cells that pass `test`. */
export function listCameras(
  { cols, cells }: Grid,
  facings: Uint8Array,
  names: readonly Facing[],
  test?: (at: number) => boolean,
): Camera[] {
  const cameras: Camera[] = [];
  for (let at = 0, passed = 0; passed < facings.length; at++) {
    const type = cells[at] as number;
    if (type < 1 || type > 5) continue;
    const facing = names[facings[passed++] as number] as Facing;
    if (test && !test(at)) continue;
    cameras.push({ row: (at / cols) | 0, col: at % cols, type: type as CameraType, facing });
  }
  return cameras;
}
