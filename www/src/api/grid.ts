/** Turns what a caller calls a grid into a `Grid` of our own, and coerces nothing. */

import { GamsiError, mismatch } from "../host/error.ts";
import { type Binding, wasmFor, withWasm } from "./engine.ts";
import type { Grid, GridInput } from "./types.ts";

/** Reads every grid in a text. */
export function parse(text: string): Grid[] {
  if (typeof text !== "string") throw mismatch("bad-input", "the text", "a string", text);
  return withText(text, (wasm) => wasm.parse(text) as Grid[]);
}

/**
 * Calls into WebAssembly with a text, unless it is too long even to copy in.
 * @internal
 */
export function withText<T>(text: string, call: (wasm: Binding) => T): T {
  return withWasm((wasm) => {
    wasm.checkLength(text.length);
    return call(wasm);
  }, wasmFor(text.length));
}

/** A copy that later changes to the input cannot reach. The binding checks its cells' values. */
export function copyGrid(input: Exclude<GridInput, string>): Grid {
  if (Array.isArray(input)) return fromRows(input);
  if (typeof input === "object" && input !== null && "cells" in input) return fromRecord(input);
  throw mismatch("bad-input", "the grid", "text, an array of rows or { rows, cols, cells }", input);
}

/** Whether a value crosses into WebAssembly unchanged as an unsigned integer. */
export function isCount(value: unknown): value is number {
  return typeof value === "number" && value >>> 0 === value;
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
      const message = `row ${row}: found a row of width ${found}, expected ${cols} like the first row`;
      const details = { row, col: Math.min(found, cols), found, expected: cols };
      throw new GamsiError({ code: "ragged-row", message, details });
    }
    for (let col = 0; col < cols; col++) {
      const value = values[col];
      if (typeof value !== "number" || (value & 255) !== value) {
        const what = `row ${row}, column ${col}`;
        throw mismatch("bad-cell", what, "a cell from 0 to 6", value, { row, col });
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
  // An array whose buffer was transferred away is empty, and throws if it is copied.
  return { rows, cols, cells: new Uint8Array(cells.length > 0 ? cells : []) };
}
