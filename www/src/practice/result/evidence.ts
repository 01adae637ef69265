/** What a run was given and what it printed. */

import { html, nothing, type TemplateResult } from "lit";
import type { Language } from "../../board/language.ts";
import type { SolvedGrid } from "../../judge/index.ts";
import { figure } from "../figure.ts";
import { STATEMENT } from "../statement/strings.ts";
import { RESULTS } from "./strings.ts";

export interface Reader {
  readonly language: Language;
  goTo(line: number): void;
  useInput(text: string): void;
}

/** Of a long output, these many lines are shown from its start, and as many from its end. */
const SHOWN_LINES = 150;
const SHOWN_WIDTH = 400;

/** How each language names a line of the program. */
const PLACE = /(main\.(?:cpp|js):[1-9]\d*|"main\.py", line [1-9]\d*)/;

export const puzzleUrl = (): string => new URL("index.html", location.href).href;

function excerpt(output: string): string {
  const lines = output.trimEnd().split("\n");
  const hidden = lines.length - 2 * SHOWN_LINES;
  const cut = (line: string) =>
    line.length > SHOWN_WIDTH ? `${line.slice(0, SHOWN_WIDTH)}…` : line;
  if (hidden > 1) lines.splice(SHOWN_LINES, hidden, "⋮");
  return lines.map(cut).join("\n");
}

/** Errors, in which each mention of a line leads to it. */
export function messages(label: string, text: string, reader: Reader) {
  if (!text.trim()) return nothing;
  const place = (mention: string) => {
    const line = Number(/\d+$/.exec(mention));
    return html`<button type="button" title=${RESULTS[reader.language].line(line)} @click=${() => reader.goTo(line)}>${mention}</button>`;
  };
  const parts = excerpt(text).split(PLACE);
  return html`<dl class="case messages">
    <div><dt>${label}</dt><dd><pre>${parts.map((part, n) => (n % 2 ? place(part) : part))}</pre></dd></div>
  </dl>`;
}

export function comparison(stdout: string, grid: SolvedGrid | undefined, language: Language) {
  const t = { ...STATEMENT[language], ...RESULTS[language] };
  const output = html`<div class="output">
    <dt>${t.actual}</dt>
    <dd><pre tabindex=${stdout.trim().length > 20 ? 0 : nothing}>${excerpt(stdout) || html`<i>${t.nothing}</i>`}</pre></dd>
  </div>`;
  if (!grid) return html`<dl class="case">${output}</dl>`;
  return html`<dl class="case">
    <div><dt>${t.input}</dt><dd><pre class="input">${grid.text}</pre></dd></div>
    <div><dt>${t.expected}</dt><dd><pre class="expected">${grid.blind}</pre></dd></div>
    ${output}
    <div class="pictured"><dt>${t.best}</dt><dd>${figure(grid, t.pictured(grid.blind))}</dd></div>
  </dl>`;
}

export const editorLink = ({ link }: SolvedGrid, language: Language): TemplateResult =>
  html`<a class="button" target="_blank" href="${puzzleUrl()}#${link}">${RESULTS[language].open}</a>`;
