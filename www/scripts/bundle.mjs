// What the bundles of the package and of the site have in common.

import { join } from "node:path";
import { build } from "vite";
import { root } from "./run.mjs";

export const www = (path = "") => join(root, "www", path);
export const dist = (path = "") => join(root, "dist", path);

// Without the byte-order mark, a classic script is read in the encoding of the page that loads it.
export const BANNER =
  "\ufeff/*! Gamsi (MIT), with Lit (BSD-3-Clause, Google LLC) and fzstd (MIT, Arjun Barrett) */";

export function bundle(options, config = {}) {
  return build({
    configFile: false,
    logLevel: "warn",
    root: www(),
    publicDir: false,
    ...config,
    build: { target: "es2022", emptyOutDir: false, reportCompressedSize: false, ...options },
  });
}
