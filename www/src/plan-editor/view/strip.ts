/** The strip beside the floor: what the tool in hand does, and its controls. */

import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { ICONS, icon, iconButton } from "../../board/icons.ts";
import { PIN } from "../draw/cameras.ts";
import { turned } from "../input/keyboard.ts";
import type { Workspace } from "../input/workspace.ts";
import {
  adjusting,
  LONGEST_NAME,
  type NamedCamera,
  rangeInCells,
  removing,
} from "../state/document.ts";
import { checkbox, labelled, lensFields } from "./fields.ts";
import { scaleControls, traceControls } from "./picture-controls.ts";

export function strip(workspace: Workspace): TemplateResult {
  const { editor, interaction, pixels, words } = workspace;
  const { tool, selected = -1, isSolid } = interaction;
  const { picture, cameras } = editor.document;
  const setSolid = (isOn: boolean) => {
    interaction.isSolid = isOn;
    workspace.updated();
  };
  const content = () => {
    // Keyed, so that what is half typed for one camera cannot end up in another.
    if (cameras[selected]) return keyed(selected, cameraControls(workspace, selected));
    if (tool === "scale") return scaleControls(workspace);
    if (tool === "trace" && picture)
      return pixels && traceControls(workspace, pixels, picture.trace);
    return html`<p>${words.t.hints[tool]}</p>${tool === "rectangle" ? checkbox(words.t.solid, isSolid, setSolid) : nothing}`;
  };
  return html`<div class="strip ${tool === "scale" || cameras[selected] ? "asking" : ""}" part="strip">${content()}</div>`;
}

function cameraControls(workspace: Workspace, index: number): TemplateResult {
  const { editor, board, words } = workspace;
  const { t } = words;
  const { cell, cameras } = editor.document;
  const camera = () => editor.document.cameras[index] ?? (cameras[index] as NamedCamera);
  const { name, pinned } = camera();
  const adjust = (change: Partial<NamedCamera>) => editor.commit(adjusting(index, change));
  const remove = () => {
    workspace.select(undefined);
    editor.commit(removing(index));
    board.focus();
  };
  return html`<div class="row camera" role="group" aria-label=${t.camera(index + 1)}>
    <b class="badge" aria-hidden="true">${index + 1}</b>
    <input type="text" class="name" maxlength=${LONGEST_NAME} placeholder=${t.name} aria-label=${t.name} .value=${name}
      @change=${(event: Event) => adjust({ name: (event.target as HTMLInputElement).value.trim() })} />
    <button type="button" title=${t.pinHelp} aria-pressed=${pinned} @click=${() => adjust({ pinned: !camera().pinned })}>${icon(PIN)}${t.pin}</button>
    ${iconButton(ICONS.clear, t.delete, remove)}
    <div class="row fields">
      ${labelled(workspace, {
        label: t.heading,
        unit: "°",
        least: -360,
        most: 360,
        isWhole: true,
        value: () => camera().heading,
        commit: (heading) => adjust({ heading: turned(heading, 0) }),
      })}
      ${lensFields(
        workspace,
        () => ({ angle: camera().angle, range: camera().range * cell }),
        ({ angle, range }) => adjust({ angle, range: rangeInCells(range, cell) }),
      )}
    </div>
  </div>`;
}
