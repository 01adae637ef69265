/** A step of undo: a document, what the search has found for it, and what it has yet to do. */

import type { SavedPlan } from "../../plan/index.ts";
import { sameCameras } from "./document.ts";
import { samePins, sameWishes } from "./planning.ts";
import { beats, type Found } from "./standing.ts";

/**
 * What the search may do with the cameras that are not pinned. They are out of date and it must
 * `replace` them, or it may `improve` on them, or they are the user's and it may only `check` them.
 */
type Search = "replace" | "improve" | "check";

export interface Step {
  readonly document: SavedPlan;
  readonly found?: Found | undefined;
  /** What is still to be searched for. */
  readonly search?: Search | undefined;
}

/** Saved cameras are someone's work, and stay as they are. */
export const opening = (document: SavedPlan): Step => ({
  document,
  search: document.cameras.length > 0 ? "check" : "replace",
});

/** Only a change of floor, lens or goal takes the cameras out of the user's hands. */
export function edited(step: Step, document: SavedPlan): Step {
  const before = step.document;
  if (!sameWishes(before, document)) return { document, search: "replace" };
  if (!samePins(before, document)) return { document, search: "check" };
  if (sameCameras(before.cameras, document.cameras)) return { ...step, document };
  return { ...step, document, search: step.search && "check" };
}

/** A search that is run again starts over, and must take back neither an answer nor a bound. */
export function bestFound({ document, found: old }: Step, next: Found): Found {
  const best = old && beats(document, old, next) ? old : next;
  const lowerBound = Math.max(next.lowerBound, old?.lowerBound ?? 0);
  return { ...best, lowerBound, optimal: best.optimal || next.optimal };
}
