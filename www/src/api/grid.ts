/** Turns what a caller calls a grid into a `Grid` of our own, and coerces nothing. */

import { copyCells } from "../host/cells.ts";
import { mismatch } from "../host/error.ts";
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

/** A copy that later changes to the input cannot reach. */
export function copyGrid(input: Exclude<GridInput, string>): Grid {
  return copyCells(input, {
    name: "the grid",
    cell: "a cell from 0 to 6",
    checkSize: (rows, cols) => withWasm((wasm) => wasm.checkSize(rows, cols)),
  });
}
