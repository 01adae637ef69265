/** The blind count, how sure it is, and what the locks cost. */

import { html, nothing, type TemplateResult } from "lit";
import { ICONS, icon } from "../../board/icons.ts";
import { count } from "../../board/language.ts";
import type { Workspace } from "../input/workspace.ts";
import type { Editor } from "../state/editor.ts";
import type { Strings } from "../text/strings.ts";

function statusOf({ solution, solving, document }: Editor, t: Strings): string {
  if (!solution) return solving.isRunning ? t.solving : t.unsolved;
  if (solution.optimal) return document.locks.length > 0 ? t.provedLocked : t.proved;
  return (solving.isRunning ? t.bestSoFar : t.stopped)(solution.lowerBound);
}

export const headlineOf = (blind: number, t: Strings): string => t.blind(blind).join(count(blind));

export function summary({ editor, picture, panel }: Workspace, t: Strings): TemplateResult {
  const { solution, solving, document } = editor;
  const isExercise = panel?.aim !== undefined;
  const blind = isExercise ? picture.blind : solution?.blind;
  const isProved = !isExercise && solution?.optimal;
  const [before, after] = t.blind(blind);
  const heading = picture.blind === undefined ? nothing : html`<small>${panel?.heading}:</small> `;
  return html`<div class="summary" part="summary">
    <p class="headline ${document.grid.cells.length >= 1e4 ? "long" : ""}">${heading}${before}<strong part="count">${blind === undefined ? "…" : count(blind)}</strong>${after}</p>
    <p class="status ${isProved ? "proved" : ""}" part="status">
      ${isProved ? icon(ICONS.check) : nothing}
      <span>${isExercise ? t.aimTask : statusOf(editor, t)}</span>
      ${solution?.optimal && !solving.isSlow ? nothing : searchButton(editor, t)}
    </p>
  </div>`;
}

/** Speaks when there is something to settle on, not at every step of a stroke or a search. */
export class Announcer {
  private said = "";

  words({ editor, picture, panel }: Workspace, t: Strings): string {
    const { solution, solving } = editor;
    if (panel?.aim) return `${panel.heading}: ${headlineOf(picture.blind ?? 0, t)}`;
    const firstOfLongSearch = solving.isSlow && this.said === "";
    if (!solution) this.said = "";
    else if (!editor.midStroke && (solution.optimal || !solving.isRunning || firstOfLongSearch)) {
      this.said = `${headlineOf(solution.blind, t)}. ${statusOf(editor, t)}`;
    }
    return this.said;
  }
}

/** One button for both, so that it keeps the focus. */
function searchButton(editor: Editor, t: Strings) {
  const { isRunning, isSlow } = editor.solving;
  if (isRunning && !isSlow) return nothing;
  const toggle = () => (isRunning ? editor.stop() : editor.wake());
  return html`<button type="button" class="small" @click=${toggle}>${isRunning ? t.stop : t.resume}</button>`;
}

export function locks({ editor, board, panel, readonly }: Workspace, t: Strings) {
  if (editor.document.locks.length === 0 || panel?.aim) return nothing;
  const { solution } = editor;
  const { unlocked } = editor.solving;
  const known = solution && unlocked;
  const cost = known?.optimal && solution?.optimal ? solution.blind - known.blind : undefined;
  // Facings that keep the locks would also do without them.
  const free = known && t.freeOptimum(Math.min(known.blind, solution.blind), known.optimal);
  const unlockAll = () => {
    editor.unlockAll();
    board.focus();
  };
  return html`<p class="locks" part="locks">
    ${icon(ICONS.lock)}
    <span>${t.locks(editor.document.locks.length, cost)} ${free && html`<small>${free}</small>`}</span>
    ${readonly ? nothing : html`<button type="button" class="small" @click=${unlockAll}>${t.unlockAll}</button>`}
  </p>`;
}
