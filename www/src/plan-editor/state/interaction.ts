/** What the user holds and points at. None of it is saved. */

import type { Place } from "../../board/place.ts";

export const TOOLS = [
  "move",
  "camera",
  "wall",
  "rectangle",
  "eraser",
  "must",
  "skip",
  "watch",
  "scale",
  "trace",
] as const;
export type Tool = (typeof TOOLS)[number];

/** Its ends are places on the floor, and need not be whole. */
export interface Line {
  readonly from: Place;
  readonly to: Place;
}

/** A drag, or the same made in two presses with the pointer or the cursor moving in between. */
export interface Stroke {
  move(path: readonly Place[]): void;
  end(): void;
  cancel(): void;
}

export class Interaction {
  tool: Tool = "move";
  /** Whether a rectangle is a block, such as a shelf, and not four walls. */
  isSolid = true;
  /** The index of a camera. */
  selected: number | undefined;
  /** Where the mouse is. */
  hovered: Place | undefined;
  /** The line whose real length sets the scale, once the user has drawn or moved it. */
  ruler: Line | undefined;
  /** From the start of the stroke in progress to where it is now, with its size in words. */
  span: (Line & { readonly size: string }) | undefined;
  /** A stroke that waits for its second press. */
  pending: Stroke | undefined;

  dropPending(): void {
    const { pending } = this;
    this.pending = undefined;
    pending?.cancel();
  }
}

export const lengthOf = ({ from, to }: Line): number =>
  Math.hypot(to.row - from.row, to.col - from.col);

export const centreOf = ({ row, col }: Place): Place => ({ row: row + 0.5, col: col + 0.5 });
