/** How many cameras, what they see, and how sure that is. */

import { html, nothing, type TemplateResult } from "lit";
import { ICONS, icon } from "../../board/icons.ts";
import { PIN } from "../draw/cameras.ts";
import type { Workspace } from "../input/workspace.ts";
import { pinnedOf } from "../state/document.ts";
import { lagsBehind } from "../state/standing.ts";
import { recountOf } from "../state/survey.ts";
import { coverageOf, describeCamera, proofOf } from "../text/status.ts";
import { percent } from "../text/words.ts";

interface Status {
  readonly text: string;
  readonly isProved?: boolean;
  readonly action?: readonly [label: string, run: () => void, isUrged?: boolean];
}

export function statusOf({ editor, words }: Workspace): Status {
  const { t } = words;
  const { document, found, search } = editor.step;
  const { wanted } = recountOf(editor.document);
  const planAgain = [t.planAgain, () => editor.planAgain(), true] as const;
  if (editor.isDrafting) return { text: "" };
  if (wanted === 0) return { text: t.nothingWanted };
  if (!found) {
    if (!search) return { text: t.unplanned, action: planAgain };
    return { text: search === "check" ? t.checking : t.planning };
  }
  if (search === "replace") return { text: t.planning };
  if (lagsBehind(document, found)) {
    return {
      text: t.couldBe(found.cameras.length, percent(found.blind, wanted)),
      action: planAgain,
    };
  }
  const text = proofOf(document, found, words);
  if (found.optimal) return { text, isProved: true };
  return {
    text,
    action: search ? [t.stop, () => editor.stop()] : [t.searchLonger, () => editor.searchLonger()],
  };
}

export function summary(workspace: Workspace): TemplateResult {
  const { editor, words } = workspace;
  const { document, step } = editor;
  const { length } = document.cameras;
  const isKnown = length > 0 || step.search !== "replace";
  const [before, after] = words.t.headline(length);
  const { text, isProved, action } = statusOf(workspace);
  const [label, run, isUrged] = action ?? [];
  return html`<div class="summary" part="summary">
    <p class="headline">${before}<strong part="count">${isKnown ? length : "…"}</strong>${after}</p>
    <p class="coverage" part="coverage">${isKnown ? coverageOf(document, words) : nothing}</p>
    <p class="status ${isProved ? "proved" : ""}" part="status">
      ${isProved ? icon(ICONS.check) : nothing}
      ${step.search && !isProved ? html`<i class="spinner"></i>` : nothing}
      <span>${text}</span>
      ${action ? html`<button type="button" class="small ${isUrged ? "primary" : ""}" @click=${run}>${label}</button>` : nothing}
    </p>
  </div>`;
}

/** What the reader should know before trusting the number. */
export function cautions(workspace: Workspace) {
  const { editor, interaction, words } = workspace;
  const { t } = words;
  const { document, found, search } = editor.step;
  if (search === "replace" && document.picture?.scaled !== false) return nothing;
  const { blindMust } = recountOf(editor.document);
  const setScale = html`<button type="button" class="small" @click=${() => workspace.pickTool("scale")}>${t.setScale}</button>`;
  const notes = [
    document.picture?.scaled === false && [
      t.guessed,
      interaction.tool === "scale" ? nothing : setScale,
    ],
    blindMust > 0 && t.mustBlind(words.area(blindMust)),
    found &&
      found.outOfReach > 0 &&
      found.blind === found.outOfReach &&
      t.outOfReach(words.area(found.outOfReach)),
  ].filter(Boolean);
  return notes.length > 0
    ? html`<ul class="cautions">${notes.map((note) => html`<li>${note}</li>`)}</ul>`
    : nothing;
}

/** Every camera as a button, for a keyboard, a screen reader, or a crowded corner. */
export function cameraList(workspace: Workspace) {
  const { editor, interaction, words, board } = workspace;
  const { t } = words;
  const { document } = editor.step;
  if (document.cameras.length === 0) return nothing;
  const chips = document.cameras.map((camera, index) => {
    const isSelected = index === interaction.selected;
    const select = () => {
      workspace.pickTool("move");
      workspace.select(isSelected ? undefined : index);
      board.moveCursor(camera);
    };
    const label = describeCamera(document, index, words);
    return html`<button type="button" class="chip" aria-pressed=${isSelected} title=${label} aria-label=${label} @click=${select}>${index + 1}${camera.pinned ? icon(PIN) : nothing}</button>`;
  });
  const unpinAll = () => {
    editor.commit((now) => ({
      ...now,
      cameras: now.cameras.map((camera) => ({ ...camera, pinned: false })),
    }));
    board.focus();
  };
  return html`<section class="cameras" part="cameras">
    <div class="title"><h2>${t.cameras}</h2>${pinnedOf(document).length > 0 ? html`<button type="button" class="small" @click=${unpinAll}>${t.unpinAll}</button>` : nothing}</div>
    <div class="row">${chips}</div>
  </section>`;
}
