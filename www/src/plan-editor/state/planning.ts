/** Runs the searches for one document at a time, and drops what comes too late. */

import {
  type Camera,
  type Curve,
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
  /** The search for a plan has ended by itself. */
  finished(): void;
  curved(): void;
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
  curve: Curve | undefined;
  private planning: AbortController | undefined;
  private curving: { document: SavedPlan; control: AbortController; has: boolean } | undefined;

  constructor(private readonly listener: PlanningListener) {}

  get isRunning(): boolean {
    return this.planning !== undefined;
  }

  curveOf(document: SavedPlan): Curve | undefined {
    return this.isCurving(document) && this.curving?.has ? this.curve : undefined;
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
      if (!signal.aborted) void this.startCurve(document);
    };
    try {
      const options = { cameras: given(document), add: additionTo(document), timeLimitMs, signal };
      // A call starts at once, and no answer may come before the edit that asked for it is over.
      await undefined;
      accept(await plan(document.floor, { ...options, onProgress: accept }));
    } catch (error) {
      if (!signal.aborted) this.error = error;
    }
    if (signal.aborted) return;
    this.planning = undefined;
    this.listener.finished();
  }

  /** The curve does not depend on the goal, so it outlasts a change of that. */
  async startCurve(document: SavedPlan): Promise<void> {
    if (this.isCurving(document)) return;
    this.stopCurve();
    const curving = { document, control: new AbortController(), has: false };
    this.curving = curving;
    const { signal } = curving.control;
    const accept = (found: Curve) => {
      if (signal.aborted) return;
      this.curve = found;
      curving.has = true;
      this.listener.curved();
    };
    const add = { ...lensOf(document), mount: document.mount };
    // Whatever the curve is refused for, so is the plan, which reports it.
    await curve(document.floor, { cameras: given(document), add, signal, onProgress: accept }).then(
      accept,
      () => {},
    );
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

  private isCurving(document: SavedPlan): boolean {
    const old = this.curving?.document;
    return old !== undefined && sameFloorAndLens(old, document) && samePins(old, document);
  }
}

const given = (document: SavedPlan): Camera[] => pinnedOf(document).map(plain);
