/** The keys on the floor. Those that only move the cursor or zoom are the board's. */

import { moveOf } from "../../board/keys.ts";
import { contains, type Place } from "../../board/place.ts";
import { Cell } from "../../plan/index.ts";
import { indexOf } from "../binding.ts";
import { adjusting, type NamedCamera, removing } from "../state/document.ts";
import { centreOf } from "../state/interaction.ts";
import { cameraAt } from "./camera-strokes.ts";
import { beginStroke, press } from "./tools.ts";
import type { Workspace } from "./workspace.ts";

/** In degrees. */
const TURN = 15;
/** In cells, for Shift and an arrow. */
const LEAP = 10;

export const turned = (heading: number, by: number): number => (((heading + by) % 360) + 360) % 360;

/** Says whether it took the key. */
export function floorKey(workspace: Workspace, key: string, shift: boolean): boolean {
  const { editor, interaction, board } = workspace;
  const at = interaction.hovered ?? centreOf(board.cursor.place);
  const move = moveOf(key);
  const { length } = editor.document.cameras;
  if (move) {
    moveBy(workspace, move, shift && key.startsWith("arrow"));
  } else if (key === "enter" || key === " ") {
    if (shift && !interaction.pending) beginStroke(workspace, at);
    else press(workspace, at);
  } else if (key === "escape") {
    if (interaction.pending) interaction.dropPending();
    else if (interaction.selected !== undefined) workspace.select(undefined);
    else if (interaction.tool !== "move") workspace.pickTool("move");
    else return false;
  } else if (key === "n" && length > 0) {
    const from = interaction.selected ?? (shift ? 0 : -1);
    const next = (from + (shift ? length - 1 : 1)) % length;
    workspace.pickTool("move");
    workspace.select(next);
    board.moveCursor(editor.document.cameras[next] as NamedCamera);
  } else {
    return cameraKey(workspace, key, shift);
  }
  workspace.updated();
  return true;
}

/** With Shift, an arrow carries the selected camera, or else leaps. */
function moveBy(workspace: Workspace, move: Place, shift: boolean): void {
  const { editor, interaction, board } = workspace;
  const { floor, cameras } = editor.document;
  const { selected = -1, pending } = interaction;
  const carried = shift && !pending ? cameras[selected] : undefined;
  const from = carried ?? board.cursor.place;
  const by = (cells: number) => ({
    row: from.row + move.row * cells,
    col: from.col + move.col * cells,
  });
  const to = by(shift && !carried ? LEAP : 1);
  if (carried) {
    if (!contains(floor, to) || floor.cells[indexOf(floor, to)] === Cell.Wall) return;
    editor.commit(adjusting(selected, to));
  }
  board.moveCursor(to);
  pending?.move([centreOf(board.cursor.place)]);
}

/** Someone who points at a camera means that one, and not the one that was selected before. */
function cameraKey(workspace: Workspace, key: string, shift: boolean): boolean {
  const { editor, interaction } = workspace;
  const { hovered, selected, tool, pending } = interaction;
  const index = (hovered && cameraAt(workspace, hovered)) ?? selected ?? -1;
  const camera = editor.document.cameras[index];
  if (!camera || tool !== "move" || pending) return false;
  if (key === "delete" || key === "backspace") {
    workspace.select(undefined);
    editor.commit(removing(index));
  } else if (key === "r" || key === "p") {
    workspace.select(index);
    const heading = turned(camera.heading, shift ? -TURN : TURN);
    editor.commit(adjusting(index, key === "r" ? { heading } : { pinned: !camera.pinned }));
  } else {
    return false;
  }
  return true;
}
