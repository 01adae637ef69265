/** Fields and choices. */

import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { numberField } from "../../board/controls.ts";
import type { Lens } from "../../plan/index.ts";
import type { Workspace } from "../input/workspace.ts";
import { LONGEST_RANGE } from "../state/document.ts";

interface Quantity {
  readonly label: string;
  readonly unit?: string;
  readonly least: number;
  readonly most: number;
  /** Whether what is typed is rounded to a whole number. */
  readonly isWhole?: boolean;
  value(): number;
  commit(value: number): void;
}

/** A number outside its limits is refused with a message, and changes nothing. */
export function quantity(workspace: Workspace, field: Quantity): TemplateResult {
  const { label, unit, least, most, isWhole, value } = field;
  const commit = (typed: number) =>
    workspace.attempt(() => {
      if (typed >= least && typed <= most) field.commit(isWhole ? Math.round(typed) : typed);
      else throw new RangeError(workspace.words.t.between(label, least, most));
    });
  const input = numberField({
    label,
    min: least,
    step: isWhole ? undefined : "any",
    value,
    commit,
  });
  return html`<span class="quantity">${input}<span aria-hidden="true">${unit}</span></span>`;
}

export const labelled = (workspace: Workspace, field: Quantity): TemplateResult =>
  html`<label class="field">${field.label}${quantity(workspace, field)}</label>`;

/** Here a range is in metres. */
export function lensFields(workspace: Workspace, lens: () => Lens, commit: (lens: Lens) => void) {
  const { words, editor } = workspace;
  const { unit, cell } = editor.document;
  return html`${labelled(workspace, {
    label: words.t.angle,
    unit: "°",
    least: 1,
    most: 360,
    isWhole: true,
    value: () => lens().angle,
    commit: (angle) => commit({ ...lens(), angle }),
  })}${labelled(workspace, {
    label: words.t.range,
    unit,
    least: words.inUnits(cell, 2),
    most: words.inUnits(cell * LONGEST_RANGE),
    value: () => words.inUnits(lens().range),
    commit: (range) => commit({ ...lens(), range: range * words.metresAUnit }),
  })}`;
}

/** One of a few, side by side. None need be chosen. */
export function choice<Name extends string>(
  label: string,
  options: readonly (readonly [Name, unknown])[],
  chosen: Name | undefined,
  choose: (name: Name) => void,
): TemplateResult {
  const option = ([name, face]: readonly [Name, unknown]) =>
    html`<label><input type="radio" name=${label} .checked=${live(name === chosen)} @change=${() => choose(name)} />${face}</label>`;
  return html`<div class="choice" role="radiogroup" aria-label=${label}>${options.map(option)}</div>`;
}

export const checkbox = (label: string, isOn: boolean, set: (isOn: boolean) => void) =>
  html`<label class="check"><input type="checkbox" .checked=${live(isOn)} @change=${() => set(!isOn)} />${label}</label>`;
