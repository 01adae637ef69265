/** Coverage against the number of cameras. It is a slider: a click or an arrow key picks a plan. */

import { html, nothing, svg, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { CurvePoint } from "../../plan/index.ts";
import type { Workspace } from "../input/workspace.ts";
import { recountOf } from "../state/survey.ts";
import { percent, roundUp } from "../text/words.ts";

const [WIDTH, HEIGHT] = [300, 112];
const [LEFT, RIGHT, TOP, BOTTOM] = [36, WIDTH - 10, 8, HEIGHT - 20];
/** With more, the dots would run together. */
const MOST_DOTS = 32;

export function curveSection({ editor, words }: Workspace): TemplateResult {
  const { t } = words;
  const { document, planning } = editor;
  // While the next one is found, the last stays in sight, so that nothing jumps.
  const curve = planning.error === undefined ? planning.curve : undefined;
  const isCurrent = planning.curveOf(editor.step.document) !== undefined;
  const points = curve?.points ?? [];
  const choices = isCurrent ? points.filter(({ cameras }) => cameras.length > 0) : [];
  const count = document.cameras.length;
  const { blind, wanted } = recountOf(document);
  const most = Math.max(1, count, points.at(-1)?.cameras.length ?? 0);
  const x = (cameras: number) => LEFT + ((RIGHT - LEFT) * cameras) / most;
  const y = (share: number) => BOTTOM - (BOTTOM - TOP) * share;
  const at = (point: CurvePoint) => [
    x(point.cameras.length),
    y(1 - point.blind / (curve?.wanted || 1)),
  ];

  const keyDown = (event: KeyboardEvent) => {
    const more = choices.find(({ cameras }) => cameras.length > count);
    const fewer = choices.findLast(({ cameras }) => cameras.length < count);
    const keys = {
      ArrowRight: more,
      ArrowUp: more,
      ArrowLeft: fewer,
      ArrowDown: fewer,
      Home: choices[0],
      End: choices.at(-1),
    };
    if (!(event.key in keys)) return;
    event.preventDefault();
    const point = keys[event.key as keyof typeof keys];
    if (point) editor.pick(point);
  };
  const column = (point: CurvePoint, index: number) => {
    const [cx = 0, cy = 0] = at(point);
    const edge = (next: CurvePoint | undefined, end: number) =>
      next ? (cx + x(next.cameras.length)) / 2 : end;
    const [left, right] = [edge(choices[index - 1], 0), edge(choices[index + 1], WIDTH)];
    return svg`<g class="point" @click=${() => editor.pick(point)}>
      <rect x=${left} width=${right - left} height=${HEIGHT}></rect>
      <circle cx=${cx} cy=${cy} r=${choices.length > MOST_DOTS ? 0 : 2.6}></circle>
      <text x=${RIGHT} y=${BOTTOM - 8} text-anchor="end">${t.point(point.cameras.length, percent(point.blind, curve?.wanted ?? 0))}</text>
    </g>`;
  };
  const step = roundUp(Math.max(1, most / 8));
  const ticks = Array.from({ length: Math.floor(most / step) + 1 }, (_, n) => n * step);
  const line = points.map(at).join(" ");
  const { share } = document.goal;

  return html`<section class="curve" part="curve">
    <div class="title"><h2 id="curve">${t.curve}</h2></div>
    <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" class=${isCurrent ? "" : "stale"} role="slider" tabindex="0" aria-labelledby="curve"
      aria-valuemin="0" aria-valuemax=${most} aria-valuenow=${count} aria-valuetext=${t.point(count, percent(blind, wanted))} @keydown=${keyDown}>
      ${[0, 0.5, 1].map((level) => svg`<path class="rule" d="M${LEFT} ${y(level)}H${RIGHT}"></path><text x=${LEFT - 5} y=${y(level) + 3.5} text-anchor="end">${100 * level}%</text>`)}
      ${ticks.map((tick) => svg`<text x=${x(tick)} y=${HEIGHT - 5} text-anchor="middle">${tick}</text>`)}
      ${points[0] ? svg`<polygon points="${x(points[0].cameras.length)},${BOTTOM} ${line} ${at(points.at(-1) as CurvePoint)[0]},${BOTTOM}"></polygon>` : nothing}
      ${share === undefined ? nothing : svg`<path class="aim" d="M${LEFT} ${y(share)}H${RIGHT}"></path>`}
      <polyline points=${line}></polyline>
      <text class="hint" x=${RIGHT} y=${BOTTOM - 8} text-anchor="end">${choices.length > 0 ? t.curveHint : ""}</text>
      ${guard([curve, isCurrent, most, t], () => choices.map(column))}
      <circle class="now" cx=${x(count)} cy=${y(1 - blind / (wanted || 1))} r="5"></circle>
    </svg>
  </section>`;
}
