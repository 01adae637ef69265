/** The facings that the user has chosen for one document. They are no part of it. */

import { facingNames } from "../../../api/facings.ts";
import type { Place } from "../../../board/place.ts";
import { facingsOfType } from "../../binding.ts";
import { cellAt, type GridDocument, indexOf, isCamera, lockAt } from "../../state/document.ts";

/** So that closing the panel by mistake loses nothing. */
const attempts = new WeakMap<GridDocument, Attempt>();

export class Attempt {
  /** For each camera in reading order. */
  facings: Uint8Array;
  /** From the index of a camera's cell to its place in `facings`. */
  private readonly cameras = new Map<number, number>();

  static of(document: GridDocument): Attempt {
    const attempt = attempts.get(document) ?? new Attempt(document);
    attempts.set(document, attempt);
    return attempt;
  }

  private constructor(private readonly document: GridDocument) {
    document.grid.cells.forEach((cell, at) => {
      if (isCamera(cell)) this.cameras.set(at, this.cameras.size);
    });
    this.facings = this.firstFacings();
  }

  startOver(): void {
    this.facings = this.firstFacings();
  }

  /** Turns a camera that is not locked a quarter clockwise, and says whether anything changed. */
  turn(cell: Place): boolean {
    const { document, facings } = this;
    const camera = this.cameras.get(indexOf(document.grid, cell));
    if (camera === undefined || lockAt(document, cell)) return false;
    const choices = facingsOfType(cellAt(document.grid, cell));
    const next = (choices.indexOf(facings[camera] as number) + 1) % choices.length;
    this.facings = facings.slice();
    this.facings[camera] = choices[next] as number;
    return choices.length > 1;
  }

  /** By each camera's type alone, so that the start tells nothing of the answer. */
  private firstFacings(): Uint8Array {
    const { grid, locks } = this.document;
    const firsts = [1, 2, 3, 4, 5].map((type) => facingsOfType(type)[0] as number);
    const facings = grid.cells.filter(isCamera).map((type) => firsts[type - 1] as number);
    for (const lock of locks) {
      facings[this.cameras.get(indexOf(grid, lock)) as number] = facingNames().indexOf(lock.facing);
    }
    return facings;
  }
}
