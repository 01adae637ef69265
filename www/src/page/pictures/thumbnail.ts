/** Small pictures of grids, for cards. */

import { guard } from "lit/directives/guard.js";
import { solveSync } from "../../api/index.ts";
import { looksOfSolution } from "../../editor/binding.ts";
import { looksUntilSolved } from "../../editor/draw/looks.ts";
import type { GridDocument } from "../../editor/state/document.ts";
import { drawGrid } from "./canvas.ts";

/** A larger grid is shown unsolved. */
const SOLVED_CELLS = 48 * 48;

function draw({ grid, locks }: GridDocument): HTMLCanvasElement {
  const looks =
    grid.cells.length <= SOLVED_CELLS
      ? looksOfSolution(grid, solveSync(grid, { locks, timeLimitMs: 10 }))
      : looksUntilSolved(grid);
  return drawGrid(grid, looks, 240, 180);
}

/** For a template, which then draws it only once. */
export const thumbnail = (document: GridDocument) => guard([document], () => draw(document));
