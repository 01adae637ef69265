/** What keys do to the grid. */

import { moveOf } from "../../board/keys.ts";
import { nearest, type Place } from "../../board/place.ts";
import { cellAt, FLOOR, isCamera, moveCamera, paint } from "../state/document.ts";
import { useTool } from "./pointer.ts";
import type { Workspace } from "./workspace.ts";

/** Acts on the cell that the caption describes, and says whether it took the key. */
export function editKey(workspace: Workspace, key: string, shift: boolean): boolean {
  const { editor, board, panel, readonly } = workspace;
  const place = board.cursor.attended ?? board.cursor.place;
  if (panel?.aim && ["r", "enter", " "].includes(key)) {
    panel.aim(place);
    return true;
  }
  if (readonly) return false;
  const onCamera = isCamera(cellAt(editor.document.grid, place));
  const move = shift && onCamera && moveOf(key);
  const set = (cell: number) => editor.commit(paint(editor.document, [place], cell), "edit");
  if (move) carry(workspace, place, move);
  else if (/^[0-6]$/.test(key)) set(Number(key));
  else if (key === "delete" || key === "backspace") set(FLOOR);
  else if (key === "enter" || key === " ") useTool(workspace, place);
  else if (key === "r" && onCamera) editor.turn(place);
  else if (key === "l" && onCamera) editor.toggleLock(place);
  else return false;
  return true;
}

function carry({ editor, board }: Workspace, from: Place, by: Place): void {
  const to = nearest(editor.document.grid, { row: from.row + by.row, col: from.col + by.col });
  const moved = moveCamera(editor.document, from, to);
  if (moved) editor.commit(moved, "edit");
  board.moveCursor(moved ? to : from);
}
