/** One run's output, held in bounded memory however much is printed. */

import type { Run } from "../../judge/index.ts";
import type { Traces } from "./protocol.ts";
import { send } from "./serve.ts";

export type Stream = "stdout" | "stderr";

/** A program that hangs never reports, so the page is shown this many writes as they happen. */
const LIVE_WRITES = 200;

export class Capture {
  readInput = false;
  private readonly text = { stdout: "", stderr: "" };
  private readonly decoders = { stdout: new TextDecoder(), stderr: new TextDecoder() };
  private readonly started = performance.now();
  private writes = 0;

  constructor(private readonly limit: number) {}

  get time(): number {
    return performance.now() - this.started;
  }

  get flooded(): boolean {
    return this.text.stdout.length > this.limit;
  }

  /** Keeps the start of standard output, and the end of standard error. */
  write(stream: Stream, data: string | Uint8Array): void {
    if (this.flooded) return;
    const { text, limit } = this;
    text[stream] +=
      typeof data === "string" ? data : this.decoders[stream].decode(data, { stream: true });
    if (text.stderr.length > 2 * limit) text.stderr = text.stderr.slice(-limit);
    if (++this.writes <= LIVE_WRITES || this.flooded) send({ traces: this.traces() });
  }

  finish(end: Run["end"]): Run {
    return { ...this.traces(), end: this.flooded ? "flooded" : end, time: this.time };
  }

  private traces(): Traces {
    const { text, limit, readInput } = this;
    return {
      stdout: text.stdout.slice(0, limit + 1),
      stderr: text.stderr.slice(-limit),
      readInput,
    };
  }
}
