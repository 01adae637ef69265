/** The tools, and the bar of history, size and zoom. */

import { html, nothing, type TemplateResult } from "lit";
import { checkSize } from "../binding.ts";
import { EAST, lookOf, NORTH, SOUTH, WEST } from "../draw/looks.ts";
import { cameraShapes, shapesOf } from "../draw/shapes.ts";
import { ZOOM_STEP } from "../input/keyboard.ts";
import type { Workspace } from "../input/workspace.ts";
import { FLOOR, WALL } from "../state/document.ts";
import type { Tool } from "../state/interaction.ts";
import { fit, isFitted, isLargest, type Viewport, zoomBy } from "../state/viewport.ts";
import type { Strings } from "../text/strings.ts";
import { ICONS, icon, iconButton, swatch } from "./icons.ts";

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
  const option = (tool: Tool, picture: TemplateResult, name: string, detail?: string) => {
    const pick = () => {
      interaction.tool = tool;
      interaction.toolPicked = true;
      workspace.updated();
    };
    return html`<label title=${detail ? `${name}: ${detail}` : name}>
      <input type="radio" name="tool" .checked=${interaction.tool === tool} @click=${pick} />
      ${picture}<span class="name">${name} <small>${detail}</small></span>
    </label>`;
  };
  return html`<div class="tools" part="tools" role="radiogroup" aria-label=${t.tools}>
    ${option(WALL, swatch(shapesOf(lookOf(WALL))), t.wall)}
    ${POSES.map((pose, n) => option(n + 1, swatch(cameraShapes(n + 1, pose)), t.camera(n + 1), t.cameraLooks[n]))}
    ${option(FLOOR, icon(ICONS.eraser), t.eraser)}
    ${option("hand", icon(ICONS.hand), t.hand)}
  </div>`;
}

export function bar(workspace: Workspace, t: Strings): TemplateResult {
  const { editor, screen, readonly } = workspace;
  const { view } = screen;
  const zoomTo = (next: (view: Viewport) => Viewport) => () => {
    screen.view = next(screen.view);
  };
  const editing = html`<div class="row">
      ${iconButton(ICONS.undo, t.undo, () => editor.undo(), editor.history.canUndo)}
      ${iconButton(ICONS.redo, t.redo, () => editor.redo(), editor.history.canRedo)}
      ${iconButton(ICONS.clear, t.clear, () => editor.clear())}
    </div>
    <div class="row size">
      ${sizeField(workspace, "rows", t)}<span aria-hidden="true">×</span>${sizeField(workspace, "cols", t)}
    </div>`;
  const zooming = html`<div class="row zoom">
    ${iconButton(
      ICONS.zoomOut,
      t.zoomOut,
      zoomTo((now) => zoomBy(now, 1 / ZOOM_STEP)),
      !isFitted(view),
    )}
    ${iconButton(
      ICONS.zoomIn,
      t.zoomIn,
      zoomTo((now) => zoomBy(now, ZOOM_STEP)),
      !isLargest(view),
    )}
    ${iconButton(ICONS.fit, t.fit, zoomTo(fit), !isFitted(view))}
  </div>`;
  const needsNoZoom = isFitted(view) && view.side >= 32 * view.density;
  return html`<div class="bar" part="bar">${readonly ? nothing : editing}${readonly && needsNoZoom ? nothing : zooming}</div>`;
}

function sizeField(workspace: Workspace, side: "rows" | "cols", t: Strings): TemplateResult {
  const { editor } = workspace;
  const current = editor.document.grid[side];
  const change = (event: Event) => {
    const field = event.target as HTMLInputElement;
    const size = { ...editor.document.grid };
    size[side] = field.valueAsNumber;
    workspace.attempt(() => {
      checkSize(size.rows, size.cols);
      editor.resize(size.rows, size.cols);
    });
    field.valueAsNumber = editor.document.grid[side];
  };
  return html`<input type="number" min="1" inputmode="numeric" title=${t[side]} aria-label=${t[side]} .value=${String(current)} @change=${change} />`;
}
