/** The document, its history, and the search that fills in its cameras. */

import { History } from "../../board/history.ts";
import { type CurvePoint, recount, type SavedPlan } from "../../plan/index.ts";
import { type Edit, sameCameras, withAdded } from "./document.ts";
import { Planning, samePins, sameWishes } from "./planning.ts";
import { beats, type Found, tallyOf } from "./standing.ts";

/** `planned` is no step of undo: the search has put other cameras in the present one. */
export type Cause = "edit" | "load" | "undo" | "redo" | "planned";

/**
 * What the search may do with the cameras that are not pinned. They are out of date and it must
 * `replace` them, or it may `improve` on them, or they are the user's and it may only `check` them.
 */
type Search = "replace" | "improve" | "check";

interface Step {
  readonly document: SavedPlan;
  readonly found?: Found | undefined;
  /** What is still to be searched for. */
  readonly search?: Search | undefined;
}

interface EditorListener {
  updated(): void;
  changed(cause: Cause): void;
}

export const LONG_SEARCH_MS = 30_000;

/** Saved cameras are someone's work, and stay as they are. */
const opening = (document: SavedPlan): Step => ({
  document,
  search: document.cameras.length > 0 ? "check" : "replace",
});

const historyFrom = (document: SavedPlan) =>
  new History<Step>(opening(document), {
    between: (_, to) => to,
    apply: (step) => step,
    bytes: (step) => step.document.floor.cells.length,
  });

export class Editor {
  history: History<Step>;
  readonly planning: Planning = new Planning({
    found: (found) => this.found(found),
    finished: () => this.amend({ search: undefined }),
    curved: () => this.curved(),
  });
  /** Counts the user's changes, and not the search's. */
  revision = 0;
  private drafted: { edit: Edit; document: SavedPlan } | undefined;
  private isAwake = false;
  /** Whether the cameras of the present step are the search's own, or the curve's. */
  private mayImprove = false;

  constructor(
    first: SavedPlan,
    private readonly listener: EditorListener,
  ) {
    this.history = historyFrom(first);
  }

  /** As it is shown, with any stroke in progress. */
  get document(): SavedPlan {
    return this.drafted?.document ?? this.step.document;
  }

  get step(): Step {
    return this.history.present;
  }

  get isDrafting(): boolean {
    return this.drafted !== undefined;
  }

  /** Shows an edit of the present step without making it. */
  draft(edit: Edit): void {
    this.drafted = { edit, document: edit(this.step.document) };
    this.listener.updated();
  }

  abandon(): void {
    this.drafted = undefined;
    this.listener.updated();
  }

  /** Makes an edit, by default the drafted one, and plans again if it calls for that. */
  commit(edit = this.drafted?.edit): void {
    const { step } = this;
    const before = step.document;
    const document = edit?.(before) ?? before;
    if (document === before) this.abandon();
    else if (!sameWishes(before, document)) this.push({ document, search: "replace" });
    else if (!samePins(before, document)) this.push({ document, search: "check" });
    else if (sameCameras(before.cameras, document.cameras)) this.push({ ...step, document });
    else this.push({ ...step, document, search: step.search && "check" });
  }

  /** Takes a plan from the curve. Its count becomes the goal. */
  pick({ cameras, added }: CurvePoint): void {
    const document = { ...withAdded(this.step.document, added), goal: { count: cameras.length } };
    this.push({ document, search: "improve" });
  }

  planAgain(): void {
    this.push({ ...this.step, search: "replace" });
  }

  searchLonger(): void {
    this.amend({ search: "improve" });
    this.resume(LONG_SEARCH_MS);
  }

  stop(): void {
    this.planning.stop();
    this.amend({ search: undefined });
  }

  /** The user has taken hold of a camera, so none may change under their hand. */
  settle(): void {
    this.mayImprove = false;
    if (this.step.search) this.amend({ search: "check" });
  }

  load(document: SavedPlan): void {
    this.push(opening(document), "load");
  }

  /** Takes the host's document. Once the user has edited, it too can be undone. */
  accept(document: SavedPlan): void {
    if (this.history.canUndo || this.history.canRedo) this.history.push(opening(document));
    else this.history = historyFrom(document);
    this.moved();
  }

  undo(): void {
    if (!this.history.canUndo) return;
    this.history.undo();
    this.moved("undo");
  }

  redo(): void {
    if (!this.history.canRedo) return;
    this.history.redo();
    this.moved("redo");
  }

  wake(): void {
    this.isAwake = true;
    this.resume();
  }

  sleep(): void {
    this.isAwake = false;
    this.planning.stop();
    this.planning.stopCurve();
  }

  private push(step: Step, cause: Cause = "edit"): void {
    this.history.push(step);
    this.moved(cause);
  }

  private moved(cause?: Cause): void {
    this.revision++;
    this.drafted = undefined;
    this.resume();
    this.listener.updated();
    if (cause) this.listener.changed(cause);
  }

  private resume(timeLimitMs?: number): void {
    const { document, search } = this.step;
    this.mayImprove = search === "improve";
    this.planning.stop();
    if (!this.isAwake) return;
    if (search) void this.planning.start(document, timeLimitMs);
    else void this.planning.startCurve(document);
  }

  private amend(change: Partial<Step>): void {
    this.history.present = { ...this.step, ...change };
    if (change.document && this.drafted) this.draft(this.drafted.edit);
    this.listener.updated();
    if (change.document) this.listener.changed("planned");
  }

  private found(next: Found): void {
    const { document, found: old, search } = this.step;
    // A search that is run again starts over, and must take back neither an answer nor a bound.
    const best = old && beats(document, old, next) ? old : next;
    const lowerBound = Math.max(next.lowerBound, old?.lowerBound ?? 0);
    const found = { ...best, lowerBound, optimal: best.optimal || next.optimal };
    if (search === "replace") {
      this.mayImprove = true;
      this.amend({ found, search: "improve", document: withAdded(document, found.added) });
    } else {
      this.amend({ found });
      this.offer(found);
    }
    this.curved();
  }

  /** The search stops at the goal, and the curve may see more with the same number of cameras. */
  private curved(): void {
    const { document } = this.step;
    const most = document.goal.count ?? document.cameras.length;
    const points = this.planning.curveOf(document)?.points ?? [];
    const point = points.findLast(({ cameras }) => cameras.length <= most);
    if (point && this.mayImprove)
      this.offer({ ...point, ...recount(document.floor, point.cameras) });
    this.listener.updated();
  }

  private offer(offer: Pick<Found, "cameras" | "added" | "blind" | "blindMust">): void {
    const { document } = this.step;
    if (this.mayImprove && beats(document, offer, tallyOf(document))) {
      this.amend({ document: withAdded(document, offer.added) });
    }
  }
}
