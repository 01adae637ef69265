/** `gamsi`: the entry that carries its own WebAssembly. */

import * as bytes from "../../generated/puzzle/bytes.js";
import { compileInline } from "../host/inline.ts";
import { useModule } from "./engine.ts";

export * from "./exports.ts";

useModule(() => compileInline(bytes));
