/** Other ways to begin than with a file: an empty room, the example, or earlier work. */

import { html, type TemplateResult } from "lit";
import { commaAsPoint } from "../board/controls.ts";
import type { SavedPlan } from "../plan/index.ts";
import { thumbnail } from "../plan-editor/draw/print.ts";
import type { GamsiPlan } from "../plan-editor/index.ts";
import { emptyRoom, type Unit } from "../plan-editor/state/document.ts";
import { example } from "../plan-editor/state/example.ts";
import { recountOf } from "../plan-editor/state/survey.ts";
import { Words } from "../plan-editor/text/words.ts";
import { Dialog, SavedList, type Site } from "../site/index.ts";
import type { PlanKeeper } from "./keeping.ts";
import { PLAN_STRINGS } from "./strings.ts";

const ICON = "M4 4h16v16H4zm8 4v8m-4-4h8";
/** In either unit. */
const [SHORTEST, LONGEST] = [1, 1000];

export class StartDialog extends Dialog {
  private readonly saved: SavedList<SavedPlan>;

  constructor(
    site: Site,
    private readonly element: GamsiPlan,
    private readonly keeper: PlanKeeper,
  ) {
    super(site, "start", ICON);
    this.saved = new SavedList(site, keeper, {
      describe: (saved) => ({ name: this.nameOf(saved), picture: thumbnail(saved) }),
      open: (saved) => {
        element.load(saved);
        this.close();
      },
    });
  }

  get title(): string {
    return this.t.start;
  }

  override show(): void {
    super.show();
    void this.saved.refresh();
  }

  protected content(): TemplateResult {
    const { t } = this;
    const { unit } = this.element.saved;
    const side = (name: string, label: string, value: number) =>
      html`<label>${label}<input type="number" name=${name} required min=${SHORTEST} max=${LONGEST} step="any" inputmode="decimal" value=${value} @beforeinput=${commaAsPoint} /></label>`;
    return html`<h3 id="room">${t.emptyRoom}</h3>
      <form class="room" aria-labelledby="room" @submit=${(event: SubmitEvent) => this.makeRoom(event)}>
        ${side("width", t.width, unit === "m" ? 10 : 30)}
        ${side("depth", t.depth, unit === "m" ? 6 : 20)}
        <label>${t.unit}<select name="unit">${["m", "ft"].map((name) => html`<option ?selected=${name === unit}>${name}</option>`)}</select></label>
        <button class="primary">${t.makeRoom}</button>
      </form>
      <h3>${t.example}</h3>
      <div class="row"><button type="button" @click=${() => this.begin(example())}>${t.openExample}</button></div>
      ${this.saved.render()}`;
  }

  private get t() {
    return PLAN_STRINGS[this.site.language];
  }

  private nameOf(saved: SavedPlan): string {
    const words = new Words(this.site.language, saved);
    return `${saved.name || words.area(recountOf(saved).wanted)}, ${words.headline(saved.cameras.length)}`;
  }

  private makeRoom(event: SubmitEvent): void {
    event.preventDefault();
    const fields = new FormData(event.target as HTMLFormElement);
    const choices = { ...this.element.saved, unit: fields.get("unit") as Unit };
    const { metresAUnit } = new Words(this.site.language, choices);
    const metres = (name: string) => Number(fields.get(name)) * metresAUnit;
    this.begin(emptyRoom(metres("width"), metres("depth"), choices));
  }

  private begin(saved: SavedPlan): void {
    this.keeper.loadSample(saved);
    this.close();
  }
}
