/** What the user makes: a grid and its locks. Documents are values; every edit returns a new one. */

import type { Facing, Grid, Lock } from "../../api/index.ts";
import { contains, type Place, samePlace, sameSize } from "../../board/place.ts";

export const FLOOR = 0;
export const WALL = 6;

export interface GridDocument {
  readonly grid: Grid;
  /** In reading order, and each on a camera that it fits. */
  readonly locks: readonly Lock[];
}

export const isCamera = (cell: number): boolean => cell !== FLOOR && cell !== WALL;
export const indexOf = (grid: Grid, { row, col }: Place): number => row * grid.cols + col;
export const cellAt = (grid: Grid, place: Place): number =>
  grid.cells[indexOf(grid, place)] ?? FLOOR;
export const placeOf = (grid: Grid, index: number): Place => ({
  row: Math.floor(index / grid.cols),
  col: index % grid.cols,
});
export const readingOrder = (a: Place, b: Place): number => a.row - b.row || a.col - b.col;

export const lockAt = (document: GridDocument, place: Place): Lock | undefined =>
  document.locks.find((lock) => samePlace(lock, place));

export function blank(rows: number, cols: number): GridDocument {
  return { grid: { rows, cols, cells: new Uint8Array(rows * cols) }, locks: [] };
}

/** The first `limit` indices at which two grids of one size differ. */
export function differences({ cells: a }: Grid, { cells: b }: Grid, limit: number): number[] {
  const found = [];
  const wordsOfA = new DataView(a.buffer, a.byteOffset);
  const wordsOfB = new DataView(b.buffer, b.byteOffset);
  const lastWord = a.length - 4;
  for (let index = 0; a !== b && index < a.length; index++) {
    // This runs at every frame of a stroke, which changes few cells.
    while (index < lastWord && wordsOfA.getInt32(index) === wordsOfB.getInt32(index)) index += 4;
    if (a[index] !== b[index] && found.push(index) >= limit) break;
  }
  return found;
}

export const sameGrid = (a: Grid, b: Grid): boolean =>
  sameSize(a, b) && differences(a, b, 1).length === 0;

export const sameLocks = (a: readonly Lock[], b: readonly Lock[]): boolean =>
  a.length === b.length &&
  a.every((lock, n) => samePlace(lock, b[n]) && lock.facing === b[n]?.facing);

export const sameDocument = (a: GridDocument, b: GridDocument): boolean =>
  sameLocks(a.locks, b.locks) && sameGrid(a.grid, b.grid);

/** Sets the places that are on the grid to `cell`. A camera that goes takes its lock along. */
export function paint(document: GridDocument, places: Place[], cell: number): GridDocument {
  const { grid } = document;
  const changed = places.filter((place) => contains(grid, place) && cellAt(grid, place) !== cell);
  if (changed.length === 0) return document;
  const painted = { ...grid, cells: grid.cells.slice() };
  for (const place of changed) painted.cells[indexOf(grid, place)] = cell;
  const locks = document.locks.filter((lock) => cellAt(painted, lock) === cellAt(grid, lock));
  return { grid: painted, locks };
}

/** Locks the camera at a place, or with no facing frees it. */
export function setLock(document: GridDocument, place: Place, facing?: Facing): GridDocument {
  const locks = document.locks.filter((lock) => !samePlace(lock, place));
  if (facing) locks.push({ row: place.row, col: place.col, facing });
  return { grid: document.grid, locks: locks.sort(readingOrder) };
}

/** Moves a camera, with its lock. Returns nothing unless it lands on floor. */
export function moveCamera(
  document: GridDocument,
  from: Place,
  to: Place,
): GridDocument | undefined {
  const { grid } = document;
  if (samePlace(from, to)) return document;
  if (!contains(grid, to) || cellAt(grid, to) !== FLOOR) return undefined;
  const moved = paint(paint(document, [from], FLOOR), [to], cellAt(grid, from));
  return setLock(moved, to, lockAt(document, from)?.facing);
}

/** Crops at the bottom and right, or adds floor there. */
export function resize(document: GridDocument, rows: number, cols: number): GridDocument {
  const old = document.grid;
  const { grid } = blank(rows, cols);
  for (let row = 0; row < Math.min(rows, old.rows); row++) {
    const start = row * old.cols;
    grid.cells.set(old.cells.subarray(start, start + Math.min(cols, old.cols)), row * cols);
  }
  return { grid, locks: document.locks.filter((lock) => contains(grid, lock)) };
}
