/** Text and files on their way in. Whatever is refused stays here, and the grid stays as it is. */

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { GamsiError } from "../../api/index.ts";
import type { GridDocument } from "../../editor/state/document.ts";
import { explain } from "../../editor/text/errors.ts";
import { readDocuments, readFile } from "../formats.ts";
import { card, Dialog } from "./dialog.ts";
import { excerptAt } from "./excerpt.ts";
import { Recent } from "./recent.ts";

/** A text area takes seconds to lay out more characters than this. */
const LONGEST_SHOWN = 300_000;
const CARDS_AT_ONCE = 24;
const PLACEHOLDER = "3 4\n0 0 6 0\n0 3 0 0\n0 0 0 1";

export class OpenDialog extends Dialog {
  private readonly recent = new Recent(this.page, (document) => this.load(document));
  private text = "";
  private error: unknown;
  private choices: GridDocument[] = [];
  private shown = CARDS_AT_ONCE;

  override show(): void {
    this.recent.refresh();
    super.show();
    const { excerpt, field } = this;
    (this.node.querySelector<HTMLElement>(".choices button") ?? field).focus();
    if (!excerpt) return;
    field.setSelectionRange(excerpt.start, excerpt.end);
    const lineHeight = Number.parseFloat(getComputedStyle(field).lineHeight);
    field.scrollTop = (excerpt.line - 0.5) * lineHeight - field.clientHeight / 2;
  }

  openText(text: string): void {
    // A text area does the same, and the error's place is counted in what it holds.
    this.text = text.replace(/\r\n?/g, "\n");
    try {
      const documents = readDocuments(this.text);
      this.error = undefined;
      this.choices = documents.length > 1 ? documents : [];
      this.shown = CARDS_AT_ONCE;
      if (documents.length > 1) this.show();
      else this.load(documents[0] as GridDocument);
    } catch (error) {
      this.refuse(error);
    }
  }

  openFile(file: File): void {
    readFile(file).then(
      (text) => this.openText(text),
      (error) => this.refuse(error),
    );
  }

  protected content(): TemplateResult {
    const { t, language } = this.page;
    const { excerpt } = this;
    const chosen = (event: Event) => {
      const input = event.target as HTMLInputElement;
      if (input.files?.[0]) this.openFile(input.files[0]);
      input.value = "";
    };
    return html`<label class="heading" for="grid-text">${t.gridText}</label>
      <textarea id="grid-text" rows="7" wrap="off" spellcheck="false" autocapitalize="off"
        placeholder=${PLACEHOLDER} aria-describedby="grid-text-error" aria-invalid=${this.error !== undefined}
        .value=${live(this.text.length > LONGEST_SHOWN ? "" : this.text)}
        @input=${() => this.edited()} @paste=${(event: ClipboardEvent) => this.pasted(event)}
        @keydown=${(event: KeyboardEvent) => this.keyDown(event)}></textarea>
      <div id="grid-text-error" class="error" role="alert">${this.error && explain(this.error, language)}</div>
      ${excerpt ? html`<pre class="excerpt"><span class="line">${excerpt.line}</span>${excerpt.before}<mark>${excerpt.found}</mark>${excerpt.after}</pre>` : nothing}
      <div class="row">
        <button type="button" class="primary" @click=${() => this.openText(this.text)}>${t.load}</button>
        <label class="button">${t.chooseFile}<input type="file" class="spoken" @change=${chosen} /></label>
      </div>
      ${this.choices.length > 0 ? this.picker() : html`<small>${t.gridTextHelp}</small>`}
      ${this.recent.render()}`;
  }

  private get field(): HTMLTextAreaElement {
    return this.node.querySelector("textarea") as HTMLTextAreaElement;
  }

  private get excerpt() {
    const { error } = this;
    if (!(error instanceof GamsiError) || !error.line) return undefined;
    return excerptAt(this.text, error.line, error.column ?? 1);
  }

  private picker(): TemplateResult {
    const { t } = this.page;
    const choice = (document: GridDocument, n: number) =>
      card(document, t.nthGrid(n + 1), t.size(document.grid.rows, document.grid.cols), () =>
        this.load(document),
      );
    const more = () => {
      this.shown *= 2;
      this.page.update();
    };
    return html`<h3>${t.pick(this.choices.length)}</h3>
      <div class="cards choices">${this.choices.slice(0, this.shown).map(choice)}</div>
      ${this.shown < this.choices.length ? html`<button type="button" @click=${more}>${t.more}</button>` : nothing}`;
  }

  private refuse(error: unknown): void {
    this.error = error;
    this.choices = [];
    this.show();
  }

  private edited(): void {
    this.text = this.field.value;
    this.error = undefined;
    this.choices = [];
    this.page.update();
  }

  private pasted(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (text.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    this.openText(text);
  }

  private keyDown(event: KeyboardEvent): void {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.openText(this.text);
  }

  private load({ grid, locks }: GridDocument): void {
    // Several grids stay on offer, so that the next one is two clicks away.
    if (this.choices.length === 0 && this.error === undefined) this.text = "";
    this.page.element.load(grid, locks);
    this.close();
  }
}
