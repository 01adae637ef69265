/** Greedy's answer beside the optimum. */

import { html, type TemplateResult } from "lit";
import { type Grid, type Lock, solveSync } from "../../../api/index.ts";
import { facingBits } from "../../../api/solution.ts";
import { facingName, looksOfFacings } from "../../binding.ts";
import { shapesOf } from "../../draw/shapes.ts";
import { swatch } from "../../view/swatch.ts";
import type { Camera, Recording } from "./recording.ts";
import type { Strings } from "./strings.ts";

interface Answer {
  readonly blind: number;
  readonly facings: Uint8Array;
}

export type Side = "greedy" | "optimum";

export interface Comparison {
  readonly greedy: Answer;
  readonly optimum: Answer;
  /** The cameras on which they differ. After greedy has aimed the first, the optimum is lost. */
  readonly mistakes: readonly Camera[];
}

/** Of all the optima, takes one that follows greedy wherever it can, so that no tie looks wrong. */
export function compare({ grid, cameras, last, step }: Recording): Comparison {
  const greedy = step(last);
  let optimum = solveSync(grid);
  const locks: Lock[] = [];
  const mistakes: Camera[] = [];
  for (const [n, camera] of cameras.entries()) {
    const lock = { ...camera, facing: facingName(greedy.facings[n] ?? 0) } as Lock;
    const following = solveSync(grid, { locks: [...locks, lock] });
    if (following.blind > optimum.blind) {
      mistakes.push(camera);
    } else {
      locks.push(lock);
      optimum = following;
    }
  }
  return { greedy, optimum: { blind: optimum.blind, facings: facingBits(optimum) }, mistakes };
}

/** Each picture is a button that puts its answer on the large grid, to flip between the two. */
export function comparisonView(
  grid: Grid,
  comparison: Comparison,
  enlarged: Side,
  enlarge: (side: Side) => void,
  t: Strings,
): TemplateResult {
  const button = (side: Side, name: string) =>
    html`<button type="button" aria-pressed=${side === enlarged} title=${t.enlarge} @click=${() => enlarge(side)}>
      ${picture(grid, comparison[side].facings, comparison.mistakes)}
      <span>${name} <b>${comparison[side].blind}</b></span>
    </button>`;
  return html`<div class="comparison">${button("greedy", t.methods.greedy)}${button("optimum", t.optimum)}</div>`;
}

function picture(grid: Grid, facings: Uint8Array, outlined: readonly Camera[]) {
  const cells = [...looksOfFacings(grid, facings)].map(
    (look, index) =>
      html`<span class=${outlined.some(({ at }) => at === index) ? "outlined" : ""}>${swatch(shapesOf(look))}</span>`,
  );
  return Array.from(
    { length: grid.rows },
    (_, row) =>
      html`<span class="cells">${cells.slice(row * grid.cols, (row + 1) * grid.cols)}</span>`,
  );
}
