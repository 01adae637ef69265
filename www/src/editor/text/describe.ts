/** One cell in words, for the caption and for screen readers. */

import { type Place, samePlace } from "../../board/place.ts";
import { DIRECTIONS, directionsOf, GIVEN_UP, OUT_OF_REACH } from "../draw/looks.ts";
import type { Ray } from "../draw/overlay.ts";
import { cellAt, FLOOR, indexOf, WALL } from "../state/document.ts";
import type { Picture } from "../state/picture.ts";
import type { Strings } from "./strings.ts";

/** People count rows and columns from 1. */
export function describeCell(picture: Picture, place: Place, rays: readonly Ray[], t: Strings) {
  return `${t.place(place.row + 1, place.col + 1)}. ${contents(picture, place, rays, t)}`;
}

function contents(picture: Picture, place: Place, rays: readonly Ray[], t: Strings): string {
  const cell = cellAt(picture.grid, place);
  const look = picture.looks[indexOf(picture.grid, place)] ?? 0;
  const solved = picture.staleSince === undefined;
  if (cell === WALL) return t.wall;
  if (cell === FLOOR) {
    if (!solved) return t.floor;
    if (look === GIVEN_UP) return t.givenUp;
    return look === OUT_OF_REACH ? t.outOfReach : t.watchedBy(rays.length);
  }
  const facing = solved && directionsOf(look) > 0 && describeFacing(directionsOf(look), t);
  const locked = picture.locks.some((lock) => samePlace(lock, place)) && t.locked;
  const ghost = picture.ghosts.includes(indexOf(picture.grid, place)) && t.suggested;
  return [t.camera(cell), facing, locked, ghost].filter(Boolean).join(", ");
}

export const describeFacing = (bits: number, t: Strings): string =>
  t.facing(t.directions.filter((_, n) => bits & (DIRECTIONS[n] ?? 0)));
