import type { Place } from "./place.ts";

/**
 * The cells from one to another, both included. Each shares a side with the one before, so a quick
 * stroke skips no cell.
 */
export function placesBetween(from: Place, to: Place): Place[] {
  const rows = Math.abs(to.row - from.row);
  const cols = Math.abs(to.col - from.col);
  const places = [from];
  for (let down = 0, across = 0; down < rows || across < cols; ) {
    if ((2 * across + 1) * rows < (2 * down + 1) * cols) across++;
    else down++;
    places.push({
      row: from.row + down * Math.sign(to.row - from.row),
      col: from.col + across * Math.sign(to.col - from.col),
    });
  }
  return places;
}
