/** The puzzle's WebAssembly. Each entry of the package says where it comes from. */

import { instantiate } from "../../generated/puzzle/instantiate.js";
import { createEngine } from "../host/engine.ts";

export type { Binding } from "../../generated/puzzle/instantiate.js";

export const engine = createEngine(instantiate, () => {
  throw new Error('"gamsi/core" needs a call of init(module) first');
});

export const { useModule, wasmFor, withWasm } = engine;
