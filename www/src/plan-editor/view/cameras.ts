/** The cameras as buttons, for a keyboard, a screen reader, or a crowded corner. */

import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { icon } from "../../board/icons.ts";
import { PIN } from "../draw/cameras.ts";
import type { Workspace } from "../input/workspace.ts";
import { type NamedCamera, pinnedOf, unpinning } from "../state/document.ts";
import { describeCamera } from "../text/status.ts";

/** More would slow each step of the search. The rest are reached on the floor. */
const MOST_LISTED = 120;

export function cameraList(workspace: Workspace) {
  const { editor, interaction, words, board } = workspace;
  const { t } = words;
  const { document } = editor.step;
  const { cameras } = document;
  if (cameras.length === 0) return nothing;
  const chip = (camera: NamedCamera, index: number) => {
    const isSelected = index === interaction.selected;
    const select = () => {
      workspace.pickTool("move");
      workspace.select(isSelected ? undefined : index);
      board.focus();
      board.moveCursor(camera);
      workspace.showControls();
    };
    const label = describeCamera(document, index, words);
    return html`<button type="button" class="chip" aria-pressed=${isSelected} title=${label} aria-label=${label} @click=${select}>${index + 1}${camera.pinned ? icon(PIN) : nothing}</button>`;
  };
  const chips = () => [
    cameras.slice(0, MOST_LISTED).map(chip),
    cameras.length > MOST_LISTED ? "…" : nothing,
  ];
  const unpinAll = () => {
    editor.commit(unpinning);
    board.focus();
  };
  const forPins = html`<button type="button" class="small" @click=${unpinAll}>${t.unpinAll}</button>
    <button type="button" class="small" title=${t.pinHelp} @click=${() => editor.planAgain()}>${t.planRest}</button>`;
  return html`<section class="cameras" part="cameras">
    <div class="title"><h2>${t.cameras}</h2>${pinnedOf(document).length > 0 ? forPins : nothing}</div>
    <div class="row">${guard([document, interaction.selected, t], chips)}</div>
  </section>`;
}
