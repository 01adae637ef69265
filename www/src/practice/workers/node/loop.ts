/** Node's event loop: a program is over when it has nothing left to wait for, or when it exits. */

import type { Capture, Stream } from "../capture.ts";
import { describeError } from "./script.ts";

type End = "exited" | "crashed";
type Callback = (...values: unknown[]) => unknown;

interface Timer {
  due: number;
  readonly call: () => unknown;
  readonly period?: number;
}

/** Thrown to leave the program's calls once it is over. */
const OVER = Symbol("over");

const sleep = setTimeout.bind(globalThis);
const { port1, port2 } = new MessageChannel();

/** Lets every promise settle that can. A timer would wait 4 ms each time. */
const turn = () =>
  new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(0);
  });

export class Loop {
  exitCode: unknown;
  private end: End | undefined;
  private readonly timers = new Set<Timer>();
  private readonly lastWords: Callback[] = [];

  constructor(private readonly capture: Capture) {}

  async run(main: () => Promise<void>): Promise<End> {
    main().catch((error) => this.crash(error));
    await turn();
    while (!this.end && this.timers.size > 0) {
      const timer = [...this.timers].reduce((a, b) => (b.due < a.due ? b : a));
      const wait = timer.due - this.capture.time;
      if (wait > 0) await new Promise((resolve) => sleep(resolve, wait));
      if (timer.period === undefined) this.timers.delete(timer);
      else timer.due = this.capture.time + timer.period;
      try {
        timer.call();
      } catch (error) {
        this.crash(error);
      }
      await turn();
    }
    // A rejection that nobody handles is reported a turn later.
    await turn();
    try {
      this.exit();
    } catch (error) {
      this.crash(error);
    }
    return this.end ?? "crashed";
  }

  later(callback: Callback, delay = 0, values: unknown[] = [], period?: number): Timer {
    const timer = { due: this.capture.time + delay, call: () => callback(...values), period };
    this.timers.add(timer);
    return timer;
  }

  cancel(timer: Timer): void {
    this.timers.delete(timer);
  }

  write(stream: Stream, data: unknown): true {
    // Node refuses a number too, which is what `process.stdout.write(answer)` gives it.
    if (typeof data !== "string" && !(data instanceof Uint8Array)) {
      throw new TypeError(`Only a string or a Buffer can be written. Received type ${typeof data}`);
    }
    if (!this.end) this.capture.write(stream, data);
    if (this.capture.flooded) this.exit();
    return true;
  }

  atExit(callback: Callback): void {
    this.lastWords.push(callback);
  }

  exit(code = this.exitCode): never {
    for (const callback of this.lastWords.splice(0)) callback(code);
    this.end ??= code ? "crashed" : "exited";
    throw OVER;
  }

  crash(error: unknown): void {
    if (!this.end) this.capture.write("stderr", describeError(error));
    this.end ??= "crashed";
  }
}
