/** `gamsi/core`: the entry for hosts that refuse to compile bytes. */

import { mismatch } from "../host/error.ts";
import { useModule } from "./engine.ts";

export * from "./exports.ts";

/** Supplies `gamsi/gamsi.wasm`, compiled by the host. Call it before anything else. */
export function init(module: WebAssembly.Module): void {
  if (!(module instanceof WebAssembly.Module)) {
    throw mismatch("wasm-load", "the argument of init", "a WebAssembly.Module", module);
  }
  useModule(() => module);
}
