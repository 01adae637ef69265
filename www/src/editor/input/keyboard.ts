/** The keys. Each handler says whether it took the key; every other key stays the host's. */

import {
  cellAt,
  FLOOR,
  isCamera,
  moveCamera,
  nearest,
  type Place,
  paint,
} from "../state/document.ts";
import type { Editor } from "../state/editor.ts";
import { useTool } from "../state/interaction.ts";
import { fit, reveal, zoomBy } from "../state/viewport.ts";
import type { Workspace } from "./workspace.ts";

export const ZOOM_STEP = 1.6;

const FAR = 1e6;
const MOVES: Partial<Record<string, [rows: number, cols: number]>> = {
  arrowup: [-1, 0],
  arrowdown: [1, 0],
  arrowleft: [0, -1],
  arrowright: [0, 1],
  pageup: [-10, 0],
  pagedown: [10, 0],
  home: [0, -FAR],
  end: [0, FAR],
};

/** With a Korean input method on, `key` is a Hangul letter or "Process", so ask which key it was. */
function keyOf({ key, code }: KeyboardEvent): string {
  const named = key !== "Process" && /^[ -~]+$/.test(key);
  const physical = code.replace(/^(Key|Digit|Numpad)/, "");
  return (named && !code.startsWith("Digit") ? key : physical).toLowerCase();
}

/** Undo and redo, which work wherever the focus is in the editor, except in a text field. */
export function historyKey(event: KeyboardEvent, editor: Pick<Editor, "undo" | "redo">): boolean {
  const typing = (event.composedPath()[0] as Element).matches("textarea, input[type=text]");
  if (typing || event.altKey || !(event.ctrlKey || event.metaKey)) return false;
  const key = keyOf(event);
  if (key === "z" && !event.shiftKey) editor.undo();
  else if (key === "z" || (key === "y" && event.ctrlKey)) editor.redo();
  else return false;
  return true;
}

/** A key while the grid has the focus. */
export function gridKey(event: KeyboardEvent, workspace: Workspace): boolean {
  const key = keyOf(event);
  const { interaction, screen } = workspace;
  const toCorner = event.ctrlKey && (key === "home" || key === "end");
  if (event.altKey || event.metaKey || (event.ctrlKey && !toCorner)) return false;
  if (zoomKey(key, workspace)) return true;

  const move = MOVES[key];
  if (move) {
    const { row, col } = interaction.cursor;
    const wanted = { row: row + move[toCorner ? 1 : 0], col: col + move[1] };
    moveCursor(wanted, event.shiftKey, workspace);
  } else if (workspace.readonly || !editKey(key, workspace)) {
    return false;
  }
  interaction.cursorBy = "keyboard";
  interaction.hovered = undefined;
  screen.view = reveal(screen.view, interaction.cursor);
  return true;
}

function zoomKey(key: string, { screen, interaction }: Workspace): boolean {
  if (["+", "=", "equal", "add"].includes(key)) {
    screen.view = reveal(zoomBy(screen.view, ZOOM_STEP), interaction.cursor);
  } else if (["-", "minus", "subtract"].includes(key)) {
    screen.view = zoomBy(screen.view, 1 / ZOOM_STEP);
  } else if (key === "f") {
    screen.view = fit(screen.view);
  } else {
    return false;
  }
  return true;
}

function moveCursor(wanted: Place, carrying: boolean, workspace: Workspace): void {
  const { editor, interaction, readonly } = workspace;
  const { document } = editor;
  const to = nearest(document.grid, wanted);
  if (carrying && !readonly && isCamera(cellAt(document.grid, interaction.cursor))) {
    const moved = moveCamera(document, interaction.cursor, to);
    if (!moved) return;
    editor.commit(moved, "edit");
  }
  interaction.cursor = to;
}

function editKey(key: string, { editor, interaction }: Workspace): boolean {
  const { tool, hovered, cursorBy } = interaction;
  // Someone who works with the mouse means the cell that it points at.
  const cursor = (cursorBy === "pointer" && hovered) || interaction.cursor;
  const onCamera = isCamera(cellAt(editor.document.grid, cursor));
  const set = (cell: number) => editor.commit(paint(editor.document, [cursor], cell), "edit");
  if (/^[0-6]$/.test(key)) set(Number(key));
  else if (key === "delete" || key === "backspace") set(FLOOR);
  else if (key === "enter" || key === " " || key === "space") useTool(editor, tool, cursor);
  else if (key === "r" && onCamera) editor.turn(cursor);
  else if (key === "l" && onCamera) editor.toggleLock(cursor);
  else return false;
  interaction.cursor = cursor;
  return true;
}
