// Bundles www/src into dist: the package's modules, the one script and the site.

import { copyFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { root } from "./run.mjs";
import { wasmPath } from "./wasm.mjs";

const www = (path = "") => join(root, "www", path);
const dist = (path = "") => join(root, "dist", path);

/** The package's entries, under www/src. */
export const ENTRIES = { index: "api/index.ts", core: "api/core.ts", element: "editor/index.ts" };

// Without the byte-order mark, a classic script is read in the encoding of the page that loads it.
const BANNER =
  "\ufeff/*! Gamsi (MIT), with Lit (BSD-3-Clause, Google LLC) and fflate (MIT, Arjun Barrett) */";

/** The minifier leaves templates alone, so this takes the comments and layout out of Lit's styles. */
const compactStyles = {
  name: "compact-styles",
  transform: (code) =>
    code.replace(/\bcss`[^`]*`/g, (css) =>
      css
        .replace(/\/\*.*?\*\//gs, "")
        .replace(/([;{}])\s*\n\s*/g, "$1")
        .replace(/([;:]) /g, "$1"),
    ),
};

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
  const entry = Object.fromEntries(
    Object.entries(ENTRIES).map(([name, file]) => [name, www(`src/${file}`)]),
  );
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

/** The one classic script that holds everything. */
export function buildScript() {
  const lib = { entry: www("src/script.ts"), name: "gamsi", formats: ["iife"] };
  const options = {
    outDir: dist(),
    lib: { ...lib, fileName: () => "gamsi.js" },
    license: { fileName: "licenses.md" },
    rolldownOptions: { output: { postBanner: BANNER } },
  };
  return bundle(options, { plugins: [compactStyles] });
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
  for (const page of ["index.html", "embed.html"]) {
    await bundle(
      {
        outDir: dist("site"),
        modulePreload: false,
        cssCodeSplit: false,
        rolldownOptions: { input: www(page), output: { format: "iife", postBanner: BANNER } },
      },
      { base: "./", publicDir: www("public"), plugins: [compactStyles, classicScripts] },
    );
  }
  for (const file of ["gamsi.js", "licenses.md"]) copyFileSync(dist(file), dist(`site/${file}`));
}
