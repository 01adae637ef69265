/** One press of Judge or Run, from the download to the result. */

import {
  type Failure,
  judge,
  type Progress,
  type Run,
  type SolvedGrid,
  solveGrid,
} from "../judge/index.ts";
import { DownloadError } from "./run/download.ts";
import { buildProgram, type Program, type Runnable } from "./run/program.ts";
import type { Preparation } from "./run/runtime.ts";

/** For one input, which may be the heaviest there is. */
export const RUN_LIMIT_MS = 30_000;

/** Most runs end within this, and stopping one costs Python a new start. */
const LINGER_MS = 300;

/** As workers/wasi.ts words it. It is worth telling even when every answer is right. */
const STRAY_INDEX = /^main\.cpp:\d+: warning: .*/m;

export interface Order {
  readonly language: Runnable;
  readonly source: string;
  /** Without it, the program is judged. */
  readonly input?: string;
}

export type Stage = Preparation | Progress | { stage: "running" };

export type Outcome =
  | { kind: "passed"; total: number; slowest: number; stray: string }
  | { kind: "failed"; failure: Failure }
  | { kind: "compile-error"; message: string }
  | { kind: "ran"; run: Run; grid: SolvedGrid | undefined }
  | { kind: "stopped" }
  | { kind: "no-download" | "no-runtime"; message: string };

export class Attempt {
  stage: Stage = { stage: "starting" };
  outcome: Outcome | undefined;
  private readonly stopper = new AbortController();

  constructor(
    readonly order: Order,
    private readonly progressed: () => void,
  ) {}

  async start(): Promise<void> {
    try {
      this.outcome = await this.carryOut();
    } catch (error) {
      const kind = error instanceof DownloadError ? "no-download" : "no-runtime";
      const { message } = error as Error;
      this.outcome = this.stopper.signal.aborted ? { kind: "stopped" } : { kind, message };
    }
    // Whatever is left: the other downloads after one has failed, or a run that the judge did not
    // wait for.
    setTimeout(() => this.stop(), LINGER_MS);
  }

  stop(): void {
    this.stopper.abort();
  }

  private readonly report = (stage: Stage) => {
    this.stage = stage;
    this.progressed();
  };

  private async carryOut(): Promise<Outcome> {
    const { language, source, input } = this.order;
    const { signal } = this.stopper;
    const built = await buildProgram(language, source, { signal, report: this.report });
    if ("error" in built) return { kind: "compile-error", message: built.error };
    return input === undefined ? this.judge(built.code) : this.run(built.code, input);
  }

  private async judge(program: Program): Promise<Outcome> {
    let stray = "";
    const watched: Program = async (task) => {
      const run = await program(task);
      stray ||= STRAY_INDEX.exec(run.stderr)?.[0] ?? "";
      return run;
    };
    const result = await judge(watched, { signal: this.stopper.signal, onProgress: this.report });
    if (result.verdict === "passed") return { kind: "passed", ...result, stray };
    if (result.verdict === "not-started") return { kind: "compile-error", message: result.stderr };
    return { kind: "failed", failure: result };
  }

  private async run(program: Program, input: string): Promise<Outcome> {
    this.report({ stage: "running" });
    const run = await program({ input, timeLimit: RUN_LIMIT_MS });
    return { kind: "ran", run, grid: await solveGrid(input) };
  }
}
