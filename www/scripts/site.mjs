// Bundles the static site into dist/site.

import { copyFileSync, existsSync, rmSync } from "node:fs";
import { BANNER, bundle, dist, www } from "./bundle.mjs";
import { copyPdfReader } from "./pdfjs.mjs";
import { buildRuntimes } from "./runtimes.mjs";

/** The pages, by the WebAssembly module that they are built around. */
const PAGES = {
  puzzle: ["index.html", "embed.html"],
  plan: ["plan.html"],
  judge: ["practice.html"],
};

/** Browsers load no module script, and nothing marked `crossorigin`, from `file://`. */
const classicScripts = {
  name: "classic-scripts",
  transformIndexHtml: {
    order: "post",
    handler: (html) => html.replaceAll('type="module"', "defer").replaceAll(" crossorigin", ""),
  },
};

export async function buildSite(modules) {
  rmSync(dist("site"), { recursive: true, force: true });
  const pages = modules.flatMap((module) => PAGES[module]).filter((page) => existsSync(www(page)));
  for (const page of pages) {
    await bundle(
      {
        outDir: dist("site"),
        modulePreload: false,
        cssCodeSplit: false,
        // In kB. A classic script cannot be split, and these hold their WebAssembly.
        chunkSizeWarningLimit: 1500,
        license: { fileName: `licenses/${page.replace(".html", ".md")}` },
        rolldownOptions: { input: www(page), output: { format: "iife", postBanner: BANNER } },
      },
      { base: "./", publicDir: www("public"), plugins: [classicScripts] },
    );
  }
  if (pages.includes("plan.html")) copyPdfReader(dist("site/pdfjs"));
  if (pages.includes("practice.html")) await buildRuntimes(dist("site"));
  // The one script stands beside the site, for others to embed.
  if (modules.includes("puzzle")) {
    for (const file of ["gamsi.js", "licenses.md"]) copyFileSync(dist(file), dist(`site/${file}`));
  }
}
