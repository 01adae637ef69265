/** The tools, and the bar of history, size and zoom. */

import { html, nothing, type TemplateResult } from "lit";
import {
  historyButtons,
  numberField,
  type ToolOption,
  toolPicker,
  zoomButtons,
} from "../../board/controls.ts";
import { ICONS, icon, iconButton } from "../../board/icons.ts";
import { fit } from "../../board/viewport.ts";
import { checkSize } from "../binding.ts";
import { EAST, lookOf, NORTH, SOUTH, WEST } from "../draw/looks.ts";
import { cameraShapes, shapesOf } from "../draw/shapes.ts";
import type { Workspace } from "../input/workspace.ts";
import { FLOOR, WALL } from "../state/document.ts";
import type { Tool } from "../state/interaction.ts";
import type { Strings } from "../text/strings.ts";
import { swatch } from "./swatch.ts";

/** How each type poses for its picture. */
export const POSES = [
  EAST,
  EAST | WEST,
  NORTH | EAST,
  NORTH | EAST | WEST,
  NORTH | EAST | SOUTH | WEST,
];

export function tools(workspace: Workspace, t: Strings): TemplateResult {
  const { interaction } = workspace;
  const options: ToolOption<Tool>[] = [
    { tool: WALL, picture: swatch(shapesOf(lookOf(WALL))), name: t.wall },
    ...POSES.map((pose, n) => ({
      tool: n + 1,
      picture: swatch(cameraShapes(n + 1, pose)),
      name: t.camera(n + 1),
      detail: t.cameraLooks[n],
    })),
    { tool: FLOOR, picture: icon(ICONS.eraser), name: t.eraser },
    { tool: "hand", picture: icon(ICONS.hand), name: t.hand },
  ];
  const pick = (tool: Tool) => {
    interaction.tool = tool;
    interaction.toolPicked = true;
    workspace.updated();
  };
  return toolPicker(options, interaction.tool, pick, t);
}

export function bar(workspace: Workspace, t: Strings) {
  const { editor, board, readonly } = workspace;
  const fitted = fit(board.screen.view);
  // Not by the zoom of the moment: a bar that came in the middle of a pinch would move the board.
  if (readonly && fitted.side >= 32 * fitted.density) return nothing;
  const editing = html`<div class="row">
      ${historyButtons(editor, t)}${iconButton(ICONS.clear, t.clear, () => editor.clear())}
    </div>
    <div class="row size">
      ${sizeField(workspace, "rows", t)}<span aria-hidden="true">×</span>${sizeField(workspace, "cols", t)}
    </div>`;
  return html`<div class="bar" part="bar">${readonly ? nothing : editing}${zoomButtons(board.screen, t)}</div>`;
}

function sizeField(workspace: Workspace, side: "rows" | "cols", t: Strings): TemplateResult {
  const { editor } = workspace;
  const resize = (typed: number) => {
    const size = { ...editor.document.grid, [side]: typed };
    checkSize(size.rows, size.cols);
    editor.resize(size.rows, size.cols);
  };
  return numberField({
    label: t[side],
    min: 1,
    value: () => editor.document.grid[side],
    commit: (typed) => workspace.attempt(() => resize(typed)),
  });
}
