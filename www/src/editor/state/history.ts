/** Undo and redo. A step is data that turns one document into its neighbour. */

import type { Lock } from "../../api/index.ts";
import { differences, type GridDocument, sameSize } from "./document.ts";

/** A stroke on a large grid keeps only the cells that it changed. */
interface Patch {
  readonly indices: Uint32Array;
  readonly cells: Uint8Array;
  readonly locks: readonly Lock[];
}
type Step = Patch | GridDocument;

/** The oldest steps go when all of them together hold more than this. */
const MAX_BYTES = 128 << 20;
const PATCH_BYTES_A_CELL = 5;

function stepBetween(from: GridDocument, to: GridDocument): Step {
  if (!sameSize(from.grid, to.grid)) return to;
  const tooMany = to.grid.cells.length / PATCH_BYTES_A_CELL;
  const indices = Uint32Array.from(differences(from.grid, to.grid, tooMany));
  if (indices.length >= tooMany) return to;
  const cells = Uint8Array.from(indices, (index) => to.grid.cells[index] ?? 0);
  return { indices, cells, locks: to.locks };
}

function apply(step: Step, { grid }: GridDocument): GridDocument {
  if ("grid" in step) return step;
  if (step.indices.length === 0) return { grid, locks: step.locks };
  const cells = grid.cells.slice();
  step.indices.forEach((index, n) => {
    cells[index] = step.cells[n] ?? 0;
  });
  return { grid: { ...grid, cells }, locks: step.locks };
}

const bytes = (step: Step): number =>
  "grid" in step ? step.grid.cells.length : step.indices.length * PATCH_BYTES_A_CELL;

export class History {
  private readonly back: Step[] = [];
  private readonly forward: Step[] = [];

  constructor(public present: GridDocument) {}

  get canUndo(): boolean {
    return this.back.length > 0;
  }

  get canRedo(): boolean {
    return this.forward.length > 0;
  }

  push(next: GridDocument): void {
    this.moveTo(next, this.back);
    this.forward.length = 0;
    let held = this.back.reduce((sum, step) => sum + bytes(step), 0);
    while (held > MAX_BYTES) held -= bytes(this.back.shift() as Step);
  }

  undo(): void {
    const step = this.back.pop();
    if (step) this.moveTo(apply(step, this.present), this.forward);
  }

  redo(): void {
    const step = this.forward.pop();
    if (step) this.moveTo(apply(step, this.present), this.back);
  }

  private moveTo(next: GridDocument, wayBack: Step[]): void {
    wayBack.push(stepBetween(next, this.present));
    this.present = next;
  }
}
