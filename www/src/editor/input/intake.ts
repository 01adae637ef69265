/** The grid and locks that the host page gives. They wait for the next update, to come in any order. */

import { packLocks } from "../../api/facings.ts";
import type { GridInput, Lock } from "../../api/index.ts";
import { GamsiError } from "../../host/error.ts";
import { type GridDocument, sameGrid, sameLocks } from "../state/document.ts";
import type { Editor } from "../state/editor.ts";
import { checkLockList, textOf, toDocument } from "./source.ts";

interface Given {
  readonly grid?: GridInput;
  readonly isAttribute?: boolean;
  readonly locks?: readonly Lock[];
}

export interface IntakeListener {
  accepted(): void;
  refused(error: unknown): void;
}

export class Intake {
  /** Whether the document is the host's or the user's, and no longer the blank one to start with. */
  hasGrid = false;
  private pending: Given | undefined;
  /** Locks that came alone and had no cameras to go on. They may be the next grid's. */
  private early: { locks: readonly Lock[]; wereRefused: boolean } | undefined;
  private gridWasSet = false;
  private text = "";

  constructor(
    private readonly element: Element,
    private readonly editor: Editor,
    private readonly listener: IntakeListener,
  ) {}

  /** Whether the host has named a grid, good or bad. */
  get hasSource(): boolean {
    return this.gridWasSet || this.text.trim() !== "";
  }

  setGrid(grid: GridInput | null | undefined, isAttribute = false): void {
    this.gridWasSet = grid != null;
    this.text = "";
    if (grid == null) this.readText();
    else this.pending = { ...this.pending, grid, isAttribute };
  }

  setLocks(locks: readonly Lock[]): void {
    this.pending = { ...this.pending, locks };
  }

  readText(): void {
    const text = this.gridWasSet ? "" : textOf(this.element);
    if (text !== this.text && text.trim()) {
      this.pending = { ...this.pending, grid: text, isAttribute: false };
    }
    this.text = text;
  }

  userChanged(): void {
    this.hasGrid = true;
    this.early = undefined;
  }

  /** Takes all that waits, and what the host gives in its place on hearing of an error. */
  flush(): void {
    while (this.pending) {
      const { grid, locks, isAttribute } = this.pending;
      this.pending = undefined;
      try {
        if (isAttribute) refuseFlattened(grid as string);
        if (grid === undefined) this.takeLocks(locks ?? []);
        else this.takeGrid(grid, locks);
        this.listener.accepted();
      } catch (error) {
        this.listener.refused(error);
      }
    }
  }

  private takeLocks(locks: readonly Lock[]): void {
    this.early = undefined;
    checkLockList(locks);
    packLocks(locks);
    this.early = { locks, wereRefused: this.hasGrid };
    if (!this.hasGrid) return;
    this.show(toDocument(this.editor.history.present.grid, locks));
    this.early = undefined;
  }

  private takeGrid(grid: GridInput, locks: readonly Lock[] | undefined): void {
    const document = toDocument(grid, locks);
    const { early } = this;
    this.early = undefined;
    this.hasGrid = true;
    // A host that hands back only the grid of a `change` event must not wipe the user's locks.
    this.show(document, !locks && document.locks.length === 0);
    if (locks || !early) return;
    try {
      this.show(toDocument(document.grid, early.locks));
    } catch (error) {
      if (!early.wereRefused) throw error;
    }
  }

  /** What is there already changes nothing, not even a stroke in progress. */
  private show({ grid, locks }: GridDocument, whateverItsLocks = false): void {
    const { editor } = this;
    const { present, canUndo, canRedo } = editor.history;
    const isThere = (there: GridDocument) =>
      sameGrid(grid, there.grid) && (whateverItsLocks || sameLocks(locks, there.locks));
    if (isThere(present) || isThere(editor.document)) return;
    // The same object keeps what is known of the grid, such as its optimum with no locks.
    const document = { grid: sameGrid(grid, present.grid) ? present.grid : grid, locks };
    // Once the user has edited, the host's change too can be undone.
    if (canUndo || canRedo) editor.commit(document);
    else editor.reset(document);
  }
}

/** Some frameworks turn an array of rows into an attribute, which would pass for one long row. */
function refuseFlattened(text: string): void {
  if (!text.includes(",") || /[^\d,]/.test(text)) return;
  throw new GamsiError({
    code: "flattened-grid",
    message:
      "found an array written into the `grid` attribute, which loses its rows; set the `grid` property instead",
  });
}
