/** The controls that set the scale and mend a trace. */

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { commaAsPoint } from "../../board/controls.ts";
import type { TraceOptions } from "../../plan/index.ts";
import { rulerOf } from "../input/floor-strokes.ts";
import type { Workspace } from "../input/workspace.ts";
import { choosing, type Unit } from "../state/document.ts";
import { lengthOf } from "../state/interaction.ts";
import { retracing, scaling, traceOf } from "../state/retrace.ts";
import { labelled } from "./fields.ts";

/** In the document's unit. */
const [SHORTEST, LONGEST] = [0.1, 5000];
/** In metres. A picture that would be wider was measured in the millimetres that drawings give. */
const WIDEST = 1000;

export function scaleControls(workspace: Workspace): TemplateResult {
  const { editor, pixels, pdf, words } = workspace;
  const { t } = words;
  const { picture, cell, unit } = editor.document;
  const isGuess = picture?.scaled === false;
  const metres = lengthOf(rulerOf(workspace)) * cell;
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const typed = form.querySelector("input")?.valueAsNumber ?? 0;
    if (picture && !pixels) return;
    workspace.attempt(() => {
      if (!(typed >= SHORTEST && typed <= LONGEST))
        throw new RangeError(t.between(t.realLength, SHORTEST, LONGEST));
      const factor = (typed * words.metresAUnit) / metres;
      const width = (picture?.trace.width ?? 0) * factor;
      if (width > WIDEST) throw new RangeError(t.tooWide(words.length(width), unit));
      editor.commit(scaling(pixels, factor));
      workspace.pickTool("move");
      // The form goes, and hands the focus to the tool that takes over.
      (form.getRootNode() as ShadowRoot)
        .querySelector<HTMLElement>("[name=tool]")
        ?.focus({ preventScroll: true });
    });
  };
  const setUnit = (event: Event) =>
    editor.commit(choosing({ unit: (event.target as HTMLSelectElement).value as Unit }));
  const page =
    pdf &&
    pdf.pages > 1 &&
    labelled(workspace, {
      label: t.pdfPage,
      unit: t.ofPages(pdf.pages),
      least: 1,
      most: pdf.pages,
      isWhole: true,
      value: () => pdf.page,
      commit: (page) => void workspace.open([pdf.file], page),
    });
  return html`<p>${isGuess ? html`<b>${t.askScale}</b>` : t.hints.scale}</p>
    ${page || nothing}
    <form class="row" novalidate @submit=${submit}>
      <input id="length" type="number" step="any" min="0" inputmode="decimal" aria-label=${t.realLength} @beforeinput=${commaAsPoint} placeholder=${isGuess ? "?" : words.inUnits(metres, 2)} />
      <select aria-label=${t.unit} @change=${setUnit}>${["m", "ft"].map((name) => html`<option .selected=${live(name === unit)}>${name}</option>`)}</select>
      <button class="primary">${t.setScale}</button>
    </form>`;
}

const SLIDERS = {
  thickness: { min: 0, max: 0.3, step: 0.01 },
  darkness: { min: 0.05, max: 0.95, step: 0.01 },
};

export function traceControls(workspace: Workspace, pixels: ImageData, options: TraceOptions) {
  const { editor, words } = workspace;
  const { t } = words;
  const used = traceOf(pixels, options);
  const slider = (name: keyof typeof SLIDERS) => {
    const { min, max, step } = SLIDERS[name];
    const slide = (event: Event) => {
      const change = { [name]: (event.target as HTMLInputElement).valueAsNumber };
      workspace.attempt(() => editor.draft(retracing(pixels, change)));
    };
    // A drag that ends where it began sends no `change`.
    const end = () => editor.commit();
    return html`<label class="slider">${t[name]}<input type="range" min=${min} max=${max} step=${step} .value=${String(used[name])} @input=${slide} @change=${end} @pointerup=${end} /></label>`;
  };
  const isSet = options.darkness !== undefined || options.thickness !== undefined;
  const reset = () =>
    isSet && editor.commit(retracing(pixels, { darkness: undefined, thickness: undefined }));
  return html`<p>${t.traceHint}</p>${slider("thickness")}${slider("darkness")}
    <button type="button" class="small" aria-disabled=${!isSet} @click=${reset}>${t.automatic}</button>`;
}
