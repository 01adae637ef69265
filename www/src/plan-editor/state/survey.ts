/** What follows from a floor and its cameras. Each is worked out once, and only if it is asked for. */

import type { Place } from "../../board/place.ts";
import { Cell, type Floor, type Recount, recount, type SavedPlan } from "../../plan/index.ts";
import { blindAreasOf, indexOf, roomsOf } from "../binding.ts";
import { lastOf, remembered } from "../memo.ts";

export const isWanted = (cell?: number): boolean => cell === Cell.Watch || cell === Cell.Must;

export const hasMust = ({ cells }: Floor): boolean => cells.includes(Cell.Must);

const lastRecount = lastOf(recount);
export const recountOf = ({ floor, cameras }: SavedPlan): Recount => lastRecount(floor, cameras);

const lastAreas = lastOf(blindAreasOf);
export const areasOf = (document: SavedPlan) =>
  lastAreas(document.floor, recountOf(document).coverage);

/** In cells: the first row and column, and those after the last. */
export interface Bounds {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

/** Around the wanted cells, whose top left corner is where positions are measured from. */
export const boundsOf = remembered(({ rows, cols, cells }: Floor): Bounds => {
  let [top, left, bottom, right] = [rows, cols, 0, 0];
  cells.forEach((cell, index) => {
    if (!isWanted(cell)) return;
    top = Math.min(top, Math.floor(index / cols));
    left = Math.min(left, index % cols);
    bottom = Math.floor(index / cols) + 1;
    right = Math.max(right, (index % cols) + 1);
  });
  return bottom ? { top, left, bottom, right } : { top: 0, left: 0, bottom: rows, right: cols };
});

/** Of a cell's centre, in metres to the right and down. */
export function positionOf({ floor, cell }: SavedPlan, { row, col }: Place) {
  const { top, left } = boundsOf(floor);
  return { x: (col + 0.5 - left) * cell, y: (row + 0.5 - top) * cell };
}

/** In metres: the widest opening that still ends a room. */
const DOOR = 1.3;

const lastRooms = lastOf(roomsOf);
const lastRoom = lastOf((rooms: Uint32Array, room: number | undefined) => {
  const indices: number[] = [];
  rooms.forEach((other, index) => {
    if (other === room) indices.push(index);
  });
  return indices;
});

/** The cells that a fill at this cell would mark. */
export function roomAt({ floor, cell }: SavedPlan, place: Place): readonly number[] {
  const index = indexOf(floor, place);
  const kind = floor.cells[index] as Cell;
  if (kind === Cell.Wall) return [];
  const rooms = lastRooms(floor, kind, Math.round(DOOR / cell));
  return lastRoom(rooms, rooms[index]);
}
