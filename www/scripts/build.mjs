// `npm run build` builds the package and the site into dist.
// `npm run build -- --dev` is quicker: its wasm is large, and it writes no declarations.

import { parseArgs } from "node:util";
import { buildModules, buildScript, buildSite, buildTypes } from "./bundle.mjs";
import { buildWasm } from "./wasm.mjs";

const { dev } = parseArgs({ options: { dev: { type: "boolean" } } }).values;

buildWasm({ dev });
await buildModules();
if (!dev) buildTypes();
await buildScript();
await buildSite();
