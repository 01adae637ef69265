/** The WebAssembly of the judge, which is apart from the puzzle's. */

import * as bytes from "../../generated/judge/bytes.js";
import { instantiate } from "../../generated/judge/instantiate.js";
import { createEngine } from "../host/engine.ts";
import { compileInline } from "../host/inline.ts";

export type { Binding } from "../../generated/judge/instantiate.js";

export const engine = createEngine(instantiate, () => compileInline(bytes));

export const { wasmFor, withWasm } = engine;
