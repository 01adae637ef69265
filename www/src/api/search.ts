/** Runs a search of the binding to its end, its time limit or an abort. */

import type { Search } from "../../generated/instantiate.js";
import { type Binding, currentWasm, withWasm } from "./engine.ts";
import { nextTurn, SLICE_MS } from "./turns.ts";
import type { SolveOptions } from "./types.ts";

/** What to search for. */
export interface Job<Report, Result> {
  start(wasm: Binding): Search;
  /** Makes the caller's result of the binding's record. */
  finish(report: Report): Result;
}

/** The least time between two calls of `onProgress`. */
const PROGRESS_MS = 50;
/** Progress may take one part in this many of the time. */
const PROGRESS_SHARE = 10;

/** When a time limit that starts now runs out. With no limit, the clock is not read. */
export function deadlineAfter(timeLimitMs: number | undefined): number {
  return timeLimitMs === undefined ? Infinity : performance.now() + timeLimitMs;
}

/** Searches without a pause. */
export function runSync<Report, Result>(job: Job<Report, Result>, deadline: number): Result {
  const report = withWasm((wasm) => {
    const search = job.start(wasm);
    search.advance(deadline);
    const report = search.report();
    search.free();
    return report as Report;
  });
  return job.finish(report);
}

/** Searches in slices, between which the thread is free. The first slice starts at once. */
export async function run<Report, Result>(
  job: Job<Report, Result>,
  deadline: number,
  { signal, onProgress }: SolveOptions<Result>,
): Promise<Result> {
  if (signal?.aborted) throw signal.reason;
  const wasm = currentWasm();
  const search = withWasm(job.start, wasm);
  let trapped = false;
  const call = <T>(method: () => T): T => {
    trapped = true;
    const value = withWasm(method, wasm);
    trapped = false;
    return value;
  };
  const best = () => job.finish(call(() => search.report()) as Report);
  const slice = () => call(() => search.advance(Math.min(deadline, performance.now() + SLICE_MS)));

  let reportedSlack = Infinity;
  let nextReport = 0;
  try {
    while (!slice()) {
      const now = performance.now();
      if (now >= deadline) break;
      if (onProgress && now >= nextReport) {
        const slack = call(() => search.slack());
        if (slack < reportedSlack) {
          reportedSlack = slack;
          onProgress(best());
          nextReport = now + Math.max(PROGRESS_MS, PROGRESS_SHARE * (performance.now() - now));
        }
      }
      await nextTurn();
      if (signal?.aborted) throw signal.reason;
    }
    return best();
  } finally {
    // A search that trapped is still borrowed, and goes with its instance.
    if (!trapped) call(() => search.free());
  }
}
