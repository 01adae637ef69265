/** Where the learner works: the code, the buttons that run it, and the result. */

import { html, render, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { ICONS, icon, iconButton } from "../board/icons.ts";
import { filePicker, recall, remember, type Site } from "../site/index.ts";
import { Attempt, type Order } from "./attempt.ts";
import { CODE_LANGUAGES, type CodeLanguage, LANGUAGES } from "./code/languages.ts";
import { Notebook } from "./code/notebook.ts";
import { JavaPanel } from "./java.ts";
import { result } from "./result/view.ts";
import type { Runnable } from "./run/program.ts";
import { SAMPLES } from "./statement/grids.ts";
import { STRINGS } from "./strings.ts";

const SAVE = "M12 4v11m-4-3.5 4 4 4-4M5 16v4h14v-4";
const RESET = "M4 12a8 8 0 1 0 2.4-5.7L4 8.5M4 4v4.5h4.5";
const PLAY = "M8 5.5v13l10-6.5z";

const ACCEPT = [...CODE_LANGUAGES.flatMap((code) => LANGUAGES[code].extensions), ".txt"].join();
const LONGEST_INPUT = 10_000;
/** Drawing the progress on every frame would hold up the runs that it shows. */
const PROGRESS_MS = 100;

export class Desk {
  readonly notebook: Notebook;
  private readonly java: JavaPanel;
  private attempt: Attempt | undefined;
  private input = recall("input") ?? (SAMPLES[0] as string);
  private rendering: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly site: Site,
    private readonly node: HTMLElement,
  ) {
    this.notebook = new Notebook(site, () => this.render());
    this.java = new JavaPanel(site, () => this.notebook.saveFile());
  }

  judge(): void {
    this.begin(undefined);
  }

  run(): void {
    this.begin(this.input.endsWith("\n") ? this.input : `${this.input}\n`);
  }

  render(): void {
    const { editor } = this.notebook;
    const { language } = editor;
    const t = STRINGS[this.site.language];
    editor.speak(this.site.language);
    if (this.attempt && this.attempt.order.language !== language) {
      this.attempt.stop();
      this.attempt = undefined;
    }
    const view = html`<section aria-labelledby="code-name">
      <h2 id="code-name" class="spoken">${t.code}</h2>
      ${this.toolbar()}
      <p id="code-hint" hidden>${t.codeHint}</p>
      ${editor.dom}
      ${language === "java" ? this.java.render() : this.console(language)}
    </section>`;
    render(view, this.node);
  }

  private begin(input: string | undefined): void {
    const { language, source } = this.notebook.editor;
    if (language === "java") return;
    const { attempt: earlier } = this;
    const order: Order = { language, source, input };
    // A second click does not begin the same work again.
    const same = earlier?.order.source === source && earlier.order.input === input;
    if (same && !earlier.outcome) return;
    earlier?.stop();
    const attempt = new Attempt(order, () => this.renderSoon());
    this.attempt = attempt;
    this.render();
    this.showResult();
    void attempt.start().then(() => this.attempt === attempt && this.finished());
  }

  private finished(): void {
    this.render();
    // Not from under someone who has gone back to typing.
    if (!document.activeElement?.matches(".cm-content, textarea")) this.showResult();
  }

  private showResult(): void {
    const node = this.node.querySelector("#result");
    node?.scrollTo(0, 0);
    node?.scrollIntoView({ block: "nearest" });
  }

  private renderSoon(): void {
    this.rendering ??= setTimeout(() => {
      this.rendering = undefined;
      this.render();
    }, PROGRESS_MS);
  }

  private setInput(text: string): void {
    this.input = text;
    remember("input", text);
    this.render();
  }

  private toolbar(): TemplateResult {
    const { notebook } = this;
    const { editor } = notebook;
    const t = STRINGS[this.site.language];
    const choice = (code: CodeLanguage) =>
      html`<label>
        <input type="radio" name="language" .checked=${live(code === editor.language)} @change=${() => editor.choose(code)} />
        ${LANGUAGES[code].name}
      </label>`;
    return html`<div class="row toolbar">
      <div class="languages" role="radiogroup" aria-label=${t.language}>${CODE_LANGUAGES.map(choice)}</div>
      ${filePicker(t.openFile, (file) => notebook.openFile(file), { accept: ACCEPT })}
      ${iconButton(SAVE, t.saveFile, () => notebook.saveFile())}
      ${iconButton(RESET, t.startOver, () => notebook.startOver())}
    </div>`;
  }

  private console(language: Runnable): TemplateResult {
    const { attempt } = this;
    const { editor } = this.notebook;
    const t = STRINGS[this.site.language];
    const reader = {
      language: this.site.language,
      goTo: (line: number) => editor.goTo(line),
      useInput: (text: string) => {
        this.setInput(text);
        this.node.querySelector<HTMLElement>("#run")?.focus();
      },
    };
    const sample = (text: string, n: number) =>
      html`<button type="button" class="plain" title=${t.sample(n + 1)} aria-label=${t.sample(n + 1)} aria-pressed=${text === this.input} @click=${() => this.setInput(text)}>${n + 1}</button>`;
    const typed = (event: Event) => this.setInput((event.target as HTMLTextAreaElement).value);
    // Stop is never `disabled`, which would drop the keyboard's focus.
    return html`<div class="console">
      <div class="row go">
        <button type="button" class="primary" @click=${() => this.judge()}>${icon(ICONS.check)}${t.judge}</button>
        <button type="button" aria-disabled=${!attempt || attempt.outcome !== undefined} @click=${() => attempt?.stop()}>${t.stop}</button>
      </div>
      ${result(attempt, { language, source: editor.source }, reader)}
      <div class="trial">
        <div class="row"><label for="input">${t.input}</label>${SAMPLES.map(sample)}</div>
        <textarea id="input" rows="5" wrap="off" spellcheck="false" maxlength=${LONGEST_INPUT} .value=${live(this.input)} @input=${typed}></textarea>
        <button type="button" id="run" @click=${() => this.run()}>${icon(PLAY)}${t.run}</button>
      </div>
    </div>`;
  }
}
