/** How sure a plan is, and what is under the cursor, in words. */

import type { Place } from "../../board/place.ts";
import type { Plan } from "../../plan/index.ts";
import { Cell, type SavedPlan } from "../../plan/index.ts";
import { indexOf } from "../binding.ts";
import { type NamedCamera, pinnedOf } from "../state/document.ts";
import { hasMust, positionOf, recountOf } from "../state/survey.ts";
import { percent, type Words } from "./words.ts";

/** Whether the number is proved, or else how much better it could be. */
export function proofOf(
  document: SavedPlan,
  plan: Pick<Plan, "optimal" | "lowerBound">,
  { t }: Words,
): string {
  const pins = pinnedOf(document).length;
  const [proved, open] =
    document.goal.count === undefined
      ? [t.proved, t.atLeast(Math.max(1, plan.lowerBound + pins))]
      : [t.provedCount, t.atMost(percent(plan.lowerBound, recountOf(document).wanted))];
  const bare = plan.optimal ? proved : open;
  // As many cameras could see more floor by leaving some of the Must cells blind.
  const isRanked = document.goal.count !== undefined && hasMust(document.floor);
  const proof = isRanked ? t.mustFirst(bare) : bare;
  return pins > 0 ? t.withPins(proof, pins) : proof;
}

export function coverageOf(document: SavedPlan, words: Words): string {
  const { blind, wanted } = recountOf(document);
  const watched = words.t.watched(percent(blind, wanted), words.area(wanted));
  return blind > 0 ? `${watched}, ${words.t.blindArea(words.area(blind))}` : watched;
}

function describePosition(document: SavedPlan, place: Place, words: Words): string {
  const { x, y } = positionOf(document, place);
  return words.t.position(words.length(x), words.length(y));
}

export function describeCamera(document: SavedPlan, index: number, words: Words): string {
  const { t } = words;
  const camera = document.cameras[index] as NamedCamera;
  const place = describePosition(document, camera, words);
  const facts = [t.camera(index + 1), camera.name, place, `${t.heading} ${camera.heading}°`];
  return [...facts, camera.pinned && t.pinned].filter(Boolean).join(", ");
}

export function describeCell(document: SavedPlan, place: Place, words: Words): string {
  const { legend } = words.t;
  const index = indexOf(document.floor, place);
  const sight = recountOf(document).coverage[index] ? legend.seen : legend.blind;
  const kinds = {
    [Cell.Watch]: sight,
    [Cell.Wall]: legend.wall,
    [Cell.Skip]: legend.skip,
    [Cell.Must]: `${legend.must}, ${sight}`,
  };
  return `${describePosition(document, place, words)}: ${kinds[document.floor.cells[index] as Cell]}`;
}
