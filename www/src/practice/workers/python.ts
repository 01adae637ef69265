/** Python, by Pyodide. python.py does the running, and this file gives it its streams and a clock. */

import { Capture, type Stream } from "./capture.ts";
import { answerFetches, BASE, importFile } from "./files.ts";
import type { Builder, Runner } from "./protocol.ts";
import HARNESS from "./python.py?raw";
import { serve } from "./serve.ts";

/** As much of Pyodide as is used. Its own types are installed only with the runtimes. */
interface Pyodide {
  FS: {
    writeFile(path: string, text: string): void;
    unlink(path: string): void;
    lookupPath(path: string): { node: { stream_ops: { read(...args: unknown[]): number } } };
  };
  pyimport(name: string): {
    check(source: string): string | undefined;
    run(source: string): boolean;
  };
  setStdout(options: { write(bytes: Uint8Array): number }): void;
  setStderr: Pyodide["setStdout"];
  setInterruptBuffer(buffer: { 0: number }): void;
}

const STDIN = "/dev/stdin";
const SIGINT = 2;
/** Python looks for a signal far more often than the clock is worth reading. */
const LOOKS_PER_READING = 64;

let pyodide: Pyodide;
let harness: ReturnType<Pyodide["pyimport"]>;
let current: Capture | undefined;

/** The input is a real file, as on a judge, so that `open(0)` and `os.fstat(0)` work too. */
function setInput(text: string, capture: Capture): void {
  const { FS } = pyodide;
  FS.unlink(STDIN);
  FS.writeFile(STDIN, text);
  const { node } = FS.lookupPath(STDIN);
  const { read } = node.stream_ops;
  node.stream_ops = {
    ...node.stream_ops,
    read(...args) {
      capture.readInput = true;
      return read(...args);
    },
  };
}

const writer = (stream: Stream) => ({
  write(bytes: Uint8Array) {
    current?.write(stream, bytes);
    return bytes.length;
  },
});

/** Stands in for the shared memory through which another thread would send Ctrl-C, once. */
function interruptWhen(due: () => boolean) {
  let looks = 0;
  const interrupt = {
    sent: false,
    get 0() {
      if (interrupt.sent || ++looks % LOOKS_PER_READING !== 0) return 0;
      interrupt.sent = due();
      return interrupt.sent ? SIGINT : 0;
    },
    set 0(_) {},
  };
  return interrupt;
}

serve<Builder<string> & Runner<string>>({
  async start(files) {
    answerFetches(files);
    const [{ loadPyodide }, core] = await Promise.all([
      importFile<{ loadPyodide(options: object): Promise<Pyodide> }>("pyodide.mjs"),
      importFile<{ default: unknown }>("pyodide.asm.mjs"),
    ]);
    pyodide = await loadPyodide({
      indexURL: BASE,
      createPyodideModule: core.default,
      jsglobals: {},
    });
    pyodide.setStdout(writer("stdout"));
    pyodide.setStderr(writer("stderr"));
    pyodide.FS.writeFile("harness.py", HARNESS);
    harness = pyodide.pyimport("harness");
  },

  async build(source) {
    pyodide.setInterruptBuffer({ 0: 0 });
    const error = harness.check(source);
    return error ? { error } : { code: source };
  },

  async run({ code, input, timeLimit, outputLimit }) {
    const capture = new Capture(outputLimit);
    const interrupt = interruptWhen(() => capture.flooded || capture.time > timeLimit);
    setInput(input, capture);
    current = capture;
    pyodide.setInterruptBuffer(interrupt);
    try {
      const succeeded = harness.run(code);
      return capture.finish(interrupt.sent ? "timed-out" : succeeded ? "exited" : "crashed");
    } catch (error) {
      // Such as the browser's own stack running out, which Python does not survive. It has
      // dumped its calls on standard output by now.
      const run = capture.finish(interrupt.sent ? "timed-out" : "crashed");
      return { ...run, stdout: "", stderr: interrupt.sent ? "" : `${error}\n`, broken: true };
    }
  },
});
