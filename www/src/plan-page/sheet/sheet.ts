/** What the installer's sheet says, whether it becomes a page or a picture. */

import type { Language } from "../../board/language.ts";
import type { SavedPlan } from "../../plan/index.ts";
import type { GamsiPlan } from "../../plan-editor/index.ts";
import { isAllPinned } from "../../plan-editor/state/document.ts";
import { hasMust, positionOf, recountOf } from "../../plan-editor/state/survey.ts";
import { coverageOf, proofOf } from "../../plan-editor/text/status.ts";
import { Words } from "../../plan-editor/text/words.ts";
import { PLAN_STRINGS } from "../strings.ts";

export interface Sheet {
  readonly title: string;
  readonly summary: string;
  /** What must be read before the plan is acted on. */
  readonly warnings: readonly string[];
  readonly drawing: HTMLCanvasElement;
  readonly drawingLabel: string;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
  readonly notes: readonly string[];
}

const ARROWS = "↑↗→↘↓↙←↖";

/** Each camera with its lengths in the plan's unit. */
export function measured(saved: SavedPlan, words: Words) {
  return saved.cameras.map((camera, index) => {
    const { x, y } = positionOf(saved, camera);
    const range = words.inUnits(camera.range * saved.cell);
    return { ...camera, number: index + 1, x: words.inUnits(x, 2), y: words.inUnits(y, 2), range };
  });
}

export function sheetOf(element: GamsiPlan, language: Language): Sheet {
  const { saved, solution } = element;
  const { unit, picture, cameras, cell, goal } = saved;
  const words = new Words(language, saved);
  const t = PLAN_STRINGS[language];
  const { blindMust } = recountOf(saved);
  const drawing = element.toCanvas();
  const date = new Date().toLocaleDateString(language, { dateStyle: "long" });
  const rows = measured(saved, words).map(({ number, name, x, y, heading, angle, range }) => [
    String(number),
    name,
    x.toFixed(1),
    y.toFixed(1),
    angle < 360 ? `${heading}° ${ARROWS[Math.round(heading / 45) % 8]}` : t.allRound,
    `${angle}°`,
    range.toFixed(1),
  ]);
  const warnings = [
    !solution && t.stillPlanning,
    picture?.scaled === false && words.t.guessed,
    blindMust > 0 && words.t.mustBlind(words.area(blindMust)),
  ];
  const aim = goal.count === undefined ? `${t.goal(goal.share ?? 1, hasMust(saved.floor))} ` : "";
  // The proof is of a floor of this size, so it waits for the scale as the page's does.
  const isProved = solution?.optimal && !isAllPinned(saved) && picture?.scaled !== false;
  const proof = isProved ? [`${aim}${proofOf(saved, solution, words)}.`] : [];
  return {
    title: saved.name || t.untitled,
    summary: `${words.headline(cameras.length)}: ${coverageOf(saved, words)}`,
    warnings: warnings.filter((warning) => warning !== false),
    drawing,
    drawingLabel: t.drawing,
    columns: [
      t.number,
      words.t.name,
      `x (${unit})`,
      `y (${unit})`,
      words.t.heading,
      words.t.angle,
      `${words.t.range} (${unit})`,
    ],
    rows,
    notes: [t.measures(words.length(cell, 2)), ...proof, t.model, `Gamsi, ${date}`],
  };
}
