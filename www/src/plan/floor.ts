/** Turns what a caller calls a floor into a `Floor` of our own. */

import { type CellKind, copyCells } from "../host/cells.ts";
import { wasmFor, withWasm } from "./engine.ts";
import type { Floor, FloorInput } from "./types.ts";

const FLOOR: CellKind = {
  name: "the floor",
  cell: "a cell from 0 to 3",
  checkSize: (rows, cols) => withWasm((wasm) => wasm.checkSize(rows, cols)),
};

/** A copy that later changes to the input cannot reach. The binding checks its cells' values. */
export function copyFloor(input: FloorInput): Floor {
  if (typeof input !== "string") return copyCells(input, FLOOR);
  return withWasm((wasm) => wasm.readMap(input) as Floor, wasmFor(input.length));
}
