// Builds pages with the consumer's bundlers.

import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

/** One of the consumer's own tools. */
export const load = (consumer, name) =>
  import(pathToFileURL(createRequire(consumer.path("package.json")).resolve(name)));

export const html = (script, body = "") =>
  `<!doctype html><link rel="icon" href="data:,">${body}${script}`;
export const MODULE = '<script type="module" src="./main.js"></script>';

export async function viteBuild(consumer, folder, build = {}) {
  const vite = await load(consumer, "vite");
  await vite.build({ root: consumer.path(folder), logLevel: "error", build });
}
