/** The choice of method, and the controls of the player. */

import { html, svg, type TemplateResult } from "lit";
import { icon, iconButton } from "../../../board/icons.ts";
import { count } from "../../../board/language.ts";
import { METHODS, type Method } from "./bookmark.ts";
import { type Player, SPEEDS } from "./player.ts";
import type { Strings } from "./strings.ts";

const ICONS = {
  first: "M7 6v12m10-12-6 6 6 6",
  back: "m15 6-6 6 6 6",
  play: "M8 5.5v13L18.5 12z",
  pause: "M9 6v12m6-12v12",
  forward: "m9 6 6 6-6 6",
  last: "M17 6v12M7 6l6 6-6 6",
};

export function methodButtons(
  chosen: Method,
  choose: (method: Method) => void,
  t: Strings,
): TemplateResult {
  const button = (method: Method) =>
    html`<button type="button" aria-pressed=${method === chosen} @click=${() => choose(method)}>${t.methods[method]}</button>`;
  return html`<div class="methods" role="group" aria-label=${t.method}>${METHODS.map(button)}</div>`;
}

export function transport(
  player: Player,
  improvements: readonly number[],
  t: Strings,
): TemplateResult {
  const { index, last, isPlaying } = player;
  const next = improvements.find((step) => step > index);
  const toggle = () => (isPlaying ? player.seek(player.index) : player.play());
  const toggleLabel = isPlaying ? t.pause : t.play;
  const setSpeed = ({ target }: Event) => {
    player.speed = Number((target as HTMLSelectElement).value);
  };
  const seekTyped = ({ target }: Event) => {
    const typed = (target as HTMLInputElement).valueAsNumber;
    if (!Number.isNaN(typed)) player.seek(typed);
  };
  // What was typed may be blank or past the end.
  const tidy = ({ target }: Event) => {
    (target as HTMLInputElement).valueAsNumber = player.index;
  };
  const tick = (step: number) =>
    svg`<circle cx="${(100 * step) / (last || 1)}%" cy="3" r="2.5"></circle>`;
  return html`<div class="transport">
    <div class="line">
      <div class="line">
        ${iconButton(ICONS.first, t.first, () => player.seek(0), index > 0)}
        ${iconButton(ICONS.back, t.back, () => player.seek(player.index - 1), index > 0)}
        <button type="button" class="primary" title=${toggleLabel} aria-label=${toggleLabel} @click=${toggle}>${icon(isPlaying ? ICONS.pause : ICONS.play)}</button>
        ${iconButton(ICONS.forward, t.forward, () => player.seek(player.index + 1), index < last)}
        ${iconButton(ICONS.last, t.last, () => player.seek(last), index < last)}
      </div>
      <select aria-label=${t.speed} title=${t.speed} @change=${setSpeed}>
        ${SPEEDS.map((speed) => html`<option value=${speed} ?selected=${speed === player.speed}>${t.perSecond(speed)}</option>`)}
      </select>
    </div>
    <input type="range" aria-label=${t.position} max=${last} .value=${index} @input=${seekTyped}>
    <svg class="ticks" aria-hidden="true">${improvements.map(tick)}</svg>
    <div class="line">
      <span class="muted"><input type="number" aria-label=${t.step} title=${t.step} min="0" max=${last} .value=${index} @focus=${() => player.seek(player.index)} @input=${seekTyped} @change=${tidy}> / ${count(last)}</span>
      <button type="button" class="small" aria-disabled=${next === undefined} @click=${() => next !== undefined && player.seek(next)}>${t.improvement}</button>
    </div>
  </div>`;
}
