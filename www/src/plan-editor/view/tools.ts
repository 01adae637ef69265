/** The tools, and the bar of history, legend, unit and zoom. */

import { html, type TemplateResult } from "lit";
import { historyButtons, toolPicker, zoomButtons } from "../../board/controls.ts";
import { ICONS, icon } from "../../board/icons.ts";
import type { Workspace } from "../input/workspace.ts";
import { choosing } from "../state/document.ts";
import { TOOLS, type Tool } from "../state/interaction.ts";
import { choice } from "./fields.ts";

const key = (kind: string) => html`<i class="key ${kind}"></i>`;

const PICTURES: Record<Tool, TemplateResult> = {
  move: icon(ICONS.hand),
  camera: icon("M3 7h12v10H3zm12 4 6-3v8l-6-3M9 9.5v5M6.5 12h5"),
  wall: icon("M6.5 17.5l11-11M3 18h3v3H3zM18 3h3v3h-3z"),
  rectangle: icon("M4 6h16v12H4z"),
  eraser: icon(ICONS.eraser),
  must: key("must"),
  skip: key("skip"),
  watch: key("seen"),
  scale: icon("M2.5 8h19v8h-19zM7 8v3m5-3v4.5M17 8v3"),
  trace: icon("M4 7h9m4 0h3M4 17h3m4 0h9M15 4.5v5M9 14.5v5"),
};

export function tools(workspace: Workspace): TemplateResult {
  const { t } = workspace.words;
  const options = TOOLS.map((tool) => ({ tool, picture: PICTURES[tool], name: t.toolNames[tool] }));
  return toolPicker(options, workspace.interaction.tool, (tool) => workspace.pickTool(tool), t);
}

function unitChoice({ editor }: Workspace, label: string): TemplateResult {
  const units = [
    ["m", "m"],
    ["ft", "ft"],
  ] as const;
  return choice(label, units, editor.document.unit, (unit) => editor.commit(choosing({ unit })));
}

export function bar(workspace: Workspace): TemplateResult {
  const { editor, board, words } = workspace;
  const { t } = words;
  const legend = Object.entries(t.legend).map(([kind, name]) => html`<li>${key(kind)}${name}</li>`);
  return html`<div class="bar" part="bar">
    <div class="row">${historyButtons(editor, t)}</div>
    <ul class="legend" part="legend">${legend}</ul>
    <div class="row">${unitChoice(workspace, t.unit)}${zoomButtons(board.screen, t)}</div>
  </div>`;
}
