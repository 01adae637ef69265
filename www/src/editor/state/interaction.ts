/** What the user holds and points at. None of it is saved. */

import { cellAt, FLOOR, isCamera, type Place, paint, WALL } from "./document.ts";
import type { Editor } from "./editor.ts";

/** The cell to paint, or the hand, which only moves the view and cameras. */
export type Tool = number | "hand";

export class Interaction {
  tool: Tool = WALL;
  /** Until a tool is picked, a finger that swipes over the grid means to scroll the page. */
  toolPicked = false;
  cursor: Place = { row: 0, col: 0 };
  /** How the cursor last moved, while the grid has the focus. */
  cursorBy: "keyboard" | "pointer" | undefined;
  hovered: Place | undefined;

  /** The cell whose rays are shown. */
  get attended(): Place | undefined {
    return this.hovered ?? (this.cursorBy && this.cursor);
  }
}

/** A click, a tap or Enter on one cell. */
export function useTool(editor: Editor, tool: Tool, place: Place): void {
  const cell = cellAt(editor.document.grid, place);
  if (isCamera(cell) && (tool === "hand" || tool === WALL || tool === cell)) {
    editor.turn(place);
  } else if (tool !== "hand") {
    editor.commit(paint(editor.document, [place], tool === cell ? FLOOR : tool), "edit");
  }
}
