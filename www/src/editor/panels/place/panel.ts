/** The question, the counts before and after, and the button that accepts the ghosts. */

import { html, nothing, type TemplateResult } from "lit";
import type { CameraType } from "../../../api/index.ts";
import { count } from "../../../board/language.ts";
import { explain } from "../../text/errors.ts";
import { STRINGS as EDITOR_STRINGS } from "../../text/strings.ts";
import type { Panel, PanelHost } from "../panel.ts";
import { STRINGS } from "./strings.ts";
import { type Question, Suggestion } from "./suggestion.ts";

const LONGER_MS = 30_000;
/** Up to this many ghosts are also named in words. */
const LISTED = 8;

/** Places in the list of goals, and in the strings that depend on the goal. */
const FEWEST_BLIND = 0;
const NO_BLIND = 1;

export class PlacePanel implements Panel {
  private readonly suggestion: Suggestion;
  private type: CameraType = 3;
  private goal = FEWEST_BLIND;
  /** As it is typed. */
  private most = "1";

  constructor(private readonly host: PanelHost) {
    this.suggestion = new Suggestion(host);
    this.documentChanged();
  }

  get heading(): string {
    return STRINGS[this.host.language].now;
  }

  private get question(): Question | undefined {
    const { type } = this;
    const most = Number(this.most);
    if (this.goal === NO_BLIND) return { type, count: undefined };
    return Number.isInteger(most) && most > 0 ? { type, count: most } : undefined;
  }

  documentChanged(): void {
    this.suggestion.clear();
    this.search();
  }

  dispose(): void {
    this.suggestion.stop();
  }

  render(): TemplateResult {
    const { host, suggestion, goal } = this;
    const t = STRINGS[host.language];
    const words = EDITOR_STRINGS[host.language];
    const placement = suggestion.found?.placement;
    const added = placement?.added ?? [];
    const options = (names: string[], chosen: number) =>
      names.map((name, n) => html`<option ?selected=${n === chosen}>${name}</option>`);
    const types = words.cameraLooks.map((looks, n) => `${n + 1} · ${looks}`);
    const places =
      added.length > LISTED ? [] : added.map((at) => words.place(at.row + 1, at.col + 1));
    return html`<div class="place" @input=${this.ask}>
      <label>${t.type}<select name="type">${options(types, this.type - 1)}</select></label>
      <label>${t.goal}<select name="goal">${options(t.goals, goal)}</select></label>
      ${goal === NO_BLIND ? nothing : html`<label>${t.most}<input type="number" name="most" min="1" value=${this.most}></label>`}
      <div class="outcome" role="status" aria-busy=${suggestion.isRunning}>
        ${this.outcome()} <span class="spoken">${places.join("; ")}</span>
      </div>
      <div class="row">
        <button type="button" class="primary" aria-disabled=${added.length === 0} @click=${this.accept}>${t.accept}</button>
        ${placement && !placement.optimal ? html`<button type="button" @click=${this.toggle}>${suggestion.isRunning ? words.stop : t.longer}</button>` : nothing}
      </div>
      ${host.planUrl ? html`<small>${t.realFloor} <a href=${host.planUrl} target="_blank">${t.planner}</a></small>` : nothing}
    </div>`;
  }

  private outcome() {
    const { language, solution } = this.host;
    const { found, error, isRunning } = this.suggestion;
    const t = STRINGS[language];
    if (error) return explain(error, language);
    if (!found) return this.question ? t.searching : t.badCount;
    const { blind, added, optimal, lowerBound } = found.placement;
    if (added.length === 0 && blind === 0) return t.needless;
    const doubt = (isRunning ? t.bestSoFar : t.unproved) + t.bound[this.goal]?.(lowerBound);
    return html`<p>${t.blind} <strong>${solution ? count(solution.blind) : "…"} → ${count(blind)}</strong></p>
      <p>${t.added(added.length)}</p>
      <small>${optimal ? t.proved[this.goal] : doubt}</small>`;
  }

  private search(timeLimitMs?: number): void {
    const { question } = this;
    if (question) void this.suggestion.search(question, timeLimitMs);
  }

  private readonly ask = ({ target }: Event) => {
    const { name, value, selectedIndex } = target as HTMLSelectElement;
    if (name === "type") this.type = (selectedIndex + 1) as CameraType;
    else if (name === "goal") this.goal = selectedIndex;
    else this.most = value;
    this.host.show(null);
    this.documentChanged();
  };

  private readonly toggle = () => {
    if (this.suggestion.isRunning) this.suggestion.stop();
    else this.search(LONGER_MS);
    this.host.requestUpdate();
  };

  private readonly accept = (event: Event) => {
    const { host } = this;
    const { found } = this.suggestion;
    if (!found?.placement.added.length) return;
    // The button is about to go, so the focus returns to the button that opened it.
    const panels = (event.target as Element).closest(".panels");
    panels?.querySelector<HTMLElement>("[aria-expanded=true]")?.focus();
    host.close();
    host.commit({ grid: found.grid, locks: host.document.locks });
  };
}
