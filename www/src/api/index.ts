/** `gamsi`: the entry that carries its own WebAssembly. */

import { useModule } from "./engine.ts";
import { compileInline } from "./inline.ts";

export * from "./exports.ts";

useModule(compileInline);
