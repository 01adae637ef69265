/** What the tools that change the floor or the ruler do with a drag. */

import { cellOf, contains, type Place } from "../../board/place.ts";
import { placesBetween } from "../../board/stroke.ts";
import type { Viewport } from "../../board/viewport.ts";
import { Cell, type Floor } from "../../plan/index.ts";
import { remembered } from "../memo.ts";
import { painting } from "../state/document.ts";
import { type Line, lengthOf, type Stroke } from "../state/interaction.ts";
import { isWanted } from "../state/survey.ts";
import { brushAt, lineCells, rectangleCells, straightened } from "./shapes.ts";
import type { Workspace } from "./workspace.ts";

/** In CSS pixels, from the middle of the eraser to its side. */
const ERASER = 9;
/** In CSS pixels, how near to an end of the ruler takes hold of it. */
const RULER_GRIP = 18;

const inCells = (view: Viewport, pixels: number): number => (pixels * view.density) / view.side;

/** In cells beside the one under it. Zooming in makes it finer. */
export const eraserReach = (view: Viewport): number => Math.floor(inCells(view, ERASER));

/** Drafts as it goes, and is one step of undo. */
export function stroke({ editor, interaction }: Workspace, move: Stroke["move"]): Stroke {
  const andStop = (action: () => void) => () => {
    interaction.span = undefined;
    action();
  };
  return { move, end: andStop(() => editor.commit()), cancel: andStop(() => editor.abandon()) };
}

/** Ends where the pointer was last in sight, so that nothing is drawn unseen. */
function spanning(workspace: Workspace, from: Place, draft: (line: Line) => void): Stroke {
  let last = from;
  return stroke(workspace, (path) => {
    const to = path.at(-1) as Place;
    const inSight = workspace.board.screen.inSight();
    last = (inSight(to) ? to : placesBetween(cellOf(last), cellOf(to)).findLast(inSight)) ?? last;
    draft({ from, to: last });
  });
}

export function wallStroke(workspace: Workspace, from: Place): Stroke {
  const { editor, interaction, words } = workspace;
  const { floor, cell } = editor.document;
  return spanning(workspace, from, (drawn) => {
    const line = straightened(drawn);
    interaction.span = { ...line, size: words.length(lengthOf(line) * cell) };
    editor.draft(painting(lineCells(floor, line), Cell.Wall));
  });
}

export function rectangleStroke(workspace: Workspace, from: Place, kind: Cell): Stroke {
  const { editor, interaction, words } = workspace;
  const { floor, cell } = editor.document;
  const side = (a: number, b: number) => (Math.abs(Math.floor(a) - Math.floor(b)) + 1) * cell;
  return spanning(workspace, from, (line) => {
    const { to } = line;
    interaction.span = {
      ...line,
      size: words.size(side(from.col, to.col), side(from.row, to.row)),
    };
    const isSolid = kind !== Cell.Wall || interaction.isSolid;
    editor.draft(painting(rectangleCells(floor, line, isSolid), kind));
  });
}

export function eraserStroke(workspace: Workspace, from: Place): Stroke {
  const { editor, board } = workspace;
  const { floor } = editor.document;
  const reach = eraserReach(board.screen.view);
  const erased = new Set<number>();
  let last = cellOf(from);
  return stroke(workspace, (path) => {
    const inSight = board.screen.inSight();
    for (const next of path.map(cellOf)) {
      for (const place of placesBetween(last, next)) {
        if (!contains(floor, place) || !inSight(place)) continue;
        for (const index of rectangleCells(floor, brushAt(place, reach), true)) erased.add(index);
      }
      last = next;
    }
    editor.draft(painting([...erased], undefined));
  });
}

/** Through the wanted cells from side to side, in the row nearest the middle of those that are widest. */
const widestSpan = remembered(({ rows, cols, cells }: Floor): Line => {
  const spans = Array.from({ length: rows }, (_, row) => {
    const line = cells.subarray(row * cols, (row + 1) * cols);
    const end = (col: number) => ({ row: row + 0.5, col });
    return {
      from: end(Math.max(0, line.findIndex(isWanted))),
      to: end(line.findLastIndex(isWanted) + 1),
    };
  });
  const offMiddle = ({ from }: Line) => Math.abs(from.row - rows / 2);
  const [widest] = spans.sort((a, b) => lengthOf(b) - lengthOf(a) || offMiddle(a) - offMiddle(b));
  const { from, to } = widest as Line;
  return { from, to: { ...to, col: to.col || cols } };
});

/** Until the user marks a length, the ruler lies across the floor, whose width people tend to know. */
export const rulerOf = ({ editor, interaction }: Workspace): Line =>
  interaction.ruler ?? widestSpan(editor.document.floor);

/** Moves an end of the ruler, or lays a new one. */
export function rulerStroke(workspace: Workspace, from: Place, done: () => void): Stroke {
  const { interaction, board } = workspace;
  const before = interaction.ruler;
  const ruler = rulerOf(workspace);
  const holds = (to: Place) => lengthOf({ from, to }) < inCells(board.screen.view, RULER_GRIP);
  const fixed = holds(ruler.to) ? ruler.from : holds(ruler.from) ? ruler.to : from;
  const lay = (line: Line | undefined) => {
    interaction.ruler = line;
    workspace.updated();
  };
  const { move } = spanning(workspace, fixed, lay);
  const cancel = () => lay(before);
  return { move, cancel, end: () => (lengthOf(rulerOf(workspace)) < 1 ? cancel() : done()) };
}
