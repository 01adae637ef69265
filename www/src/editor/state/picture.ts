/** Everything that is drawn of a grid, apart from where the user points. */

import type { Grid, Lock } from "../../api/index.ts";

export interface Picture {
  readonly grid: Grid;
  /** One for each cell; see `draw/looks.ts`. */
  readonly looks: Uint8Array;
  readonly locks: readonly Lock[];
  /** Cell indices. */
  readonly ghosts: readonly number[];
  readonly marked: readonly number[];
  /** Only for a panel's scene, whose count is not the headline's. */
  readonly blind?: number;
  /** When the looks stopped being those of this grid's solution, by `performance.now()`. */
  readonly staleSince?: number;
}
