/** The state of a method: a row for each camera, with its facings in the order in which they are tried. */

import { html, nothing } from "lit";
import { count, type Language } from "../../../board/language.ts";
import { cameraShapes } from "../../draw/shapes.ts";
import { describeFacing } from "../../text/describe.ts";
import { STRINGS as EDITOR_STRINGS } from "../../text/strings.ts";
import { swatch } from "../../view/swatch.ts";
import type { Choice, Moment } from "./moment.ts";
import { nameOf } from "./narration.ts";
import type { Camera, Recording } from "./recording.ts";
import { STRINGS } from "./strings.ts";

export function choiceTable({ cameras, method }: Recording, moment: Moment, language: Language) {
  if (cameras.length === 0) return nothing;
  const t = STRINGS[language];
  const cell = (type: number, { facing, state, note }: Choice) =>
    html`<td class=${state} aria-current=${state === "current"}>
      ${swatch(cameraShapes(type, facing, state === "current" ? "camera" : "muted"))}
      <span class="spoken">${describeFacing(facing, EDITOR_STRINGS[language])}</span>${note}
    </td>`;
  const row = (camera: Camera, n: number) =>
    html`<tr class=${moment.changed.includes(camera) ? "changed" : ""}>
      <th scope="row" title=${t.place}>${nameOf(camera)}</th>${moment.choices[n]?.map((choice) => cell(camera.type, choice))}
    </tr>`;
  return html`<table class=${method}>
    <caption><small>${t.tables[method]}</small>${method === "counter" ? bits(cameras, moment) : nothing}</caption>
    <tbody>${cameras.map(row)}</tbody>
  </table>`;
}

/** The counter's value in binary, and then in decimal. */
function bits(cameras: readonly Camera[], { choices, changed, index }: Moment) {
  const pairs = cameras.map((camera, n) => {
    const pair = choices[n]?.find(({ state }) => state === "current")?.note;
    return html`<b class=${changed.includes(camera) ? "changed" : ""}>${pair}</b> `;
  });
  return html`<p class="bits">${pairs.reverse()}<span>= ${count(index)}</span></p>`;
}
