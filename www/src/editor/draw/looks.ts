/**
 * A look is one byte that says how to draw a cell, made by the binding's `looks`.
 *
 * The top three bits are the cell. The low four are directions (north 1, east 2, south 4, west 8):
 * a camera's facing, or the ways in which sight crosses a floor cell. The bit between them is set
 * on floor that some facing could see.
 */

import type { Grid } from "../../api/index.ts";
import { differences, FLOOR } from "../state/document.ts";
import type { Picture } from "../state/picture.ts";

export const NORTH = 1;
export const EAST = 2;
export const SOUTH = 4;
export const WEST = 8;
export const DIRECTIONS = [NORTH, EAST, SOUTH, WEST];

export const OUT_OF_REACH = 0;
export const GIVEN_UP = 16;
/** Floor that has not been solved yet. No cell is 7, so the binding never makes this one. */
export const UNSOLVED = 7 << 5;

export const cellOf = (look: number): number => (look === UNSOLVED ? FLOOR : look >> 5);
export const directionsOf = (look: number): number => look & 15;
export const lookOf = (cell: number, directions = 0): number =>
  cell === FLOOR ? UNSOLVED : (cell << 5) | directions;

/** Looks for a grid that awaits its solution. Cells that an edit left alone keep theirs. */
export function looksUntilSolved(grid: Grid, earlier?: Picture): Uint8Array {
  if (!earlier) return grid.cells.map((cell) => lookOf(cell));
  const looks = earlier.looks.slice();
  for (const index of differences(earlier.grid, grid, Infinity)) {
    looks[index] = lookOf(grid.cells[index] as number);
  }
  return looks;
}
