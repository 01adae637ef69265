/** What passes between the page and the workers in its sandboxes. */

import type { Run, Task } from "../../judge/index.ts";

/** A runtime's files, by name. */
export type Files = Readonly<Record<string, Blob>>;

export type Built<Code> = { code: Code } | { error: string };

export interface Job<Code> extends Task {
  readonly code: Code;
  readonly outputLimit: number;
}

/** What a program has done so far. */
export type Traces = Pick<Run, "stdout" | "stderr" | "readInput">;

export interface Service {
  start(files: Files): Promise<void>;
}

export interface Builder<Code> extends Service {
  build(source: string): Promise<Built<Code>>;
}

export interface Runner<Code> extends Service {
  /** `broken` says that the runtime did not survive the run. */
  run(job: Job<Code>): Promise<Run & { broken?: boolean }>;
}

export interface Request {
  readonly method: string;
  readonly argument: unknown;
}

/** Any number of `traces` may come before the `value` or the `error`. */
export type Reply = { value: unknown } | { error: string } | { traces: Traces };
