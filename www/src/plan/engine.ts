/** The WebAssembly of real floors, which is apart from the puzzle's. */

import * as bytes from "../../generated/plan/bytes.js";
import { instantiate } from "../../generated/plan/instantiate.js";
import { createEngine } from "../host/engine.ts";
import { compileInline } from "../host/inline.ts";

export type { Binding } from "../../generated/plan/instantiate.js";

export const engine = createEngine(instantiate, () => compileInline(bytes));

export const { wasmFor, withWasm } = engine;
