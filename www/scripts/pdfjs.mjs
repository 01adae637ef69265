// Copies what the plan page needs of pdf.js into the site, laid out as in its package.

import { cpSync } from "node:fs";
import { join } from "node:path";
import { root } from "./run.mjs";

// The legacy build is the one that runs in all but the newest browsers.
const NEEDED = [
  "LICENSE",
  "legacy/build/pdf.min.mjs",
  "legacy/build/pdf.worker.min.mjs",
  "cmaps",
  "standard_fonts",
  "wasm",
];

export function copyPdfReader(folder) {
  for (const path of NEEDED) {
    cpSync(join(root, "node_modules/pdfjs-dist", path), join(folder, path), { recursive: true });
  }
}
