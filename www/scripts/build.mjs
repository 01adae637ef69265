// `npm run build` builds the package and the site into dist, and `-- --package` the package alone.
// `npm run build -- --dev` is quicker: its wasm is large, and it writes no declarations.
// `npm run build -- --dev plan` builds only what has that name: puzzle, plan or judge.

import { parseArgs } from "node:util";
import { tool } from "./run.mjs";
import { setUpBuild } from "./setup.mjs";

const { values, positionals } = parseArgs({
  options: { dev: { type: "boolean" }, package: { type: "boolean" } },
  allowPositionals: true,
});
const everything = values.package ? ["puzzle", "plan"] : ["puzzle", "plan", "judge"];
const modules = positionals.length > 0 ? positionals : everything;

setUpBuild();
// The steps are imported only now, when their dependencies are sure to be installed.
const { buildWasm } = await import("./wasm.mjs");
for (const module of modules) buildWasm(module, values);
const { buildModules, buildScript, entriesOf } = await import("./package.mjs");
await buildModules(modules);
if (modules.includes("puzzle")) await buildScript();
if (!values.package) {
  const { buildSite } = await import("./site.mjs");
  await buildSite(modules);
}
if (!values.dev) {
  const { buildDeclarations, buildManifest } = await import("./describe.mjs");
  if (!values.package) tool("typescript", "tsc", []);
  buildDeclarations(entriesOf(modules));
  buildManifest();
}
