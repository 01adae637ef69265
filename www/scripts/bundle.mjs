// Bundles www/src into dist: the package's modules, the one script and the site.

import { copyFileSync, cpSync, existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { root, tool } from "./run.mjs";
import { wasmPath } from "./wasm.mjs";

const www = (path = "") => join(root, "www", path);
const dist = (path = "") => join(root, "dist", path);

function bundle(options, config = {}) {
  return build({
    configFile: false,
    logLevel: "warn",
    root: www(),
    publicDir: false,
    ...config,
    build: { target: "es2022", emptyOutDir: false, reportCompressedSize: false, ...options },
  });
}

/** The entries of the package, as ES modules and as CommonJS. */
export async function buildModules() {
  const entry = {
    index: www("src/api/index.ts"),
    core: www("src/api/core.ts"),
    ...(existsSync(www("src/editor/index.ts")) && { element: www("src/editor/index.ts") }),
  };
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
  copyFileSync(wasmPath, dist("gamsi.wasm"));
}

/** Declarations beside each kind of module. This also checks the types. */
export function buildTypes() {
  const emit = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly"];
  tool("typescript", "tsc", [...emit, "--outDir", dist("esm")]);
  const filter = (path) => !path.endsWith(".js");
  cpSync(dist("esm"), dist("cjs"), { recursive: true, filter });
}

/** The one classic script that holds everything. */
export function buildScript() {
  const lib = { entry: www("src/script.ts"), name: "gamsi", formats: ["iife"] };
  return bundle({ outDir: dist(), lib: { ...lib, fileName: () => "gamsi.js" } });
}

/** Browsers load no module script, and nothing marked `crossorigin`, from `file://`. */
const classicScripts = {
  name: "classic-scripts",
  transformIndexHtml: {
    order: "post",
    handler: (html) => html.replaceAll('type="module"', "defer").replaceAll(" crossorigin", ""),
  },
};

/** The static site, with the one script beside it for others to embed. */
export async function buildSite() {
  rmSync(dist("site"), { recursive: true, force: true });
  for (const page of ["index.html", "embed.html"].filter((page) => existsSync(www(page)))) {
    await bundle(
      {
        outDir: dist("site"),
        modulePreload: false,
        cssCodeSplit: false,
        rolldownOptions: { input: www(page), output: { format: "iife" } },
      },
      { base: "./", publicDir: www("public"), plugins: [classicScripts] },
    );
  }
  cpSync(dist("gamsi.js"), dist("site/gamsi.js"));
}
