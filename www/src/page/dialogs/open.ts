/** Text and files on their way in. Whatever is refused stays here, and the grid stays as it is. */

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { GridDocument } from "../../editor/state/document.ts";
import { explain } from "../../editor/text/errors.ts";
import { card, Dialog, filePicker, SavedList } from "../../site/index.ts";
import type { Page } from "../context.ts";
import { readDocuments, readFile } from "../formats.ts";
import { thumbnail } from "../pictures/thumbnail.ts";
import { type Excerpt, excerptOf } from "./excerpt.ts";
import { keepTyped, recallTyped } from "./typed.ts";

const ICON = "M9 5H6v16h12V5h-3M9 3h6v4H9zm0 9h6m-6 4h4";
/** A text area takes seconds to lay out more characters than this. */
const LONGEST_SHOWN = 300_000;
const CARDS_AT_ONCE = 24;
const PLACEHOLDER = "3 4\n0 0 6 0\n0 3 0 0\n0 0 0 1";

interface Refusal {
  readonly error: unknown;
  readonly excerpt?: Excerpt;
  readonly fileName?: string;
  /** Why the refused text is not in the field, if it is not. */
  readonly leftOut?: "tooLongToShow" | "typedTextStays";
}

export class OpenDialog extends Dialog {
  private readonly saved: SavedList<GridDocument>;
  private text = recallTyped();
  /** Text that the user has typed in exists nowhere else, so nothing takes its place. */
  private isTyped = this.text.trim() !== "";
  private refusal: Refusal | undefined;
  private choices: GridDocument[] = [];
  private shown = CARDS_AT_ONCE;

  constructor(private readonly page: Page) {
    super(page, "open", ICON);
    this.saved = new SavedList(page, page.keeper, {
      describe: (document) => ({ name: this.sizeOf(document), picture: thumbnail(document) }),
      open: (document) => this.load(document),
    });
  }

  get title(): string {
    return this.page.t.open;
  }

  override show(): void {
    void this.saved.refresh();
    super.show();
    const { field } = this;
    const { excerpt, leftOut } = this.refusal ?? {};
    (this.node.querySelector<HTMLElement>(".choices button") ?? field).focus();
    if (!excerpt || leftOut) return;
    field.setSelectionRange(excerpt.start, excerpt.end);
    const lineHeight = Number.parseFloat(getComputedStyle(field).lineHeight);
    field.scrollTop = (excerpt.line - 0.5) * lineHeight - field.clientHeight / 2;
  }

  openText(given: string, fileName?: string): void {
    // A text area does the same, and the error's place is counted in what it holds.
    const text = given.replace(/\r\n?/g, "\n");
    const leftOut = this.offerToField(text);
    try {
      const documents = readDocuments(text);
      this.refusal = undefined;
      this.choices = documents.length > 1 ? documents : [];
      this.shown = CARDS_AT_ONCE;
      if (documents.length > 1) this.show();
      else this.load(documents[0] as GridDocument);
      // Several grids stay on offer, so that the next one is two clicks away.
      if (documents.length === 1 && !leftOut) this.type("");
    } catch (error) {
      this.refuse({ error, excerpt: excerptOf(text, error), fileName, leftOut });
    }
  }

  openFile(file: File): void {
    readFile(file).then(
      (text) => this.openText(text, file.name),
      (error) => this.refuse({ error, fileName: file.name }),
    );
  }

  protected content(): TemplateResult {
    const { t, language } = this.page;
    const { error, excerpt, fileName, leftOut } = this.refusal ?? {};
    const message = this.refusal && [fileName && `${fileName}: `, explain(error, language)];
    return html`<label class="heading" for="grid-text">${t.gridText}</label>
      <textarea id="grid-text" rows="7" wrap="off" spellcheck="false" autocapitalize="off"
        placeholder=${PLACEHOLDER} aria-describedby="grid-text-error" aria-invalid=${Boolean(excerpt && !leftOut)}
        .value=${live(this.text)}
        @input=${() => this.edited()} @paste=${(event: ClipboardEvent) => this.pasted(event)}
        @keydown=${(event: KeyboardEvent) => this.keyDown(event)}></textarea>
      <div id="grid-text-error" class="error" role="alert">${message}${leftOut && ` ${t[leftOut]}`}</div>
      ${excerpt ? html`<pre class="excerpt"><span class="line">${excerpt.line}</span>${excerpt.before}<mark>${excerpt.found}</mark>${excerpt.after}</pre>` : nothing}
      <div class="row">
        <button type="button" class="primary" @click=${() => this.openText(this.text)}>${t.load}</button>
        ${filePicker(t.chooseFile, (file) => this.openFile(file))}
      </div>
      ${this.choices.length > 0 ? this.picker() : html`<small>${t.gridTextHelp}</small>`}
      ${this.saved.render()}`;
  }

  private get field(): HTMLTextAreaElement {
    return this.node.querySelector("textarea") as HTMLTextAreaElement;
  }

  private sizeOf({ grid }: GridDocument): string {
    return this.page.t.size(grid.rows, grid.cols);
  }

  /** Puts text in the field, where it can be mended, or says why not. */
  private offerToField(text: string): Refusal["leftOut"] {
    if (text === this.text) return undefined;
    if (!this.isTyped) this.text = text.length > LONGEST_SHOWN ? "" : text;
    if (text.length > LONGEST_SHOWN) return "tooLongToShow";
    return this.isTyped ? "typedTextStays" : undefined;
  }

  private picker(): TemplateResult {
    const { t } = this.page;
    const choice = (document: GridDocument, n: number) =>
      card(thumbnail(document), t.nthGrid(n + 1), this.sizeOf(document), () => this.load(document));
    const more = () => {
      this.shown *= 2;
      this.page.update();
    };
    return html`<h3>${t.pick(this.choices.length)}</h3>
      <div class="cards choices">${this.choices.slice(0, this.shown).map(choice)}</div>
      ${this.shown < this.choices.length ? html`<button type="button" @click=${more}>${t.more}</button>` : nothing}`;
  }

  private refuse(refusal: Refusal): void {
    this.refusal = refusal;
    this.choices = [];
    this.show();
  }

  private type(text: string): void {
    this.text = text;
    this.isTyped = text.trim() !== "";
    keepTyped(text);
  }

  private edited(): void {
    this.type(this.field.value);
    this.refusal = undefined;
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
    this.page.element.load(grid, locks);
    this.close();
  }
}
