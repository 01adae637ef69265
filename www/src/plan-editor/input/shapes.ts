/** The cells under a line, a rectangle and a brush, as indices. What is off the floor is left out. */

import { cellOf, contains, nearest, type Place, type Size } from "../../board/place.ts";
import { placesBetween } from "../../board/stroke.ts";
import type { Line } from "../state/interaction.ts";

/** A line that rises less than this over its run was meant to be level, and likewise upright. */
const SLANT = 0.12;

export function straightened({ from, to }: Line): Line {
  const [down, across] = [Math.abs(to.row - from.row), Math.abs(to.col - from.col)];
  if (down < SLANT * across) return { from, to: { row: from.row, col: to.col } };
  return across < SLANT * down ? { from, to: { row: to.row, col: from.col } } : { from, to };
}

/** Each cell shares a side with the one before, so that nothing is seen or filled through it. */
export const lineCells = (size: Size, { from, to }: Line): number[] =>
  placesBetween(cellOf(from), cellOf(to))
    .filter((place) => contains(size, place))
    .map(({ row, col }) => row * size.cols + col);

export function rectangleCells(size: Size, { from, to }: Line, isSolid: boolean): number[] {
  const [a, b] = [nearest(size, cellOf(from)), nearest(size, cellOf(to))];
  const [top, bottom] = [Math.min(a.row, b.row), Math.max(a.row, b.row)];
  const [left, right] = [Math.min(a.col, b.col), Math.max(a.col, b.col)];
  const cells = [];
  for (let row = top; row <= bottom; row++) {
    const step = isSolid || row === top || row === bottom ? 1 : right - left || 1;
    for (let col = left; col <= right; col += step) cells.push(row * size.cols + col);
  }
  return cells;
}

/** The square that reaches this many cells to each side of a place's cell. */
export const brushAt = (place: Place, reach: number): Line => ({
  from: { row: place.row - reach, col: place.col - reach },
  to: { row: place.row + reach, col: place.col + reach },
});
