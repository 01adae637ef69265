/** The lens and the goal. */

import { html, nothing, type TemplateResult } from "lit";
import type { Lens } from "../../plan/index.ts";
import type { Workspace } from "../input/workspace.ts";
import { choosing, LENSES, USUAL_SHARE } from "../state/document.ts";
import { checkbox, choice, lensFields, quantity } from "./fields.ts";

const MOST_CAMERAS = 999;
const LENS_NAMES = Object.keys(LENSES) as (keyof typeof LENSES)[];

/** Its cone from above, to one scale for all of them. */
function lensPicture({ angle, range }: Lens): TemplateResult {
  const radius = 7 + range * 0.8;
  const half = (angle * Math.PI) / 360;
  const [x, y] = [radius * Math.sin(half), -radius * Math.cos(half)];
  const shape =
    angle < 360
      ? `M0 0L${-x} ${y}A${radius} ${radius} 0 0 1 ${x} ${y}z`
      : `M0 0a10 10 0 0 1 0-20a10 10 0 0 1 0 20`;
  return html`<svg class="lens" viewBox="-16 -22 32 24" aria-hidden="true"><path d=${shape}></path><circle cy=${angle < 360 ? -1 : -10} r="2.4"></circle></svg>`;
}

export function lensSection(workspace: Workspace): TemplateResult {
  const { editor, words } = workspace;
  const { t } = words;
  const { lens, mount } = editor.document;
  const setLens = (lens: Lens) => editor.commit(choosing({ lens }));
  const options = LENS_NAMES.map(
    (name) => [name, html`${lensPicture(LENSES[name])}${t.lensNames[name]}`] as const,
  );
  const chosen = LENS_NAMES.find(
    (name) => LENSES[name].angle === lens.angle && LENSES[name].range === lens.range,
  );
  return html`<section class="lenses" part="lens">
    <div class="title"><h2>${t.lens}</h2>${checkbox(t.onWalls, mount === "wall", (isOn) => editor.commit(choosing({ mount: isOn ? "wall" : "anywhere" })))}</div>
    ${choice(t.lens, options, chosen, (name) => setLens(LENSES[name]))}
    <div class="row fields">${lensFields(workspace, () => editor.document.lens, setLens)}</div>
  </section>`;
}

export function goalSection(workspace: Workspace): TemplateResult {
  const { editor, words } = workspace;
  const { t } = words;
  const { goal, cameras } = editor.document;
  const goals = {
    share: { share: USUAL_SHARE },
    everything: {},
    count: { count: Math.max(1, cameras.length) },
  };
  const options = (["share", "everything", "count"] as const).map(
    (name) => [name, t.goalNames[name]] as const,
  );
  const chosen =
    goal.count !== undefined ? "count" : goal.share !== undefined ? "share" : "everything";
  const share = () =>
    quantity(workspace, {
      label: t.share,
      unit: "%",
      least: 1,
      most: 100,
      value: () => Number((100 * (editor.document.goal.share ?? 1)).toFixed(4)),
      commit: (percent) => editor.commit(choosing({ goal: { share: percent / 100 } })),
    });
  const count = () =>
    quantity(workspace, {
      label: t.count,
      least: 1,
      most: MOST_CAMERAS,
      isWhole: true,
      value: () => editor.document.goal.count ?? 1,
      commit: (count) => editor.commit(choosing({ goal: { count } })),
    });
  return html`<section class="goal" part="goal">
    <h2>${t.goal}</h2>
    <div class="row">
      ${choice(t.goal, options, chosen, (name) => editor.commit(choosing({ goal: goals[name] })))}
      ${chosen === "share" ? share() : nothing}${chosen === "count" ? count() : nothing}
    </div>
  </section>`;
}
