/** Turns what a caller calls a grid into a `Grid` of our own, and coerces nothing. */

import { withWasm } from "./engine.ts";
import { GamsiError, mismatch } from "./error.ts";
import type { Grid, GridInput } from "./types.ts";

/** Reads every grid in a text. */
export function parse(text: string): Grid[] {
  if (typeof text !== "string") throw mismatch("bad-input", "the text", "a string", text);
  return withWasm((wasm) => wasm.parse(text));
}

/** A copy that later changes to the input cannot reach. The binding checks its cells' values. */
export function readGrid(input: GridInput): Grid {
  if (typeof input === "string") return fromText(input);
  if (Array.isArray(input)) return fromRows(input);
  if (typeof input === "object" && input !== null && "cells" in input) return fromRecord(input);
  throw mismatch("bad-input", "a grid", "text, an array of rows or { rows, cols, cells }", input);
}

/** Whether a value crosses into WebAssembly unchanged as an unsigned integer. */
export function isCount(value: unknown): value is number {
  return typeof value === "number" && value >>> 0 === value;
}

function fromText(text: string): Grid {
  const grids = parse(text);
  const count = grids.length;
  if (count === 1) return grids[0] as Grid;
  const message = `the text holds ${count} grids; use parse(text), and pass them one at a time`;
  throw new GamsiError({ code: "several-grids", message, details: { count } });
}

function fromRows(input: readonly unknown[]): Grid {
  const rows = input.length;
  const cols = rows && rowAt(input, 0).length;
  withWasm((wasm) => wasm.checkSize(rows, cols));
  const cells = new Uint8Array(rows * cols);
  for (let row = 0; row < rows; row++) {
    const values = rowAt(input, row);
    if (values.length !== cols) {
      const found = values.length;
      const message = `row ${row} has ${found} cells, but row 0 has ${cols}`;
      throw new GamsiError({ code: "ragged", message, details: { row, found, expected: cols } });
    }
    for (let col = 0; col < cols; col++) {
      const value = values[col];
      if (typeof value !== "number" || (value & 255) !== value) {
        const what = `the cell at row ${row}, column ${col}`;
        throw mismatch("bad-cell", what, "a whole number from 0 to 6", value, { row, col });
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

function fromRecord({ rows, cols, cells }: Grid): Grid {
  if (!isCount(rows)) throw mismatch("bad-size", "rows", "a positive whole number", rows);
  if (!isCount(cols)) throw mismatch("bad-size", "cols", "a positive whole number", cols);
  // Unlike instanceof, the tag also knows an array from another frame or a test sandbox.
  if (!ArrayBuffer.isView(cells) || cells[Symbol.toStringTag] !== "Uint8Array") {
    throw mismatch("bad-input", "cells", "a Uint8Array", cells);
  }
  withWasm((wasm) => wasm.checkSize(rows, cols));
  return { rows, cols, cells: new Uint8Array(cells) };
}
