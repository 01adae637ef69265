/** How many cameras, what they see, and how sure that is. */

import { html, nothing, type TemplateResult } from "lit";
import { ICONS, icon } from "../../board/icons.ts";
import type { Workspace } from "../input/workspace.ts";
import { isAllPinned } from "../state/document.ts";
import { hasOtherLens, isProved, lagsBehind } from "../state/standing.ts";
import { recountOf } from "../state/survey.ts";
import { coverageOf, proofOf } from "../text/status.ts";
import { percent } from "../text/words.ts";

interface Status {
  readonly text: string;
  readonly proved?: boolean;
  readonly action?: readonly [label: string, run: () => void, isUrged?: boolean];
}

export function statusOf(workspace: Workspace): Status {
  const { editor, interaction, words } = workspace;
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
  if (document.picture?.scaled === false) {
    const measure = () => {
      workspace.pickTool("scale");
      workspace.showControls();
    };
    const setScale = [t.setScale, measure, true] as const;
    return interaction.tool === "scale"
      ? { text: t.guessed }
      : { text: t.guessed, action: setScale };
  }
  if (hasOtherLens(document)) return { text: t.otherLens, action: planAgain };
  if (isAllPinned(document)) return { text: t.allPinned };
  const optimal = isProved(document, found);
  const text = proofOf(document, { ...found, optimal }, words);
  if (optimal) return { text, proved: true };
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
  const { text, proved, action } = statusOf(workspace);
  const [label, run, isUrged] = action ?? [];
  return html`<div class="summary" part="summary">
    <p class="headline">${before}<strong part="count">${isKnown ? length : "…"}</strong>${after}</p>
    <p class="coverage" part="coverage">${isKnown ? coverageOf(document, words) : nothing}</p>
    <p class="status ${proved ? "proved" : ""}" part="status">
      ${step.search ? html`<i class="spinner"></i>` : proved ? icon(ICONS.check) : nothing}
      <span>${text}</span>
      ${action ? html`<button type="button" class="small ${isUrged ? "primary" : ""}" @click=${run}>${label}</button>` : nothing}
    </p>
  </div>`;
}

/** Why the goal is not all that it seems. */
export function cautions({ editor, words }: Workspace) {
  const { t } = words;
  const { found, search } = editor.step;
  if (search === "replace") return nothing;
  const { blind, blindMust } = recountOf(editor.document);
  const notes = [
    blindMust > 0 && t.mustBlind(words.area(blindMust)),
    blind > 0 && blind === found?.outOfReach && t.outOfReach(words.area(blind)),
  ].filter(Boolean);
  return notes.length > 0 ? html`<p class="cautions">${notes.join(" ")}</p>` : nothing;
}
