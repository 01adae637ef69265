// Puts the runtimes of practice.html into the site, where www/src/practice/run/download.ts finds them.

import {
  cpSync,
  createReadStream,
  createWriteStream,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { www } from "./bundle.mjs";
import { npmCommand, root, run } from "./run.mjs";

const HOME = www("runtimes");
const CACHE = join(root, "target/runtimes");

const RUNTIMES = {
  python: {
    from: "pyodide",
    files: [
      "pyodide.mjs",
      "pyodide.asm.mjs",
      "pyodide.asm.wasm",
      "pyodide-lock.json",
      "python_stdlib.zip",
    ],
  },
  clang: {
    from: "@yowasp/clang",
    files: [
      "gen/bundle.js",
      "gen/llvm-resources.tar",
      "gen/llvm.core.wasm",
      "gen/llvm.core2.wasm",
      "gen/llvm.core3.wasm",
      "gen/llvm.core4.wasm",
    ],
  },
};

const versionsIn = (lock) => (existsSync(lock) ? JSON.parse(readFileSync(lock)).packages : {});

function install(folder, version) {
  if (versionsIn(join(HOME, "node_modules/.package-lock.json"))[folder]?.version === version)
    return;
  run(...npmCommand(["ci", "--ignore-scripts", "--prefix", HOME]));
}

/** A build that is interrupted leaves no half of a file under the final name. */
async function compress(source, target) {
  mkdirSync(dirname(target), { recursive: true });
  await pipeline(
    createReadStream(source),
    createGzip({ level: 9 }),
    createWriteStream(`${target}~`),
  );
  renameSync(`${target}~`, target);
}

/** Gzipped, since the compiler would otherwise be too large for some hosts. */
async function place(runtime, file, site) {
  const folder = `node_modules/${RUNTIMES[runtime].from}`;
  const { version } = versionsIn(join(HOME, "package-lock.json"))[folder];
  const name = basename(file);
  // Some hosts would mark a `.gz` as encoded, and the browser would unpack it before the page does.
  const path = `${runtime}-${version}/${name}.bin`;
  const cached = join(CACHE, path);
  if (!existsSync(cached)) {
    install(folder, version);
    await compress(join(HOME, folder, file), cached);
  }
  cpSync(cached, join(site, "runtimes", path));
  const type = extname(name) === ".wasm" ? "application/wasm" : "application/octet-stream";
  return { name, path, type, bytes: statSync(cached).size };
}

export async function buildRuntimes(site) {
  const list = {};
  for (const [runtime, { files }] of Object.entries(RUNTIMES)) {
    list[runtime] = await Promise.all(files.map((file) => place(runtime, file, site)));
  }
  writeFileSync(join(site, "runtimes/index.json"), JSON.stringify(list));
  cpSync(join(HOME, "licenses"), join(site, "runtimes/licenses"), { recursive: true });
}
