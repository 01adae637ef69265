/** Runs a search of the binding to its end, its time limit or an abort. */

import type { Engine, Instance } from "./engine.ts";
import { runInTurns } from "./turns.ts";

/** The binding's `SearchHandle`, which every module has a class for. */
interface Search {
  advance(deadline: number): boolean;
  now(): number;
  slack(): number;
  report(): unknown;
  free(): void;
}

/** How the caller limits and follows a search. */
export interface SearchOptions<Result> {
  timeLimitMs?: number | undefined;
  signal?: AbortSignal | null | undefined;
  onProgress?: ((best: Result) => void) | undefined;
}

/** What to search for. It holds copies of the caller's input, since it may start later. */
export interface Job<Binding extends Instance, Report, Result> {
  engine: Engine<Binding>;
  /** The number of cells, which picks the instance. */
  size: number;
  start(wasm: Binding): Search;
  /** Makes the caller's result of the binding's record. */
  finish(report: Report): Result;
}

/** The least time before each call of `onProgress`. */
const PROGRESS_MS = 25;
/** Progress may take one part in this many of the time. */
const PROGRESS_SHARE = 20;

/** Searches without a pause. With no time limit, a search of one step never reads the clock. */
export function runSync<Binding extends Instance, Report, Result>(
  prepare: () => Job<Binding, Report, Result>,
  timeLimitMs: number | undefined,
): Result {
  const deadline = timeLimitMs === undefined ? Infinity : performance.now() + timeLimitMs;
  const job = prepare();
  const report = job.engine.withWasm((wasm) => {
    const search = job.start(wasm);
    search.advance(deadline);
    const report = search.report();
    search.free();
    return report as Report;
  }, job.engine.wasmFor(job.size));
  return job.finish(report);
}

/** Searches in short slices, between which the thread is free. */
export function run<Binding extends Instance, Report, Result>(
  prepare: () => Job<Binding, Report, Result>,
  options: SearchOptions<Result>,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    const since = performance.now();
    if (options.signal?.aborted) throw options.signal.reason;
    const sliced = new SlicedSearch(prepare(), { ...options }, since);
    runInTurns((ms) => {
      try {
        const result = sliced.work(ms);
        if (result === undefined) return false;
        resolve(result);
      } catch (error) {
        reject(error);
      }
      sliced.free();
      return true;
    }, since);
  });
}

class SlicedSearch<Binding extends Instance, Report, Result> {
  private readonly deadline: number;
  /** The search stays in the instance where it started, even once new work goes elsewhere. */
  private started: { wasm: Binding; search: Search } | undefined;
  private reportedSlack = Infinity;
  private nextReport = Infinity;

  constructor(
    private readonly job: Job<Binding, Report, Result>,
    private readonly options: SearchOptions<Result>,
    since: number,
  ) {
    this.deadline = since + (options.timeLimitMs ?? Infinity);
  }

  /** One slice. It returns the result, once there is one. */
  work(ms: number): Result | undefined {
    const { signal, onProgress } = this.options;
    if (signal?.aborted) throw signal.reason;
    const now = this.started ? this.call((search) => search.now()) : performance.now();
    if (this.started && now >= this.deadline) return this.best();
    if (onProgress && now >= this.nextReport && this.hasImproved()) {
      onProgress(this.best());
      this.nextReport = now + Math.max(PROGRESS_MS, PROGRESS_SHARE * (performance.now() - now));
      return undefined;
    }
    const until = Math.min(now + ms, this.deadline);
    return this.call((search) => search.advance(until)) ? this.best() : undefined;
  }

  free(): void {
    try {
      this.started?.search.free();
    } catch {
      // A search that trapped is still borrowed, and goes with its instance.
    }
  }

  private call<T>(method: (search: Search) => T): T {
    const { wasmFor, withWasm } = this.job.engine;
    if (!this.started) {
      const wasm = wasmFor(this.job.size);
      this.started = { wasm, search: withWasm(this.job.start, wasm) };
      this.nextReport = performance.now() + PROGRESS_MS;
    }
    const { wasm, search } = this.started;
    return withWasm(() => method(search), wasm);
  }

  private best(): Result {
    return this.job.finish(this.call((search) => search.report()) as Report);
  }

  private hasImproved(): boolean {
    const before = this.reportedSlack;
    this.reportedSlack = this.call((search) => search.slack());
    return this.reportedSlack < before;
  }
}
