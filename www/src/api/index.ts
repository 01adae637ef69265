/** `gamsi`: the entry that carries its own WebAssembly. */

import "./inline.ts";

export * from "./exports.ts";
