// Compiles each binding into a folder of www/generated: the wasm, its glue, and its bytes as a module.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import * as zstd from "@bokuweb/zstd-wasm";
import { output, root, run, tool } from "./run.mjs";
import { TARGET } from "./setup.mjs";

// Once only: a second call would swap its memory under the first.
await zstd.init();

/** The crate behind each module. */
const CRATES = { puzzle: "gamsi-wasm", plan: "gamsi-plan-wasm", judge: "gamsi-judge-wasm" };

const folderOf = (module) => join(root, "www/generated", module);
export const wasmPath = (module) => join(folderOf(module), "binding_bg.wasm");

// Engines optimise a hot function only for its next call, so large ones are best not merged.
const OPTIMISE = ["-Os", "--one-caller-inline-max-function-size=200", "--strip-debug"];

/** A `dev` build links quickly and skips wasm-opt. */
export function buildWasm(module, { dev }) {
  const profile = dev ? "wasm-dev" : "wasm";
  const crate = CRATES[module];
  run("cargo", ["build", "-p", crate, "--target", TARGET, "--profile", profile, hideBuildPaths()]);
  const metadata = JSON.parse(output("cargo", ["metadata", "--no-deps", "--format-version=1"]));
  const file = `${crate.replaceAll("-", "_")}.wasm`;
  const compiled = join(metadata.target_directory, TARGET, profile, file);

  const folder = folderOf(module);
  const recipe = [new URL(import.meta.url), join(root, "crates/xtask/src/main.rs")];
  const inputs = [compiled, ...recipe].map((file) => readFileSync(file));
  const stamp = createHash("sha256").update(Buffer.concat(inputs)).digest("hex");
  const stampPath = join(folder, "stamp");
  if (existsSync(stampPath) && readFileSync(stampPath, "utf8") === stamp) return;

  rmSync(folder, { recursive: true, force: true });
  run("cargo", ["run", "-p", "xtask", "--profile", "xtask", "--", compiled, folder]);
  const wasm = wasmPath(module);
  if (!dev) tool("binaryen", "wasm-opt", [...OPTIMISE, wasm, "-o", wasm]);
  writeFactory(folder);
  writeBytes(folder, readFileSync(wasm), { dev });
  writeFileSync(stampPath, stamp);
}

/** A panic's message names its source file, and should not name this machine's folders. */
function hideBuildPaths() {
  const cargo = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const rust = output("rustc", ["--print", "sysroot"]);
  const flags = [`--remap-path-prefix=${cargo}=cargo`, `--remap-path-prefix=${rust}=rust`];
  return `--config=target.${TARGET}.rustflags=${JSON.stringify(flags)}`;
}

/**
 * wasm-bindgen's glue is a module that holds one instance for ever. As the body of a function it
 * holds one a call, so a search can finish in an old instance while new work starts in another.
 */
function writeFactory(folder) {
  const glue = readFileSync(join(folder, "binding.js"), "utf8");
  const names = [...glue.matchAll(/^export (?:class|function|const) (\w+)/gm)].map((m) => m[1]);
  const body = glue.replace(/^export \{.*$/gm, "").replace(/^export /gm, "");
  writeFileSync(
    join(folder, "instantiate.js"),
    `export function instantiate(compiled) {
${body}
return { ${names.join(", ")}, memory: initSync({ module: compiled }).memory };
}`,
  );
  writeFileSync(
    join(folder, "instantiate.d.ts"),
    `export type * from "./binding.js";
export type Binding = Omit<typeof import("./binding.js"), "default" | "initSync"> & {
  memory: WebAssembly.Memory;
};
export function instantiate(compiled: WebAssembly.Module): Binding;`,
  );
}

/** Compressed first, because a server's gzip does poorly on base64. */
function writeBytes(folder, bytes, { dev }) {
  const packed = Buffer.from(zstd.compress(bytes, dev ? 3 : 22)).toString("base64");
  writeFileSync(
    join(folder, "bytes.js"),
    `export const size = ${bytes.length};\nexport const packed = "${packed}";`,
  );
  writeFileSync(
    join(folder, "bytes.d.ts"),
    "export const size: number;\nexport const packed: string;",
  );
}
