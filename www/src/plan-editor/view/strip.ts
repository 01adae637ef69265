/** The strip beside the floor: what the tool in hand does, and its controls. */

import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import { ICONS, icon, iconButton } from "../../board/icons.ts";
import type { TraceOptions } from "../../plan/index.ts";
import { PIN } from "../draw/cameras.ts";
import { rulerOf } from "../input/floor-strokes.ts";
import { turned } from "../input/keyboard.ts";
import type { Workspace } from "../input/workspace.ts";
import {
  adjusting,
  choosing,
  LONGEST_NAME,
  type NamedCamera,
  rangeInCells,
  removing,
  type Unit,
} from "../state/document.ts";
import { lengthOf } from "../state/interaction.ts";
import { retracing, scaling, traceOf } from "../state/retrace.ts";
import { checkbox, labelled, lensFields } from "./fields.ts";

/** In the document's unit. */
const [SHORTEST, LONGEST] = [0.1, 5000];

export function strip(workspace: Workspace): TemplateResult {
  const { editor, interaction, pixels, words } = workspace;
  const { tool, selected = -1, isSolid } = interaction;
  const { picture, cameras } = editor.document;
  const setSolid = (isOn: boolean) => {
    interaction.isSolid = isOn;
    workspace.updated();
  };
  const content = () => {
    // Keyed, so that what is half typed for one camera cannot end up in another.
    if (cameras[selected]) return keyed(selected, cameraControls(workspace, selected));
    if (tool === "scale") return scaleControls(workspace);
    if (tool === "trace" && picture)
      return pixels && traceControls(workspace, pixels, picture.trace);
    return html`<p>${words.t.hints[tool]}</p>${tool === "rectangle" ? checkbox(words.t.solid, isSolid, setSolid) : nothing}`;
  };
  return html`<div class="strip ${tool === "scale" || cameras[selected] ? "asking" : ""}" part="strip">${content()}</div>`;
}

function cameraControls(workspace: Workspace, index: number): TemplateResult {
  const { editor, board, words } = workspace;
  const { t } = words;
  const { cell, cameras } = editor.document;
  const camera = () => editor.document.cameras[index] ?? (cameras[index] as NamedCamera);
  const { name, pinned } = camera();
  const adjust = (change: Partial<NamedCamera>) => editor.commit(adjusting(index, change));
  const remove = () => {
    workspace.select(undefined);
    editor.commit(removing(index));
    board.focus();
  };
  return html`<div class="row camera" role="group" aria-label=${t.camera(index + 1)}>
    <b class="badge" aria-hidden="true">${index + 1}</b>
    <input type="text" class="name" maxlength=${LONGEST_NAME} placeholder=${t.name} aria-label=${t.name} .value=${name}
      @change=${(event: Event) => adjust({ name: (event.target as HTMLInputElement).value.trim() })} />
    <button type="button" title=${t.pinHelp} aria-pressed=${pinned} @click=${() => adjust({ pinned: !camera().pinned })}>${icon(PIN)}${t.pin}</button>
    ${iconButton(ICONS.clear, t.delete, remove)}
    <div class="row fields">
      ${labelled(workspace, {
        label: t.heading,
        unit: "°",
        least: -360,
        most: 360,
        isWhole: true,
        value: () => camera().heading,
        commit: (heading) => adjust({ heading: turned(heading, 0) }),
      })}
      ${lensFields(
        workspace,
        () => ({ angle: camera().angle, range: camera().range * cell }),
        ({ angle, range }) => adjust({ angle, range: rangeInCells(range, cell) }),
      )}
    </div>
  </div>`;
}

function scaleControls(workspace: Workspace): TemplateResult {
  const { editor, pixels, pdf, words } = workspace;
  const { t } = words;
  const { picture, cell, unit } = editor.document;
  const isGuess = picture?.scaled === false;
  const metres = lengthOf(rulerOf(workspace)) * cell;
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const typed = (event.target as HTMLFormElement).querySelector("input")?.valueAsNumber ?? 0;
    if (picture && !pixels) return;
    workspace.attempt(() => {
      if (!(typed >= SHORTEST && typed <= LONGEST))
        throw new RangeError(t.between(t.realLength, SHORTEST, LONGEST));
      editor.commit(scaling(pixels, (typed * words.metresAUnit) / metres));
      workspace.pickTool("move");
      workspace.board.focus();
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
      <input id="length" type="number" step="any" min="0" inputmode="decimal" aria-label=${t.realLength} placeholder=${isGuess ? "?" : words.inUnits(metres, 2)} />
      <select aria-label=${t.unit} @change=${setUnit}>${["m", "ft"].map((name) => html`<option .selected=${live(name === unit)}>${name}</option>`)}</select>
      <button class="primary">${t.setScale}</button>
    </form>`;
}

const SLIDERS = {
  thickness: { min: 0, max: 0.3, step: 0.01 },
  darkness: { min: 0.05, max: 0.95, step: 0.01 },
};

function traceControls(workspace: Workspace, pixels: ImageData, options: TraceOptions) {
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
