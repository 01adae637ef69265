/** The problem's statement. */

import { html, type TemplateResult } from "lit";
import type { Language } from "../../board/language.ts";
import type { SolvedGrid } from "../../judge/index.ts";
import { figure, GROUNDS, swatch } from "../figure.ts";
import type { Illustrations } from "./grids.ts";
import { STATEMENT } from "./strings.ts";

export function statement(
  language: Language,
  { types, sight, samples }: Illustrations,
  toCode: () => void,
): TemplateResult {
  const t = STATEMENT[language];
  const list = (items: string[]) => html`<ul>${items.map((item) => html`<li>${item}</li>`)}</ul>`;
  const type = (grid: SolvedGrid, n: number) =>
    html`<figure>
      ${figure(grid, t.types[n] ?? "", GROUNDS.plain)}
      <figcaption><b>${t.type(n + 1)}</b> <small>${t.types[n]}</small></figcaption>
    </figure>`;
  const legend = (["seen", "blind", "wall"] as const).map(
    (ground) => html`<span>${swatch(GROUNDS[ground])}${t.legend[ground]}</span>`,
  );
  const sample = (grid: SolvedGrid, n: number) =>
    html`<h3>${t.sample(n + 1)}</h3>
      <dl class="case">
        <div><dt>${t.input}</dt><dd><pre>${grid.text}</pre></dd></div>
        <div><dt>${t.output}</dt><dd><pre>${grid.blind}</pre></dd></div>
        <div class="pictured"><dt>${t.best}</dt><dd>${figure(grid, t.pictured(grid.blind))}</dd></div>
      </dl>`;
  return html`<article aria-labelledby="problem">
    <div class="row">
      <h2 id="problem">${t.title}</h2>
      <button type="button" class="to-code" @click=${toCode}>${t.toCode}</button>
    </div>
    <p>${t.story}</p>
    <div class="types">${types.map(type)}</div>
    ${list(t.rules)}
    <figure class="sight">
      ${figure(sight, t.pictured(sight.blind))}
      <figcaption><p>${t.sight}</p><p class="row legend">${legend}</p></figcaption>
    </figure>
    <p class="task">${t.task}</p>
    <h3>${t.input}</h3>
    <p>${t.inputText}</p>
    <h3>${t.output}</h3>
    <p>${t.outputText}</p>
    <h3>${t.limits}</h3>
    ${list(t.limitsText)}
    ${samples.map(sample)}
  </article>`;
}
