/** The steps of the editor's history. */

import type { Lock } from "../../api/index.ts";
import type { Steps } from "../../board/history.ts";
import { sameSize } from "../../board/place.ts";
import { differences, type GridDocument } from "./document.ts";

/** A stroke on a large grid keeps only the cells that it changed. */
interface Patch {
  readonly indices: Uint32Array;
  readonly cells: Uint8Array;
  readonly locks: readonly Lock[];
}
export type Step = Patch | GridDocument;

const PATCH_BYTES_A_CELL = 5;

export const STEPS: Steps<GridDocument, Step> = {
  between(from, to) {
    if (!sameSize(from.grid, to.grid)) return to;
    const tooMany = to.grid.cells.length / PATCH_BYTES_A_CELL;
    const indices = Uint32Array.from(differences(from.grid, to.grid, tooMany));
    if (indices.length >= tooMany) return to;
    const cells = Uint8Array.from(indices, (index) => to.grid.cells[index] ?? 0);
    return { indices, cells, locks: to.locks };
  },

  apply(step, { grid }) {
    if ("grid" in step) return step;
    if (step.indices.length === 0) return { grid, locks: step.locks };
    const cells = grid.cells.slice();
    step.indices.forEach((index, n) => {
      cells[index] = step.cells[n] ?? 0;
    });
    return { grid: { ...grid, cells }, locks: step.locks };
  },

  bytes: (step) =>
    "grid" in step ? step.grid.cells.length : step.indices.length * PATCH_BYTES_A_CELL,
};
