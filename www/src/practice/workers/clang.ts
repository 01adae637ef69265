/** Compiles C++ to WebAssembly, accepting what GCC accepts on a judge as far as Clang can. */

import { hasOnlyCHeaders, preludeOf } from "./cpp/prelude.ts";
import { repair, type Unit } from "./cpp/repairs.ts";
import { answerFetches, importFile } from "./files.ts";
import type { Builder, Built } from "./protocol.ts";
import { serve } from "./serve.ts";

type Code = Uint8Array<ArrayBuffer>;
type Tree = { [name: string]: Tree | string | Code };

/** As much of @yowasp/clang as is used. Its own types are installed only with the runtimes. */
interface Clang {
  runClang(args: string[] | null, files: Tree, options: object): Promise<Tree>;
  Exit: new () => Error;
}

const COMPILING = [
  [
    "-std=gnu++20",
    "-O2",
    "-I.",
    "-DONLINE_JUDGE",
    "-DBOJ",
    "-D_WASI_EMULATED_PROCESS_CLOCKS",
    "-w",
  ],
  // This halves the time that the headers take.
  ["-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES"],
  // GCC only warns of these.
  ["-Wno-c++11-narrowing", "-Wno-register", "-Wno-reserved-user-defined-literal"],
  ["-Wno-return-type", "-fno-strict-return"],
  // A stray index goes unnoticed in WebAssembly's memory. wasi.ts names it, and lets the run go on.
  ["-Xclang", "-fsanitize=array-bounds", "-Xclang", "-fsanitize-recover=array-bounds"],
].flat();

const AS_C = ["-xc", "-std=gnu17", "-Wno-implicit", "-Wno-incompatible-pointer-types"];

const MEGABYTE = 1 << 20;
const LINKING = [
  // With the stack first, an overflow traps and does not run into the globals.
  `-Wl,-z,stack-size=${8 * MEGABYTE},--stack-first,--max-memory=${512 * MEGABYTE}`,
  "-Wl,--allow-undefined-file=imports.txt,--strip-debug",
  "-lwasi-emulated-process-clocks",
];

/** What wasi.ts supplies. */
const IMPORTS = [
  "__cxa_allocate_exception",
  "__cxa_throw",
  "__ubsan_handle_out_of_bounds",
  "system",
];

let clang: Clang;

/** The result comes by standard output: a file here is copied whole for each write to it. */
async function invoke(args: string[], files: Tree): Promise<Built<Code>> {
  const streams = { stdout: [] as Code[], stderr: [] as Code[] };
  const keep = (chunks: Code[]) => (bytes: Code | null) => bytes && chunks.push(bytes.slice());
  try {
    await clang.runClang(
      ["clang++", ...COMPILING, ...args, "-o", "-"],
      { ...files, bits: { "stdc++.h": "" }, "imports.txt": IMPORTS.join("\n") },
      { stdout: keep(streams.stdout), stderr: keep(streams.stderr), decodeASCII: false },
    );
    return { code: new Uint8Array(await new Blob(streams.stdout).arrayBuffer()) };
  } catch (error) {
    if (error instanceof clang.Exit) return { error: await new Blob(streams.stderr).text() };
    throw error;
  }
}

/** A learner compiles the same headers again and again, and often the same program. */
function rememberingLast(make: (text: string) => Promise<Built<Code>>) {
  let last: { text: string; made: Promise<Built<Code>> } | undefined;
  return (text: string) => {
    if (last?.text !== text) last = { text, made: make(text) };
    return last.made;
  };
}

const precompile = rememberingLast((prelude) =>
  invoke(["-xc++-header", "prelude.h", "-fpch-instantiate-templates"], { "prelude.h": prelude }),
);

async function compile(unit: Unit): Promise<Built<Code>> {
  const prelude = preludeOf(unit.source);
  const headers = await precompile(prelude);
  if ("error" in headers) return headers;
  // These macros come after the headers, so they rename only what the program wrote.
  const renames = unit.renamed.map((name) => `-D${name}=${name}_`);
  const built = await invoke(
    [
      "-include-pch",
      "prelude.pch",
      "-Xclang",
      "-fno-validate-pch",
      ...renames,
      "main.cpp",
      ...LINKING,
    ],
    {
      "main.cpp": unit.source,
      "prelude.h": prelude,
      "prelude.pch": headers.code,
    },
  );
  const repaired = "error" in built && repair(unit, built.error);
  return repaired ? compile(repaired) : built;
}

const countErrors = (built: Built<Code>) =>
  "error" in built ? built.error.split("error: ").length : 0;

/** C is written under C++ too, and is not always C++: it need not cast what `malloc` returns. */
async function build(source: string): Promise<Built<Code>> {
  const asCpp = await compile({ source, renamed: [] });
  if ("code" in asCpp || !hasOnlyCHeaders(source)) return asCpp;
  const asC = await invoke([...AS_C, "main.cpp", ...LINKING], { "main.cpp": source });
  return countErrors(asC) < countErrors(asCpp) ? asC : asCpp;
}

serve<Builder<Code>>({
  async start(files) {
    answerFetches(files);
    clang = await importFile("bundle.js");
    await clang.runClang(null, {}, { fetchProgress() {} });
  },

  build: rememberingLast(build),
});
