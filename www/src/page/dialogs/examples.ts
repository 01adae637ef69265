/** The examples, and a random grid. */

import { html, type TemplateResult } from "lit";
import { commaAsPoint } from "../../board/controls.ts";
import { explain } from "../../editor/text/errors.ts";
import { card, Dialog, UNTIL_CHANGED } from "../../site/index.ts";
import type { Page } from "../context.ts";
import { EXAMPLES, type ExampleName } from "../examples.ts";
import { type Recipe, randomDocument } from "../formats.ts";
import { thumbnail } from "../pictures/thumbnail.ts";
import { showView, type View } from "../view.ts";

const ICON = "M4 4h6.5v6.5H4zm9.5 0H20v6.5h-6.5zM4 13.5h6.5V20H4zm9.5 0H20V20h-6.5z";
const GREEDY_AT_ITS_END: View = { panel: "replay", method: "greedy", step: "last" };

export class ExamplesDialog extends Dialog {
  private readonly recipe: Recipe = { rows: 16, cols: 16, wallPercent: 15, cameraPercent: 8 };
  private error: unknown;
  private hasOpenedReplay = false;

  constructor(private readonly page: Page) {
    super(page, "examples", ICON);
  }

  get title(): string {
    return this.page.t.examples;
  }

  protected content(): TemplateResult {
    const { t, language } = this.page;
    const example = (name: ExampleName) => {
      const [title = "", detail = ""] = t.example[name];
      return card(thumbnail(EXAMPLES[name]), title, detail, () => this.load(name));
    };
    const field = (name: keyof Recipe, min: number, max?: number) => {
      const input = (event: Event) => {
        this.recipe[name] = (event.target as HTMLInputElement).valueAsNumber;
      };
      const step = name === "cameraPercent" ? "any" : "1";
      return html`<label>${t[name]}<input type="number" required min=${min} max=${max ?? ""} step=${step} value=${this.recipe[name]} @beforeinput=${commaAsPoint} @change=${input} /></label>`;
    };
    return html`<div class="cards">${(Object.keys(EXAMPLES) as ExampleName[]).map(example)}</div>
      <small>${this.plannerLink()}</small>
      <h3>${t.random}</h3>
      <form class="recipe" @submit=${(event: Event) => this.generate(event)}>
        ${field("rows", 1)}${field("cols", 1)}${field("wallPercent", 0, 100)}${field("cameraPercent", 0, 100)}
        <button class="primary">${t.generate}</button>
      </form>
      <p class="error" role="alert">${this.error && explain(this.error, language)}</p>`;
  }

  private generate(event: Event): void {
    event.preventDefault();
    try {
      this.page.element.load(randomDocument(this.recipe).grid);
      this.loaded();
    } catch (error) {
      this.error = error;
      this.page.update();
    }
  }

  private load(name: ExampleName): void {
    const { keeper, notices } = this.page;
    keeper.loadExample(EXAMPLES[name]);
    this.loaded(name === "greedy" ? GREEDY_AT_ITS_END : undefined);
    if (name === "office" || name === "warehouse") {
      notices.show(UNTIL_CHANGED, () => ({ text: this.plannerLink() }));
    }
  }

  /** A replay that came with one example goes with it, since it would hide the next one's answer. */
  private loaded(view?: View): void {
    const { element } = this.page;
    if (view || (this.hasOpenedReplay && element.panel === "replay")) showView(element, view ?? {});
    this.hasOpenedReplay = view !== undefined;
    this.error = undefined;
    this.close();
  }

  private plannerLink(): TemplateResult {
    const { t } = this.page;
    return html`${t.realFloor} <a href="plan.html">${t.planIt}</a>`;
  }
}
