/** The element's own calls into WebAssembly: edits of a floor, and the shapes to draw on it. */

import type { EditedFloor } from "../../generated/plan/instantiate.js";
import type { Place } from "../board/place.ts";
import { packCameras } from "../plan/cameras.ts";
import { wasmFor, withWasm } from "../plan/engine.ts";
import type { Camera, Cell, Floor } from "../plan/index.ts";

export interface BlindArea {
  /** In cells. */
  readonly size: number;
  readonly middle: Place;
}

export const indexOf = ({ cols }: Floor, { row, col }: Place): number => row * cols + col;
const placeOf = ({ cols }: Floor, index: number): Place => ({
  row: Math.floor(index / cols),
  col: index % cols,
});

/** `cross` takes further floors over, and all are freed at the end. */
function ask<T>(
  floor: Floor,
  question: (floor: EditedFloor, cross: (other: Floor) => EditedFloor) => T,
): T {
  return withWasm((wasm) => {
    const crossed: EditedFloor[] = [];
    const cross = ({ rows, cols, cells }: Floor) => {
      crossed.push(new wasm.EditedFloor(rows, cols, cells));
      return crossed.at(-1) as EditedFloor;
    };
    try {
      return question(cross(floor), cross);
    } finally {
      for (const each of crossed) each.free();
    }
  }, wasmFor(floor.cells.length));
}

/** The floor itself, if these are its cells already. */
const withCells = (floor: Floor, cells: Uint8Array): Floor =>
  cells.every((cell, index) => cell === floor.cells[index])
    ? floor
    : { rows: floor.rows, cols: floor.cols, cells };

/** Gives cells a kind, or with none erases them. Only erasing takes a wall away. */
export function paint(floor: Floor, indices: readonly number[], kind: Cell | undefined): Floor {
  const packed = Uint32Array.from(indices);
  const cells = ask(floor, (it) =>
    kind === undefined ? it.erase(packed) : it.paint(packed, kind),
  );
  return withCells(floor, cells);
}

/** Makes in `floor` the changes from `traced` to `corrected`, whose cells are `growth` times its own. */
export function correctLike(floor: Floor, traced: Floor, corrected: Floor, growth: number): Floor {
  const cells = ask(floor, (it, cross) =>
    it.correctedLike(cross(traced), cross(corrected), growth),
  );
  return withCells(floor, cells);
}

/** A number for each room among the cells of one kind. An opening of `door` cells ends a room. */
export const roomsOf = (floor: Floor, kind: Cell, door: number): Uint32Array =>
  ask(floor, (it) => it.rooms(kind, door));

/** The largest first. */
export function blindAreasOf(floor: Floor, coverage: Uint8Array): BlindArea[] {
  const packed = ask(floor, (it) => it.blindAreas(coverage));
  return Array.from({ length: packed.length / 2 }, (_, n) => ({
    size: packed[2 * n] as number,
    middle: placeOf(floor, packed[2 * n + 1] as number),
  }));
}

/** For each camera, the x and the y in turn of the points along its cone's far edge. */
export const conesOf = (floor: Floor, cameras: readonly Camera[]): Float32Array[] =>
  ask(floor, (it) => cameras.map((camera) => it.coneOutline(packCameras([camera], "needed"))));

/** The nearest cell that is no wall, if there is any. */
export function nearestOpen(floor: Floor, cell: Place): Place | undefined {
  const index = ask(floor, (it) => it.nearestOpen(indexOf(floor, cell)));
  return index === undefined ? undefined : placeOf(floor, index);
}

export const bestHeading = (floor: Floor, coverage: Uint8Array, camera: Camera): number =>
  ask(floor, (it) => it.bestHeading(coverage, packCameras([camera], "needed")));
