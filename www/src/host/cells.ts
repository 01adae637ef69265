/** Copies a caller's rows or record of cells, and coerces nothing. */

import { GamsiError, mismatch } from "./error.ts";

interface Cells {
  rows: number;
  cols: number;
  cells: Uint8Array;
}

/** What tells a puzzle's grid from a floor. */
export interface CellKind {
  /** For messages, such as "the grid". */
  name: string;
  /** For messages, such as "a cell from 0 to 6". */
  cell: string;
  checkSize(rows: number, cols: number): void;
}

/** A copy that later changes to the input cannot reach. The binding checks its cells' values. */
export function copyCells(input: unknown, kind: CellKind): Cells {
  if (Array.isArray(input)) return fromRows(input, kind);
  if (typeof input === "object" && input !== null && "cells" in input) {
    return fromRecord(input as Cells, kind);
  }
  throw mismatch("bad-input", kind.name, "text, an array of rows or { rows, cols, cells }", input);
}

/** Whether a value crosses into WebAssembly unchanged as an unsigned integer. */
export function isCount(value: unknown): value is number {
  return typeof value === "number" && value >>> 0 === value;
}

/** Unlike instanceof, the tag also knows an array from another frame or a test sandbox. */
export function isBytes(value: unknown): value is Uint8Array {
  return ArrayBuffer.isView(value) && (value as Uint8Array)[Symbol.toStringTag] === "Uint8Array";
}

function fromRows(input: readonly unknown[], kind: CellKind): Cells {
  const rows = input.length;
  const cols = rows && rowAt(input, 0).length;
  kind.checkSize(rows, cols);
  const cells = new Uint8Array(rows * cols);
  for (let row = 0; row < rows; row++) {
    const values = rowAt(input, row);
    if (values.length !== cols) {
      const found = values.length;
      const message = `row ${row}: found a row of width ${found}, expected ${cols} like the first row`;
      const details = { row, col: Math.min(found, cols), found, expected: cols };
      throw new GamsiError({ code: "ragged-row", message, details });
    }
    for (let col = 0; col < cols; col++) {
      const value = values[col];
      if (typeof value !== "number" || (value & 255) !== value) {
        const what = `row ${row}, column ${col}`;
        throw mismatch("bad-cell", what, kind.cell, value, { row, col });
      }
      cells[row * cols + col] = value;
    }
  }
  return { rows, cols, cells };
}

function rowAt(input: readonly unknown[], row: number): readonly unknown[] {
  const values = input[row];
  if (!Array.isArray(values))
    throw mismatch("bad-input", `row ${row}`, "an array", values, { row });
  return values;
}

function fromRecord({ rows, cols, cells }: Cells, kind: CellKind): Cells {
  if (!isCount(rows)) throw mismatch("bad-size", "rows", "a positive whole number", rows);
  if (!isCount(cols)) throw mismatch("bad-size", "cols", "a positive whole number", cols);
  if (!isBytes(cells)) throw mismatch("bad-input", "cells", "a Uint8Array", cells);
  kind.checkSize(rows, cols);
  return { rows, cols, cells: copyBytes(cells) };
}

export function copyBytes(bytes: Uint8Array): Uint8Array {
  // An array whose buffer was transferred away is empty, and throws if it is copied.
  return new Uint8Array(bytes.length > 0 ? bytes : []);
}
