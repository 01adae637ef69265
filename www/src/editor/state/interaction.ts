/** What the user holds. None of it is saved. */

import { WALL } from "./document.ts";

/** The cell to paint, or the hand, which only moves the view and cameras. */
export type Tool = number | "hand";

export class Interaction {
  tool: Tool = WALL;
  /** Until a tool is picked, a finger that swipes over the grid means to scroll the page. */
  toolPicked = false;
}
