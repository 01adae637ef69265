/** What a board asks of the thing that it shows. Places that come from a pointer are fractions. */

import type { Palette } from "./palette.ts";
import type { Place } from "./place.ts";
import type { Extent, Viewport } from "./viewport.ts";

export interface Drag {
  /** The places that the pointer has passed since the last call, ending where it is now. */
  move(path: readonly Place[], event: PointerEvent): void;
  end(): void;
  /** By Escape, a second finger, a scroll or a new revision. */
  cancel(): void;
}

export interface Subject {
  size(): Extent;
  /** At most once a frame. The canvas still holds the last frame. */
  draw(context: CanvasRenderingContext2D, view: Viewport, palette: Palette): void;
  /** The view or the cursor has changed. */
  updated(): void;
  /** A gesture is dropped when this changes under it, since it was aimed at something else. */
  revision(): unknown;

  /** Whether a finger drags at once. If not, a swipe scrolls or pans, and a held finger drags. */
  hasTool(): boolean;
  /** Whether a finger at this place drags at once even with no tool. */
  grabs?(at: Place): boolean;
  tap(at: Place, event: PointerEvent): void;
  /** Must change nothing until the drag moves. With no drag, the pointer pans. */
  drag(from: Place, event: PointerEvent): Drag | undefined;
  hover?(at: Place | undefined): void;

  /** Is offered each key, as `keyOf` names it, before the board. Says whether it took it. */
  key(key: string, event: KeyboardEvent): boolean;
  /** How many cells an arrow key moves the cursor; one by default. */
  stride?(): number;
}
