/** Keeps a placement that belongs to the current document and question, and shows its ghosts. */

import { type CameraType, type Grid, type Placement, place } from "../../../api/index.ts";
import { facingBits } from "../../../api/solution.ts";
import { indexOf } from "../../state/document.ts";
import type { PanelHost } from "../panel.ts";

export interface Question {
  readonly type: CameraType;
  /** With none, no cell is to be left blind. */
  readonly count: number | undefined;
}

export class Suggestion {
  /** The best so far, and the grid with its cameras in it. */
  found: { placement: Placement; grid: Grid } | undefined;
  error: unknown;
  private running: AbortController | undefined;

  constructor(private readonly host: PanelHost) {}

  get isRunning(): boolean {
    return this.running !== undefined;
  }

  /** Keeps the best so far. */
  stop(): void {
    this.running?.abort();
    this.running = undefined;
  }

  clear(): void {
    this.stop();
    this.found = this.error = undefined;
  }

  /** A second search for the same question starts over, and shows only what is no worse. */
  async search(question: Question, timeLimitMs?: number): Promise<void> {
    const { host } = this;
    const { document } = host;
    this.running = new AbortController();
    const { signal } = this.running;
    const value = ({ blind, added }: Placement) => (question.count ? blind : added.length);
    const onProgress = (placement: Placement) => {
      const kept = this.found?.placement;
      if (signal.aborted || document !== host.document) return;
      if (kept && value(placement) > value(kept)) return;
      const grid = { ...document.grid, cells: document.grid.cells.slice() };
      const ghosts = placement.added.map((camera) => indexOf(grid, camera));
      for (const ghost of ghosts) grid.cells[ghost] = question.type;
      this.found = { placement, grid };
      host.show({ grid, facings: facingBits(placement), ghosts, locks: document.locks });
    };
    try {
      const options = { ...question, locks: document.locks, timeLimitMs, signal, onProgress };
      onProgress(await place(document.grid, options));
    } catch (error) {
      if (!signal.aborted) this.error = error;
    }
    if (signal.aborted) return;
    this.stop();
    host.requestUpdate();
  }
}
