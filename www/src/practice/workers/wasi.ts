/** Runs a compiled C++ program, in a new instance each time. */

import { ConsoleStdout, File, OpenFile, WASI } from "@bjorn3/browser_wasi_shim";
import { Capture, type Stream } from "./capture.ts";
import type { Runner } from "./protocol.ts";
import { serve } from "./serve.ts";

type Instance = Parameters<WASI["start"]>[0];

/** What the browser says of a trap, and what a C++ programmer would be told. */
const TRAPS: [RegExp, string][] = [
  [/out of bounds/, "Segmentation fault"],
  [/call stack|recursion/, "Stack overflow"],
  [/by zero/, "Division by zero"],
  [/unreachable/, "Aborted"],
];

function describe(error: unknown): string {
  const { message } = error as Error;
  return TRAPS.find(([pattern]) => pattern.test(message))?.[1] ?? message;
}

/** What the C++ library lacks here. clang.ts lets these names stay undefined. */
function supplements(memory: () => ArrayBuffer, capture: Capture) {
  const word = (address: number) => new DataView(memory()).getUint32(address, true);
  const text = (address: number) => {
    const bytes = new Uint8Array(memory(), address);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  };
  const reported = new Set<number>();
  return {
    // Nothing can be caught, so the run ends at the throw. The bottom of the stack is spare room.
    __cxa_allocate_exception: () => 16,
    __cxa_throw(_: number, type: number) {
      const name = text(word(type + 4)).replace(/^St\d+/, "std::");
      throw new Error(`terminate called after throwing an instance of '${name}'`);
    },
    // A place starts with its file and its line.
    __ubsan_handle_out_of_bounds(place: number, index: number) {
      if (reported.has(place)) return;
      reported.add(place);
      const where = `${text(word(place))}:${word(place + 4)}`;
      capture.write("stderr", `${where}: warning: index ${index} is outside the array\n`);
    },
    // `system("pause")` fails on a judge too.
    system: () => -1,
  };
}

serve<Runner<Uint8Array<ArrayBuffer>>>({
  async start() {},

  async run({ code, input, outputLimit }) {
    // The browser keeps what it has compiled, so the same bytes cost little again.
    const module = await WebAssembly.compile(code);
    const capture = new Capture(outputLimit);
    const stdin = new OpenFile(new File(new TextEncoder().encode(input)));
    const output = (stream: Stream) =>
      new ConsoleStdout((bytes) => {
        capture.write(stream, bytes);
        if (capture.flooded) throw new Error("flooded");
      });
    const wasi = new WASI(["main"], [], [stdin, output("stdout"), output("stderr")], {
      debug: false,
    });
    const env = supplements(() => wasi.inst.exports.memory.buffer, capture);
    const imports = { wasi_snapshot_preview1: wasi.wasiImport, env };
    let status = 1;
    try {
      status = wasi.start((await WebAssembly.instantiate(module, imports)) as unknown as Instance);
      if (status !== 0) capture.write("stderr", `Exit status ${status}\n`);
    } catch (error) {
      capture.write("stderr", `${describe(error)}\n`);
    }
    capture.readInput = stdin.file_pos > 0;
    return capture.finish(status === 0 ? "exited" : "crashed");
  },
});
