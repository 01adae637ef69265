/** The judge of `gamsi judge`, for a page that can run the learner's program. */

import { wasmFor, withWasm } from "./engine.ts";
import type { Progress, Result, Run, SolvedGrid, Task } from "./types.ts";

export type * from "./types.ts";

/** A program that prints more than this is stopped. */
export const OUTPUT_LIMIT = 64 * 1024;

/** The time limit with up to 6 cameras: short enough to report a hang soon, and ample for them. */
const QUICK_LIMIT_MS = 4000;
/** Shrinking ends this long after the judging began, so that a failure is shown soon. */
const PATIENCE_MS = 3500;
/** A failure that was found late is still shrunk for this long. */
const LEAST_SHRINKING_MS = 700;

export interface JudgeOptions {
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: Progress) => void) | undefined;
}

/**
 * Judges a program, one run at a time. An abort gives the smallest failure so far, or else rejects.
 * It may settle while a run is under way, which the caller should then stop.
 */
export async function judge(
  run: (task: Task) => Promise<Run>,
  { signal, onProgress }: JudgeOptions = {},
): Promise<Result> {
  const since = performance.now();
  const wasm = wasmFor(0);
  const trial = withWasm(() => new wasm.TrialHandle(QUICK_LIMIT_MS), wasm);
  const call = <T>(method: () => unknown) => withWasm(method, wasm) as T;
  const stops = [aborted(signal)];
  let shrinking = false;
  try {
    while (!signal?.aborted) {
      const task = call<Task | undefined>(() => trial.next_task());
      if (!task) break;
      const progress = call<Progress>(() => trial.progress());
      onProgress?.(progress);
      if (progress.stage === "shrinking" && !shrinking) {
        shrinking = true;
        const left = Math.max(since + PATIENCE_MS - performance.now(), LEAST_SHRINKING_MS);
        stops.push(aborted(AbortSignal.timeout(Math.ceil(left))));
      }
      const done = await Promise.race([...stops, run(task)]);
      if (!done) break;
      call(() => trial.record(done));
    }
    const result = call<Result | undefined>(() => trial.outcome());
    if (!result) throw signal?.reason;
    return result;
  } finally {
    call(() => trial.free());
  }
}

function aborted(signal: AbortSignal | undefined): Promise<void> {
  return new Promise((resolve) => signal?.addEventListener("abort", () => resolve()));
}

/** The answer to a text, if it is one grid within the problem's limits. */
export async function solveGrid(text: string): Promise<SolvedGrid | undefined> {
  return withWasm((wasm) => wasm.solve_grid(text)) as SolvedGrid | undefined;
}

/** The line of standard error that names an exception. */
export async function exceptionLine(stderr: string): Promise<string | undefined> {
  return withWasm((wasm) => wasm.exception_line(stderr));
}

/** The text of `Judge.java`. Its links open the puzzle's page at `site`. */
export async function javaJudge({ site }: { site: string }): Promise<string> {
  return withWasm((wasm) => wasm.java_judge(site));
}
