/** How a set of cameras measures up to the goal, and to the best that the search has found. */

import type { Add, Plan, Recount, SavedPlan } from "../../plan/index.ts";
import { lensOf, pinnedOf, plain } from "./document.ts";
import { recountOf } from "./survey.ts";

/** A plan as a step of undo keeps it. */
export interface Found extends Omit<Plan, "coverage">, Pick<Recount, "blindMust"> {}

export interface Tally extends Pick<Recount, "blind" | "blindMust"> {
  readonly cameras: { readonly length: number };
}

/** What to ask of the search. The goal's count includes the pinned cameras. */
export function additionTo(document: SavedPlan): Add {
  const { goal, mount } = document;
  const count = goal.count && Math.max(0, goal.count - pinnedOf(document).length);
  return { ...lensOf(document), mount, share: goal.share, count };
}

export const tallyOf = (document: SavedPlan): Tally => ({
  ...recountOf(document),
  cameras: document.cameras,
});

/** Negative if `a` serves the goal better than `b`, and zero if the goal has no preference. */
function compare(document: SavedPlan, a: Tally, b: Tally): number {
  const { goal } = document;
  const { wanted } = recountOf(document);
  const allowed =
    goal.count === undefined ? Infinity : Math.max(goal.count, pinnedOf(document).length);
  const excess = ({ cameras }: Tally) => Math.max(0, cameras.length - allowed);
  const shortfall = ({ blind }: Tally) =>
    Math.max(0, (goal.share ?? 1) - (wanted - blind) / (wanted || 1));
  const cost = ({ cameras }: Tally) => (goal.count === undefined ? cameras.length : 0);
  return (
    excess(a) - excess(b) ||
    a.blindMust - b.blindMust ||
    shortfall(a) - shortfall(b) ||
    cost(a) - cost(b)
  );
}

/** Between two that serve the goal alike, fewer blind cells win, and then fewer cameras. */
export const beats = (document: SavedPlan, a: Tally, b: Tally): boolean =>
  (compare(document, a, b) || a.blind - b.blind || a.cameras.length - b.cameras.length) < 0;

/** Whether planning again would serve the goal better than the cameras as they stand. */
export const lagsBehind = (document: SavedPlan, found: Found): boolean =>
  compare(document, tallyOf(document), found) > 0;

/** A bound holds for the chosen lens, and says nothing of a camera that was unpinned with another. */
export function hasOtherLens(document: SavedPlan): boolean {
  const lens = lensOf(document);
  return document.cameras.some(
    ({ pinned, angle, range }) => !pinned && (angle !== lens.angle || range !== lens.range),
  );
}

/** The document's own cameras may be better than the search's, and meet its bound where those do not. */
export function isProved(document: SavedPlan, found: Found): boolean {
  const added = document.cameras.length - pinnedOf(document).length;
  const meetsBound = document.goal.count === undefined && added <= found.lowerBound;
  return (found.optimal || meetsBound) && !lagsBehind(document, found) && !hasOtherLens(document);
}

/** The document's cameras as a `Plan`, whoever placed them. The bound is that of the search. */
export function planOf(document: SavedPlan, found: Found | undefined): Plan {
  const { blind, coverage } = recountOf(document);
  const added = document.cameras.filter(({ pinned }) => !pinned).map(plain);
  return {
    cameras: [...pinnedOf(document).map(plain), ...added],
    added,
    blind,
    outOfReach: found?.outOfReach ?? 0,
    lowerBound: found && !hasOtherLens(document) ? found.lowerBound : 0,
    optimal: found !== undefined && isProved(document, found),
    coverage: coverage.slice(),
  };
}
