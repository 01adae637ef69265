/** The cells that the user is at. None of it is saved. */

import type { Place } from "./place.ts";

export class Cursor {
  place: Place = { row: 0, col: 0 };
  /** What was last used on the board, while it has the focus. */
  by: "keyboard" | "pointer" | undefined;
  /** Under the mouse, until an arrow key takes over. */
  hovered: Place | undefined;

  /** The cell that is described, and that keys act on. */
  get attended(): Place | undefined {
    return this.hovered ?? (this.by && this.place);
  }
}
