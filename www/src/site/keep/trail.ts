/** Follows an editor's undo history, to tell where one piece of work ends and the next begins. */

/**
 * An `edit` goes on with the same work. A `replace` begins other work, as opening a file does. So
 * does a `sample`, such as an example or a blank, but it is not worth keeping until it is edited.
 */
export type Change = "edit" | "replace" | "sample" | "undo" | "redo";

/** How the work that was shown ends. */
export interface Parting<Document> {
  /** False if the next work may take its place. */
  readonly keep: boolean;
  /** What it was before the undos that led out of it, which is the version to keep. */
  readonly fullest?: Document;
}

export class Trail<Document> {
  /** For each step, whether it went from one piece of work to another. */
  private readonly back: boolean[] = [];
  private forward: boolean[] = [];
  private isSample = false;
  private fullest: Document | undefined;

  /** Takes one step from `before`. Returns nothing if it stays within the same work. */
  step(change: Change, before: Document | undefined): Parting<Document> | undefined {
    const { isSample } = this;
    const fullest = change === "undo" ? this.fullest : undefined;
    if (this.move(change)) {
      // What undo and redo arrive at was kept, if it was worth it, when it was first left.
      this.isSample = change !== "replace";
      this.fullest = undefined;
      return { keep: !isSample || fullest !== undefined, fullest };
    }
    this.isSample = false;
    if (change === "undo") this.fullest ??= before;
    if (change === "edit") this.fullest = undefined;
    return undefined;
  }

  /** Other work was put on the screen, which is no sample and has no undos behind it. */
  arrive(): void {
    this.isSample = false;
    this.fullest = undefined;
  }

  private move(change: Change): boolean {
    if (change === "undo") return shift(this.back, this.forward);
    if (change === "redo") return shift(this.forward, this.back);
    this.forward = [change !== "edit"];
    return shift(this.forward, this.back);
  }
}

/** A step that was never reported counts as one between two pieces of work, which loses nothing. */
function shift(from: boolean[], to: boolean[]): boolean {
  const crosses = from.pop() ?? true;
  to.push(crosses);
  return crosses;
}
