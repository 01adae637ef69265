/** Standard input, in each of the ways that Node offers it. */

import type { Capture } from "../capture.ts";
import type { Loop } from "./loop.ts";

type Listener = (value?: unknown) => unknown;

export class Buffer extends Uint8Array {
  static override from = ((data: string | ArrayLike<number>) =>
    new Buffer(typeof data === "string" ? new TextEncoder().encode(data) : data)) as never;
  static alloc = (size: number) => new Buffer(size);
  static allocUnsafe = Buffer.alloc;
  static concat = (parts: Uint8Array[]) => new Buffer(parts.flatMap((part) => [...part]));

  override toString(_encoding?: string, start?: number, end?: number): string {
    return new TextDecoder().decode(this.subarray(start, end));
  }
}

export class Input {
  private rest: Buffer;

  constructor(
    text: string,
    private readonly capture: Capture,
  ) {
    this.rest = new Buffer(new TextEncoder().encode(text));
  }

  get size(): number {
    return this.rest.length;
  }

  take(size = this.size): Buffer {
    this.capture.readInput = true;
    const taken = this.rest.subarray(0, size) as Buffer;
    this.rest = this.rest.subarray(size) as Buffer;
    return taken;
  }

  takeLine(): string {
    const line = this.take(this.rest.indexOf(10) + 1 || this.size);
    return line.toString().replace(/\r?\n$/, "");
  }
}

/** A source of events, which starts to flow on the turn after somebody listens. */
abstract class Source {
  private listeners: { event: string; listener: Listener; once?: boolean }[] = [];

  constructor(
    protected readonly input: Input,
    protected readonly loop: Loop,
  ) {}

  on(event: string, listener: Listener, once?: boolean): this {
    this.listeners.push({ event, listener, once: once === true });
    return this;
  }
  addListener = this.on;

  once(event: string, listener: Listener): this {
    return this.on(event, listener, true);
  }

  off(event: string, listener: Listener): this {
    this.listeners = this.listeners.filter(
      (old) => old.event !== event || old.listener !== listener,
    );
    return this;
  }
  removeListener = this.off;

  resume = () => this;
  pause = () => this;

  protected emit(event: string, value?: unknown): void {
    for (const { listener, once } of this.listeners.filter((entry) => entry.event === event)) {
      if (once) this.off(event, listener);
      listener.call(this, value);
    }
  }
}

/** `process.stdin`. */
export class ReadStream extends Source {
  readonly fd = 0;
  private decoded = false;
  private flowing = false;

  setEncoding(): this {
    this.decoded = true;
    return this;
  }

  read(): Buffer | string | null {
    if (this.input.size === 0) return null;
    return this.decoded ? this.input.take().toString() : this.input.take();
  }

  override on(event: string, listener: Listener, once?: boolean): this {
    if (!this.flowing && (event === "data" || event === "readable")) {
      this.flowing = true;
      this.loop.later(() => this.emit(event, event === "data" ? (this.read() ?? "") : undefined));
      this.loop.later(() => this.emit("end"));
      this.loop.later(() => this.emit("close"));
    }
    return super.on(event, listener, once);
  }

  async *[Symbol.asyncIterator]() {
    if (this.input.size > 0) yield this.read();
  }
}

/** What `readline.createInterface` returns. */
export class Lines extends Source {
  private closed = false;
  private answer: Listener | undefined;

  constructor(input: Input, loop: Loop) {
    super(input, loop);
    // As in Node, the lines of one chunk all come in one turn, even after a `close`.
    loop.later(() => {
      if (this.closed) return;
      while (input.size > 0) this.deliver(input.takeLine());
    });
    loop.later(() => this.close());
  }

  question(prompt: string, answer?: Listener): Promise<unknown> {
    this.loop.write("stdout", prompt);
    return new Promise((resolve) => {
      this.answer = answer ?? resolve;
    });
  }

  setPrompt(): void {}
  prompt(): void {}

  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.emit("close");
  }

  [Symbol.asyncIterator]() {
    const lines: unknown[] = [];
    this.on("line", (line) => lines.push(line));
    const closed = new Promise((resolve) => this.once("close", resolve));
    return (async function* () {
      await closed;
      yield* lines;
    })();
  }

  private deliver(line: string): void {
    const { answer } = this;
    this.answer = undefined;
    if (answer) answer(line);
    else this.emit("line", line);
  }
}
