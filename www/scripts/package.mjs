// Bundles www/src into the npm package: its modules, and the one script.

import { copyFileSync, existsSync, rmSync, writeFileSync } from "node:fs";
import { BANNER, bundle, dist, www } from "./bundle.mjs";
import { wasmPath } from "./wasm.mjs";

/** The package's entries under www/src, by the WebAssembly module that they call. */
const ENTRIES = {
  puzzle: { index: "api/index.ts", core: "api/core.ts", element: "editor/index.ts" },
  plan: { plan: "plan/index.ts", "plan-element": "plan-editor/index.ts" },
};

/** Pairs of a name and a file. */
export const entriesOf = (modules) =>
  modules
    .flatMap((module) => Object.entries(ENTRIES[module] ?? {}))
    .filter(([, file]) => existsSync(www(`src/${file}`)));

/** The entries of the package, as ES modules and as CommonJS. */
export async function buildModules(modules) {
  const entries = entriesOf(modules);
  if (entries.length === 0) return;
  const entry = Object.fromEntries(entries.map(([name, file]) => [name, www(`src/${file}`)]));
  for (const folder of ["esm", "cjs"]) rmSync(dist(folder), { recursive: true, force: true });
  const output = (format) => ({
    format,
    dir: dist(format),
    entryFileNames: "[name].js",
    chunkFileNames: "chunks/[name].js",
  });
  await bundle({
    lib: { entry },
    minify: false,
    rolldownOptions: { external: /^lit\b/, output: [output("esm"), output("cjs")] },
  });
  writeFileSync(dist("cjs/package.json"), '{ "type": "commonjs" }\n');
  if (modules.includes("puzzle")) copyFileSync(wasmPath("puzzle"), dist("gamsi.wasm"));
}

/** The one classic script that holds everything. */
export function buildScript() {
  const lib = { entry: www("src/script.ts"), name: "gamsi", formats: ["iife"] };
  const options = {
    outDir: dist(),
    lib: { ...lib, fileName: () => "gamsi.js" },
    license: { fileName: "licenses.md" },
    rolldownOptions: { output: { postBanner: BANNER } },
  };
  return bundle(options);
}
