/** Facings cross the binding as bits. Their names come from Rust. */

import { isCount } from "../host/cells.ts";
import { mismatch } from "../host/error.ts";
import { withWasm } from "./engine.ts";
import type { Facing, Lock } from "./types.ts";

let names: readonly Facing[] | undefined;

/** The name of every facing, indexed by its bits. */
export function facingNames(): readonly Facing[] {
  names ??= withWasm((wasm) => wasm.facingNames() as Facing[]);
  return names;
}

/** Three numbers a lock: its row, its column and the bits of its facing. */
export function packLocks(locks: readonly Lock[]): Uint32Array {
  const packed = new Uint32Array(3 * locks.length);
  for (let index = 0; index < locks.length; index++) {
    const lock = locks[index];
    const refuse = (field: string, expected: string, value: unknown) =>
      mismatch("bad-lock", `locks[${index}]${field}`, expected, value, { index });
    if (typeof lock !== "object" || lock === null) throw refuse("", "{ row, col, facing }", lock);
    const { row, col, facing } = lock;
    const bits = facingNames().indexOf(facing);
    if (!isCount(row)) throw refuse(".row", "a row of the grid", row);
    if (!isCount(col)) throw refuse(".col", "a column of the grid", col);
    if (bits < 1) throw refuse(".facing", `one of${facingNames().join(" ")}`, facing);
    packed[3 * index] = row;
    packed[3 * index + 1] = col;
    packed[3 * index + 2] = bits;
  }
  return packed;
}
