/** The document, its history, and the search that fills in its cameras. */

import { History } from "../../board/history.ts";
import { type CurvePoint, recount, type SavedPlan } from "../../plan/index.ts";
import { type Edit, withAdded } from "./document.ts";
import { Planning } from "./planning.ts";
import { beats, type Found, tallyOf } from "./standing.ts";
import { bestFound, edited, opening, type Step } from "./step.ts";

/** `planned` is no step of undo: the search has put other cameras in the present one. */
export type Cause = "edit" | "load" | "undo" | "redo" | "planned";

interface EditorListener {
  updated(): void;
  changed(cause: Cause): void;
}

const LONG_SEARCH_MS = 30_000;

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
  /** Counts the user's changes after which a press would land on something else than was meant. */
  revision = 0;
  private drafted: { edit: Edit; document: SavedPlan } | undefined;
  private isAwake = false;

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
    const document = edit?.(step.document) ?? step.document;
    if (document === step.document) {
      this.abandon();
      return;
    }
    const next = edited(step, document);
    // A click on the next camera ends the typing for the last, and must still count.
    const allStay =
      next.search !== "replace" && document.cameras.length === step.document.cameras.length;
    this.history.push(next);
    this.moved("edit", allStay);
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

  private moved(cause?: Cause, allStay = false): void {
    if (!allStay) this.revision++;
    this.drafted = undefined;
    this.resume();
    this.listener.updated();
    if (cause) this.listener.changed(cause);
  }

  private resume(timeLimitMs?: number): void {
    const { document, search } = this.step;
    this.planning.stop();
    if (!this.isAwake) return;
    if (search) void this.planning.start(document, timeLimitMs);
    else this.planning.startCurve(document);
  }

  private amend(change: Partial<Step>): void {
    this.history.present = { ...this.step, ...change };
    if (change.document && this.drafted) this.draft(this.drafted.edit);
    this.listener.updated();
    if (change.document) this.listener.changed("planned");
  }

  private found(next: Found): void {
    const { document, search } = this.step;
    const found = bestFound(this.step, next);
    if (search === "replace") {
      this.amend({ found, search: "improve", document: withAdded(document, found.added) });
    } else {
      this.amend({ found });
      this.offer(found);
    }
  }

  /** The curve may reach the goal with fewer cameras than the search, or see more with as many. */
  private curved(): void {
    const { document } = this.step;
    const { count, share = 1 } = document.goal;
    const { points = [], wanted = 0 } = this.planning.curveOf(document) ?? {};
    const fewest = points.find(({ blind }) => wanted - blind >= share * wanted);
    const fullest = points.findLast(
      ({ cameras }) => cameras.length <= (count ?? document.cameras.length),
    );
    for (const point of [fewest, fullest]) if (point) this.offer(point);
    this.listener.updated();
  }

  private offer({ cameras, added }: CurvePoint): void {
    const { document, search } = this.step;
    if (search !== "improve") return;
    if (beats(document, { ...recount(document.floor, cameras), cameras }, tallyOf(document))) {
      this.amend({ document: withAdded(document, added) });
    }
  }
}
