/** The document being edited, with its history, its solution and its picture. No DOM. */

import type { Facing, Solution } from "../../api/index.ts";
import { History } from "../../board/history.ts";
import { type Place, sameSize } from "../../board/place.ts";
import { facingName, looksOfSolution, nextFacing } from "../binding.ts";
import { directionsOf, looksUntilSolved } from "../draw/looks.ts";
import {
  blank,
  cellAt,
  type GridDocument,
  indexOf,
  lockAt,
  resize,
  sameDocument,
  setLock,
} from "./document.ts";
import type { Picture } from "./picture.ts";
import { Solving } from "./solving.ts";
import { STEPS, type Step } from "./steps.ts";

/** What the user did to change the document. */
export type Cause = "edit" | "resize" | "clear" | "load" | "undo" | "redo";

export interface EditorListener {
  /** Something that is shown has changed. */
  updated(): void;
  /** The user has finished a change. */
  changed(cause: Cause): void;
}

export class Editor {
  readonly solving: Solving;
  history: History<GridDocument, Step>;
  /** Differs from the history's present only in the middle of a stroke. */
  document: GridDocument;
  private awake = false;
  /** The document before a run of resizes, so that shrinking and growing again loses nothing. */
  private uncropped: GridDocument | undefined;
  private drawn: { picture: Picture; document: GridDocument; solution?: Solution } | undefined;

  constructor(private readonly listener: EditorListener) {
    this.document = blank(8, 8);
    this.history = new History(this.document, STEPS);
    this.solving = new Solving(() => listener.updated());
  }

  get midStroke(): boolean {
    return this.document !== this.history.present;
  }

  get solution(): Solution | undefined {
    return this.solving.solutionOf(this.document);
  }

  /** Made when asked for, so that several changes within one frame cost one picture. */
  get picture(): Picture {
    const { document, solution, drawn } = this;
    if (drawn?.document === document && drawn.solution === solution) return drawn.picture;
    const { grid, locks } = document;
    const base = { grid, locks, ghosts: [], marked: [] };
    const earlier = drawn && sameSize(drawn.picture.grid, grid) ? drawn.picture : undefined;
    const picture = solution
      ? { ...base, looks: looksOfSolution(grid, solution) }
      : {
          ...base,
          looks: looksUntilSolved(grid, earlier),
          staleSince: earlier?.staleSince ?? performance.now(),
        };
    this.drawn = { picture, document, solution };
    return picture;
  }

  /** An editor solves only while it is awake. */
  wake(): void {
    this.awake = true;
    this.solving.start(this.document);
    this.listener.updated();
  }

  sleep(): void {
    this.awake = false;
    this.solving.stop();
  }

  /** Ends this search. The next edit starts another. */
  stop(): void {
    this.solving.stop();
    this.listener.updated();
  }

  /** Starts afresh, with nothing to undo. */
  reset(document: GridDocument): void {
    this.history = new History(document, STEPS);
    this.uncropped = this.drawn = undefined;
    this.draft(document);
  }

  /** Shows a stroke that is not finished. `commit` or `abandon` must follow. */
  draft(document: GridDocument): void {
    if (document === this.document) return;
    this.document = document;
    if (this.awake) this.solving.start(document, this.midStroke);
    this.listener.updated();
  }

  abandon(): void {
    this.draft(this.history.present);
  }

  /** Makes one step of undo. Without a cause the change is the host's own, and is not reported. */
  commit(document: GridDocument, cause?: Cause): void {
    if (cause !== "resize") this.uncropped = undefined;
    if (sameDocument(document, this.history.present)) {
      this.abandon();
      return;
    }
    if (cause !== "edit") this.drawn = undefined;
    this.history.push(document);
    this.settle(cause);
  }

  undo(): void {
    if (this.history.canUndo) this.travel("undo");
  }

  redo(): void {
    if (this.history.canRedo) this.travel("redo");
  }

  resize(rows: number, cols: number): void {
    this.uncropped ??= this.document;
    this.commit(resize(this.uncropped, rows, cols), "resize");
  }

  clear(): void {
    this.commit(blank(this.document.grid.rows, this.document.grid.cols), "clear");
  }

  /** A camera's facing as it is shown. A camera that was just placed has none yet. */
  facingAt(place: Place): Facing | undefined {
    const look = this.picture.looks[indexOf(this.document.grid, place)] ?? 0;
    return lockAt(this.document, place)?.facing ?? facingName(directionsOf(look));
  }

  /** Turns a camera a quarter clockwise and locks it, unless it has only one facing. */
  turn(place: Place): void {
    const facing = nextFacing(cellAt(this.document.grid, place), this.facingAt(place));
    if (facing) this.commit(setLock(this.document, place, facing), "edit");
  }

  toggleLock(place: Place): void {
    const facing = lockAt(this.document, place) ? undefined : this.facingAt(place);
    this.commit(setLock(this.document, place, facing), "edit");
  }

  unlockAll(): void {
    this.commit({ grid: this.document.grid, locks: [] }, "edit");
  }

  private travel(way: "undo" | "redo"): void {
    this.uncropped = undefined;
    this.history[way]();
    this.settle(way);
  }

  private settle(cause: Cause | undefined): void {
    this.draft(this.history.present);
    this.listener.updated();
    if (cause) this.listener.changed(cause);
  }
}
