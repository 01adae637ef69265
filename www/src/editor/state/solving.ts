/** Keeps a solution that belongs to the current document, and drops every other. */

import { type Grid, type Solution, solve } from "../../api/index.ts";
import type { GridDocument } from "./document.ts";

/** Past this many cells, a stroke must rest before it is solved, so that painting stays smooth. */
const LARGE = 1 << 17;
const REST_MS = 120;
/** A search that ends sooner is not worth a Stop button. */
const SLOW_MS = 200;

type Count = Pick<Solution, "blind" | "optimal">;

/** A search that is resumed starts over, and must not take back a better answer. */
const improves = (blind: number, kept?: Count) => !kept || (!kept.optimal && blind <= kept.blind);

export class Solving {
  error: unknown;
  isSlow = false;
  /** Of the document last given to `start`. */
  private solution: Solution | undefined;
  /** The best that was found for a grid with no locks. */
  private free: (Count & { grid: Grid }) | undefined;
  private running: AbortController | undefined;
  private slowTimer: ReturnType<typeof setTimeout> | undefined;
  private document: GridDocument | undefined;

  constructor(private readonly notify: () => void) {}

  get isRunning(): boolean {
    return this.running !== undefined;
  }

  /** What the current grid would have without its locks, as far as that is known. */
  get unlocked(): Count | undefined {
    return this.free?.grid === this.document?.grid ? this.free : undefined;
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
    const acceptFree = ({ blind, optimal }: Solution) => {
      if (signal.aborted || !improves(blind, this.unlocked)) return;
      this.free = { grid, blind, optimal };
      notify();
    };
    const accept = (solution: Solution) => {
      if (signal.aborted || !improves(solution.blind, this.solution)) return;
      this.solution = solution;
      if (locks.length === 0) acceptFree(solution);
      notify();
    };
    try {
      accept(await solve(grid, { locks: [...locks], signal, onProgress: accept }));
      if (!this.unlocked?.optimal)
        acceptFree(await solve(grid, { signal, onProgress: acceptFree }));
    } catch (error) {
      if (!signal.aborted) this.error = error;
    }
    if (signal.aborted) return;
    this.stop();
    notify();
  }
}
