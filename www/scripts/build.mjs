// `npm run build` builds the package and the site into dist.
// `npm run build -- --dev` is quicker: its wasm is large, and it writes no declarations.

import { parseArgs } from "node:util";
import { setUpBuild } from "./setup.mjs";

const { dev } = parseArgs({ options: { dev: { type: "boolean" } } }).values;

setUpBuild();
// The steps are imported only now, when their dependencies are sure to be installed.
const { buildWasm } = await import("./wasm.mjs");
await buildWasm({ dev });
const { buildModules, buildScript, buildSite, ENTRIES } = await import("./bundle.mjs");
await buildModules();
await buildScript();
await buildSite();
if (!dev) {
  const { buildDeclarations, buildManifest } = await import("./describe.mjs");
  buildDeclarations(ENTRIES);
  buildManifest();
}
