/** The globals and modules of Node that contest programs use. */

import type { Capture, Stream } from "../capture.ts";
import { format } from "./format.ts";
import { Buffer, Input, Lines, ReadStream } from "./input.ts";
import type { Loop } from "./loop.ts";

type File = string | number;
type Callback = (...values: unknown[]) => unknown;

const STREAMS = new Map<File, Stream | "stdin">([
  [0, "stdin"],
  [1, "stdout"],
  [2, "stderr"],
  ["/dev/stdin", "stdin"],
  ["/dev/stdout", "stdout"],
  ["/dev/stderr", "stderr"],
]);

/** The three standard streams are the only files. The working folder is `/`. */
const streamOf = (file: File) =>
  STREAMS.get(typeof file === "string" ? file.replace(/^\.?\/*/, "/") : file);

function createFs(input: Input, loop: Loop) {
  const open = (file: File) => {
    const stream = streamOf(file);
    if (stream) return stream;
    const error = new Error(`ENOENT: no such file or directory, open '${file}'`);
    throw Object.assign(error, { code: "ENOENT" });
  };
  const readFileSync = (file: File, options?: string | { encoding?: string }) => {
    open(file);
    const encoding = typeof options === "string" ? options : options?.encoding;
    return encoding ? input.take().toString() : input.take();
  };
  const writeSync = (file: File, data: string | Uint8Array) => {
    loop.write(open(file) === "stderr" ? "stderr" : "stdout", data);
    return data.length;
  };
  return {
    readFileSync,
    writeSync,
    writeFileSync: writeSync,
    existsSync: (file: File) => streamOf(file) !== undefined,
    openSync: (file: File) => open(file) && file,
    closeSync() {},
    fstatSync: () => ({ size: input.size }),
    createReadStream: (file: File) => open(file) && new ReadStream(input, loop),
    readSync(_: File, buffer: Uint8Array, offset = 0, length = buffer.length - offset) {
      const bytes = input.take(length);
      buffer.set(bytes, offset);
      return bytes.length;
    },
    readFile(file: File, ...rest: unknown[]) {
      const callback = rest.pop() as Callback;
      loop.later(() => callback(null, readFileSync(file, rest[0] as string)));
    },
    promises: { readFile: async (file: File, options?: string) => readFileSync(file, options) },
  };
}

function createProcess(input: Input, loop: Loop) {
  const output = (stream: Stream, fd: number) => ({
    fd,
    write(data: string | Uint8Array, ...rest: unknown[]) {
      const done = rest.at(-1);
      if (typeof done === "function") loop.later(done as Callback);
      return loop.write(stream, data);
    },
  });
  return {
    platform: "linux",
    argv: ["node", "main.js"],
    env: {},
    stdin: new ReadStream(input, loop),
    stdout: output("stdout", 1),
    stderr: output("stderr", 2),
    cwd: () => "/",
    exit: (code?: unknown) => loop.exit(code),
    set exitCode(code: unknown) {
      loop.exitCode = code;
    },
    on: (event: string, listener: Callback) => event === "exit" && loop.atExit(listener),
    nextTick: (callback: Callback, ...values: unknown[]) =>
      queueMicrotask(() => callback(...values)),
  };
}

function assert(value: unknown, message = "Assertion failed"): void {
  if (!value) throw Object.assign(new Error(message), { name: "AssertionError" });
}

export function createNode(text: string, capture: Capture, loop: Loop) {
  const input = new Input(text, capture);
  const process = createProcess(input, loop);
  const fs = createFs(input, loop);
  const printer =
    (stream: Stream) =>
    (...values: unknown[]) =>
      void loop.write(stream, `${format(...values)}\n`);
  const [log, error] = [printer("stdout"), printer("stderr")];
  const quiet = { time() {}, timeEnd() {}, assert() {} };
  const console = {
    log,
    info: log,
    debug: log,
    dir: log,
    table: log,
    error,
    warn: error,
    ...quiet,
  };
  const readline = { createInterface: () => new Lines(input, loop) };
  const join = (...parts: string[]) => parts.join("/");
  const modules = new Map<string, unknown>(
    Object.entries({
      fs,
      "fs/promises": fs.promises,
      readline,
      "readline/promises": readline,
      process,
      console,
      buffer: { Buffer },
      path: { join, resolve: join },
      os: { EOL: "\n", platform: () => process.platform },
      util: { format },
      assert: Object.assign(assert, { ok: assert }),
    }),
  );
  const cancel = loop.cancel.bind(loop);
  return {
    globals: {
      global: globalThis,
      process,
      console,
      Buffer,
      setTimeout: (callback: Callback, delay?: number, ...values: unknown[]) =>
        loop.later(callback, delay, values),
      setInterval: (callback: Callback, period = 1, ...values: unknown[]) =>
        loop.later(callback, period, values, period),
      setImmediate: (callback: Callback, ...values: unknown[]) => loop.later(callback, 0, values),
      clearTimeout: cancel,
      clearInterval: cancel,
      clearImmediate: cancel,
    },
    // Editors add imports that are never used, so a missing module fails only when it is called.
    require(name: string) {
      const module = modules.get(name.replace(/^node:/, ""));
      if (module) return module;
      const missing = () => {
        throw new Error(`Cannot find module '${name}'`);
      };
      return new Proxy(missing, { get: () => missing });
    },
  };
}
