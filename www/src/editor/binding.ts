/** What the editor asks of the rules, which live in Rust. */

import { type Binding, wasmFor, withWasm } from "../api/engine.ts";
import { facingNames, packLocks } from "../api/facings.ts";
import type { Facing, Grid, Solution } from "../api/index.ts";
import { facingBits } from "../api/solution.ts";
import type { Place } from "../board/place.ts";
import { isCount } from "../host/cells.ts";
import { GamsiError } from "../host/error.ts";
import type { Ray } from "./draw/overlay.ts";
import { type GridDocument, placeOf } from "./state/document.ts";
import type { Picture } from "./state/picture.ts";

const withGrid = <T>(
  grid: Grid,
  call: (wasm: Binding, ...grid: [number, number, Uint8Array]) => T,
) => withWasm((wasm) => call(wasm, grid.rows, grid.cols, grid.cells), wasmFor(grid.cells.length));

export const looksOfFacings = (grid: Grid, facings: Uint8Array): Uint8Array =>
  withGrid(grid, (wasm, ...grid) => wasm.looks(...grid, facings));

export const looksOfSolution = (grid: Grid, solution: Solution): Uint8Array =>
  looksOfFacings(grid, facingBits(solution));

/** The rays that leave a camera, or that reach a floor cell. */
export function raysAt({ grid, looks }: Picture, { row, col }: Place): Ray[] {
  const ends = withGrid(grid, (wasm, ...grid) => wasm.rays(...grid, looks, row, col));
  const place = (n: number) => placeOf(grid, ends[n] ?? 0);
  return Array.from({ length: ends.length / 2 }, (_, n) => [place(2 * n), place(2 * n + 1)]);
}

export const facingName = (bits: number): Facing | undefined => facingNames()[bits] || undefined;

/** Nothing for a cell that cannot turn. */
export function nextFacing(cell: number, facing: Facing | undefined): Facing | undefined {
  const bits = facing ? facingNames().indexOf(facing) : 0;
  return facingName(withWasm((wasm) => wasm.nextFacing(cell, bits)));
}

/** The bits of a type's distinct facings, clockwise. */
export const facingsOfType = (type: number): number[] => [
  ...withWasm((wasm) => wasm.facingsOfType(type)),
];

/** A size as a person typed it, which may be blank, negative or a fraction. */
export function checkSize(rows: number, cols: number): void {
  const isWhole = isCount(rows) && isCount(cols);
  try {
    withWasm((wasm) => (isWhole ? wasm.checkSize(rows, cols) : wasm.checkSize(0, 0)));
  } catch (error) {
    if (isWhole || !(error instanceof GamsiError)) throw error;
    // Only whole numbers cross into Rust, so its refusal gives the limits and not the size.
    const typed = (side: number) => (Number.isNaN(side) ? "?" : side);
    const details = { rows: typed(rows), cols: typed(cols) };
    const limits = error.message.replace(/.*expected /, "");
    const message = `found a size of ${details.rows} by ${details.cols}, expected whole numbers, ${limits}`;
    throw new GamsiError({ code: error.code, message, details });
  }
}

/** Checks a document and writes it: as the problem's text, a saved file, a link or a tidy copy. */
export function writeDocument(document: GridDocument, form: "text" | "file" | "link"): string;
export function writeDocument(document: GridDocument, form: "record"): GridDocument;
export function writeDocument({ grid, locks }: GridDocument, form: string): unknown {
  const packed = packLocks(locks);
  return withGrid(grid, (wasm, ...grid) => wasm.writeDocument(...grid, packed, form));
}
