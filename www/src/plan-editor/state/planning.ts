/** Runs the searches for one document at a time, and drops what comes too late. */

import {
  type Camera,
  type Curve,
  type CurvePoint,
  curve,
  type Plan,
  plan,
  recount,
  type SavedPlan,
} from "../../plan/index.ts";
import { lensOf, pinnedOf, plain, sameCameras } from "./document.ts";
import { additionTo, type Found } from "./standing.ts";

interface PlanningListener {
  found(found: Found): void;
  /** No better plan will come. */
  finished(): void;
  curved(): void;
}

type ShownCurve = Pick<Curve, "wanted" | "points">;

interface Curving {
  readonly document: SavedPlan;
  readonly control: AbortController;
  points: CurvePoint[];
  /** Known with the first curve. */
  wanted?: number;
  ended?: Promise<void>;
}

const sameFloorAndLens = (a: SavedPlan, b: SavedPlan) =>
  a.floor === b.floor && a.cell === b.cell && a.lens === b.lens && a.mount === b.mount;

/** Whether the cameras that were planned for one are still meant for the other. */
export const sameWishes = (a: SavedPlan, b: SavedPlan): boolean =>
  sameFloorAndLens(a, b) && a.goal === b.goal;

export const samePins = (a: SavedPlan, b: SavedPlan): boolean =>
  sameCameras(pinnedOf(a), pinnedOf(b));

export class Planning {
  error: unknown;
  /** The last that was found, which may be of an earlier document. */
  curve: ShownCurve | undefined;
  private planning: AbortController | undefined;
  private curving: Curving | undefined;

  constructor(private readonly listener: PlanningListener) {}

  curveOf(document: SavedPlan): ShownCurve | undefined {
    return this.isCurving(document) && this.curving?.wanted !== undefined ? this.curve : undefined;
  }

  async start(document: SavedPlan, timeLimitMs?: number): Promise<void> {
    this.stop();
    if (!this.isCurving(document)) this.stopCurve();
    this.planning = new AbortController();
    const { signal } = this.planning;
    const accept = ({ coverage: _, ...found }: Plan) => {
      if (signal.aborted) return;
      this.listener.found({
        ...found,
        blindMust: recount(document.floor, found.cameras).blindMust,
      });
      // The curve waits for a first plan, which would otherwise take twice as long to show.
      if (signal.aborted) return;
      this.startCurve(document);
      this.addToCurve([found]);
    };
    try {
      const options = { cameras: given(document), add: additionTo(document), timeLimitMs, signal };
      // A call starts at once, and no answer may come before the edit that asked for it is over.
      await undefined;
      const last = await plan(document.floor, { ...options, onProgress: accept });
      accept(last);
      // The search stops at the share, and the curve may yet see more with as many cameras.
      if (document.goal.share && last.blind > last.outOfReach) await this.curving?.ended;
    } catch (error) {
      if (!signal.aborted) this.error = error;
    }
    if (signal.aborted) return;
    this.planning = undefined;
    this.listener.finished();
  }

  /** The curve does not depend on the goal, so it outlasts a change of that. */
  startCurve(document: SavedPlan): void {
    if (this.isCurving(document)) return;
    this.stopCurve();
    const curving: Curving = { document, control: new AbortController(), points: [] };
    this.curving = curving;
    const { signal } = curving.control;
    const accept = ({ wanted, points }: Curve) => {
      if (signal.aborted) return;
      curving.wanted = wanted;
      this.addToCurve(points);
    };
    const add = { ...lensOf(document), mount: document.mount };
    // Whatever the curve is refused for, so is the plan, which reports it.
    curving.ended = curve(document.floor, {
      cameras: given(document),
      add,
      signal,
      onProgress: accept,
    }).then(accept, () => {});
  }

  stop(): void {
    this.planning?.abort();
    this.planning = undefined;
    this.error = undefined;
  }

  stopCurve(): void {
    this.curving?.control.abort();
    this.curving = undefined;
  }

  /** A search for one goal often beats the curve at its count, and then takes its place there. */
  private addToCurve(more: readonly CurvePoint[]): void {
    const { curving } = this;
    if (!curving) return;
    const all = [...curving.points, ...more];
    all.sort((a, b) => a.added.length - b.added.length || a.blind - b.blind);
    curving.points = [];
    for (const point of all) {
      if (point.blind < (curving.points.at(-1)?.blind ?? Infinity)) curving.points.push(point);
    }
    if (curving.wanted === undefined) return;
    this.curve = { wanted: curving.wanted, points: curving.points };
    this.listener.curved();
  }

  private isCurving(document: SavedPlan): boolean {
    const old = this.curving?.document;
    return old !== undefined && sameFloorAndLens(old, document) && samePins(old, document);
  }
}

const given = (document: SavedPlan): Camera[] => pinnedOf(document).map(plain);
