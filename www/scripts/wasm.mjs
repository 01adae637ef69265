// Compiles the binding into www/generated: the wasm, its glue, and its bytes as a module.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateRawSync } from "node:zlib";
import zopfli from "@gfx/zopfli";
import { output, root, run, tool } from "./run.mjs";
import { TARGET } from "./setup.mjs";

const generated = (name = "") => join(root, "www/generated", name);
export const wasmPath = generated("binding_bg.wasm");

// Engines optimise a hot function only for its next call, so large ones are best not merged.
// Rebuilding the control flow undoes the nesting that `async` functions compile to.
// In order of name, like code stands together and deflates better.
const OPTIMISE = [
  "-O3",
  "--one-caller-inline-max-function-size=200",
  ...["--flatten", "--rereloop", "-O3", "-O3"],
  "--reorder-functions-by-name",
  "--strip-debug",
];

/** A `dev` build links quickly and skips wasm-opt. */
export async function buildWasm({ dev }) {
  const profile = dev ? "wasm-dev" : "wasm";
  run("cargo", ["build", "-p", "gamsi-wasm", "--target", TARGET, "--profile", profile]);
  const metadata = JSON.parse(output("cargo", ["metadata", "--no-deps", "--format-version=1"]));
  const compiled = join(metadata.target_directory, TARGET, profile, "gamsi_wasm.wasm");

  const xtask = join(root, "crates/xtask/src");
  const recipe = [new URL(import.meta.url), ...readdirSync(xtask).map((file) => join(xtask, file))];
  const inputs = [compiled, ...recipe].map((file) => readFileSync(file));
  const stamp = createHash("sha256").update(Buffer.concat(inputs)).digest("hex");
  if (existsSync(generated("stamp")) && readFileSync(generated("stamp"), "utf8") === stamp) return;

  rmSync(generated(), { recursive: true, force: true });
  run("cargo", ["run", "-p", "xtask", "--profile", "xtask", "--", compiled, generated()]);
  if (!dev) tool("binaryen", "wasm-opt", [...OPTIMISE, wasmPath, "-o", wasmPath]);
  writeFactory();
  await writeBytes({ dev });
  writeFileSync(generated("stamp"), stamp);
}

/**
 * wasm-bindgen's glue is a module that holds one instance for ever. As the body of a function it
 * holds one a call, so a search can finish in an old instance while new work starts in another.
 */
function writeFactory() {
  const glue = readFileSync(generated("binding.js"), "utf8");
  const names = [...glue.matchAll(/^export (?:class|function|const) (\w+)/gm)].map((m) => m[1]);
  const body = glue.replace(/^export \{.*$/gm, "").replace(/^export /gm, "");
  writeFileSync(
    generated("instantiate.js"),
    `export function instantiate(compiled) {
${body}
return { ${names.join(", ")}, memory: initSync({ module: compiled }).memory };
}`,
  );
  writeFileSync(
    generated("instantiate.d.ts"),
    `export type * from "./binding.js";
export type Binding = Omit<typeof import("./binding.js"), "default" | "initSync"> & {
  memory: WebAssembly.Memory;
};
export function instantiate(compiled: WebAssembly.Module): Binding;`,
  );
}

/** Deflated first, because a server's gzip does poorly on base64. */
async function writeBytes({ dev }) {
  const bytes = readFileSync(wasmPath);
  const packed = dev ? deflateRawSync(bytes) : await zopfli.deflateAsync(bytes, {});
  const deflated = Buffer.from(packed).toString("base64");
  writeFileSync(
    generated("bytes.js"),
    `export const size = ${bytes.length};\nexport const deflated = "${deflated}";`,
  );
  writeFileSync(
    generated("bytes.d.ts"),
    "export const size: number;\nexport const deflated: string;",
  );
}
