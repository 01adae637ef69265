/** Keeps a solution that belongs to the current document, and drops every other. */

import { type Grid, type Solution, solve } from "../../api/index.ts";
import type { GridDocument } from "./document.ts";

/** Past this many cells, a stroke must rest before it is solved, so that painting stays smooth. */
const LARGE = 1 << 17;
const REST_MS = 120;
/** A search that ends sooner is not worth a Stop button. */
const SLOW_MS = 200;

export class Solving {
  error: unknown;
  isSlow = false;
  /** Of the document last given to `start`. */
  private solution: Solution | undefined;
  /** The fewest blind cells of a grid with no locks, once proved. */
  private free: { grid: Grid; blind: number } | undefined;
  private running: AbortController | undefined;
  private slowTimer: ReturnType<typeof setTimeout> | undefined;
  private document: GridDocument | undefined;

  constructor(private readonly notify: () => void) {}

  get isRunning(): boolean {
    return this.running !== undefined;
  }

  /** How many more cells are blind because of the locks, when both counts are proved. */
  get lockCost(): number | undefined {
    const { solution, free } = this;
    if (!solution?.optimal || !free || free.grid !== this.document?.grid) return undefined;
    return solution.blind - free.blind;
  }

  solutionOf(document: GridDocument): Solution | undefined {
    return document === this.document ? this.solution : undefined;
  }

  start(document: GridDocument, midStroke = false): void {
    const resumed = document === this.document && this.solution !== undefined;
    this.stop();
    if (!resumed) this.solution = undefined;
    this.isSlow = resumed && !this.solution?.optimal;
    this.document = document;
    this.error = undefined;
    this.running = new AbortController();
    const { signal } = this.running;
    const run = () => void this.run(document, signal);
    if (midStroke && document.grid.cells.length > LARGE) setTimeout(run, REST_MS);
    else run();
    this.slowTimer = setTimeout(() => {
      this.isSlow = true;
      this.notify();
    }, SLOW_MS);
  }

  /** Keeps the best solution so far. */
  stop(): void {
    this.running?.abort();
    this.running = undefined;
    this.isSlow = false;
    clearTimeout(this.slowTimer);
  }

  private async run({ grid, locks }: GridDocument, signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    // Recounting a large solution and shading it are too much for one frame together.
    const notify = () => (grid.cells.length > LARGE ? setTimeout(this.notify) : this.notify());
    const accept = (solution: Solution) => {
      // A search that is resumed starts over, and must not take back a better answer.
      const kept = this.solution;
      if (signal.aborted || (kept && (kept.optimal || solution.blind > kept.blind))) return;
      this.solution = solution;
      notify();
    };
    try {
      const solution = await solve(grid, { locks: [...locks], signal, onProgress: accept });
      accept(solution);
      if (locks.length === 0) this.free = { grid, blind: solution.blind };
      if (this.free?.grid !== grid) {
        this.free = { grid, blind: (await solve(grid, { signal })).blind };
      }
    } catch (error) {
      if (!signal.aborted) this.error = error;
    }
    if (signal.aborted) return;
    this.stop();
    notify();
  }
}
