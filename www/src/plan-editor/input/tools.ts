/** What a tap and a drag mean with each tool. */

import { cellOf, contains, type Place } from "../../board/place.ts";
import { Cell } from "../../plan/index.ts";
import { painting } from "../state/document.ts";
import type { Stroke, Tool } from "../state/interaction.ts";
import { roomAt } from "../state/survey.ts";
import {
  cameraAt,
  carryStroke,
  draftCamera,
  isOnHandle,
  keepCamera,
  turnStroke,
} from "./camera-strokes.ts";
import { eraserStroke, rectangleStroke, rulerStroke, stroke, wallStroke } from "./floor-strokes.ts";
import type { Workspace } from "./workspace.ts";

/** The tools that fill a room, and what they fill it with. */
export const FILLS: Partial<Record<Tool, Cell>> = {
  must: Cell.Must,
  skip: Cell.Skip,
  watch: Cell.Watch,
};

export function strokeFrom(workspace: Workspace, from: Place): Stroke | undefined {
  const { tool, selected } = workspace.interaction;
  const fill = FILLS[tool];
  if (fill !== undefined) return rectangleStroke(workspace, from, fill);
  switch (tool) {
    case "move": {
      if (selected !== undefined && isOnHandle(workspace, from))
        return turnStroke(workspace, selected);
      const camera = cameraAt(workspace, from);
      return camera === undefined ? undefined : carryStroke(workspace, camera, from);
    }
    case "camera": {
      if (!contains(workspace.editor.document.floor, from)) return undefined;
      const aiming = stroke(workspace, (path) => draftCamera(workspace, from, path.at(-1)));
      return { ...aiming, end: () => keepCamera(workspace) };
    }
    case "wall":
      return wallStroke(workspace, from);
    case "rectangle":
      return rectangleStroke(workspace, from, Cell.Wall);
    case "eraser":
      return eraserStroke(workspace, from);
    case "scale":
      return rulerStroke(workspace, from, () => workspace.showControls());
    default:
      return undefined;
  }
}

/** Starts the stroke that a drag would make, for a second press to end. */
export function beginStroke(workspace: Workspace, from: Place): void {
  const { interaction } = workspace;
  interaction.pending = strokeFrom(workspace, from);
  interaction.pending?.move([from]);
}

/** A click, a tap or Enter. */
export function press(workspace: Workspace, at: Place): void {
  const { editor, interaction } = workspace;
  const { tool, pending } = interaction;
  const fill = FILLS[tool];
  if (pending) {
    interaction.pending = undefined;
    pending.move([at]);
    pending.end();
  } else if (tool === "move") {
    if (!isOnHandle(workspace, at)) workspace.select(cameraAt(workspace, at));
  } else if (!contains(editor.document.floor, at)) {
    // The margin beside the floor.
  } else if (fill !== undefined) {
    editor.commit(painting(roomAt(editor.document, cellOf(at)), fill));
  } else if (tool === "camera") {
    draftCamera(workspace, at);
    keepCamera(workspace);
  } else {
    beginStroke(workspace, at);
    if (tool === "eraser") press(workspace, at);
  }
}
