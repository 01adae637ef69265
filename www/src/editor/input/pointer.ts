/** What a tap or a drag does to the grid. */

import { cellOf, contains, type Place, samePlace } from "../../board/place.ts";
import { placesBetween } from "../../board/stroke.ts";
import type { Drag } from "../../board/subject.ts";
import { cellAt, FLOOR, indexOf, isCamera, moveCamera, paint, WALL } from "../state/document.ts";
import type { Workspace } from "./workspace.ts";

/** In CSS pixels. A smaller camera is too easily picked up by a stroke that meant to paint. */
const SMALLEST_HANDLE = 10;

export const toolOf = ({ readonly, interaction }: Workspace) =>
  readonly ? "hand" : interaction.tool;

/** A suggested camera looks like one to turn or to carry, and the floor under it is not meant. */
function onGhost({ picture, interaction: { tool } }: Workspace, cell: Place): boolean {
  return tool === WALL && picture.ghosts.includes(indexOf(picture.grid, cell));
}

/** A click, a tap or Enter on one cell. */
export function useTool(workspace: Workspace, place: Place): void {
  const { editor, interaction, readonly } = workspace;
  const { tool } = interaction;
  const cell = cellAt(editor.document.grid, place);
  workspace.panel?.aim?.(place);
  if (readonly || onGhost(workspace, place)) return;
  if (isCamera(cell) && (tool === "hand" || tool === WALL || tool === cell)) {
    editor.turn(place);
  } else if (tool !== "hand") {
    editor.commit(paint(editor.document, [place], tool === cell ? FLOOR : tool), "edit");
  }
}

export function tap(workspace: Workspace, cell: Place): void {
  if (!contains(workspace.editor.document.grid, cell)) return;
  workspace.board.cursor.place = cell;
  useTool(workspace, cell);
}

export function drag(workspace: Workspace, from: Place): Drag | undefined {
  const { editor, board, readonly } = workspace;
  const { grid } = editor.document;
  const { side, density } = board.screen.view;
  const tool = toolOf(workspace);
  const onGrid = contains(grid, from);
  if (readonly || (onGrid && onGhost(workspace, from))) return undefined;
  const onHandle = onGrid && isCamera(cellAt(grid, from)) && side >= SMALLEST_HANDLE * density;
  if (onHandle && tool !== FLOOR) return editing(workspace, from, carry(workspace, from));
  return tool === "hand" ? undefined : editing(workspace, from, stroke(workspace, from, tool));
}

/** Drafts the document for the cells that the pointer has passed. */
type Follow = (cells: Place[], inSight: (cell: Place) => boolean) => void;

/** One step of undo, or a tap if the pointer never leaves its cell. */
function editing(workspace: Workspace, from: Place, follow: Follow): Drag {
  const { editor, board } = workspace;
  let hasLeft = false;
  return {
    move(path) {
      const cells = path.map(cellOf);
      hasLeft ||= cells.some((cell) => !samePlace(cell, from));
      if (hasLeft) follow(cells, board.screen.inSight());
    },
    end: () => (hasLeft ? editor.commit(editor.document, "edit") : tap(workspace, from)),
    cancel: () => editor.abandon(),
  };
}

function stroke({ editor, board }: Workspace, from: Place, cell: number): Follow {
  let last = from;
  return (cells, inSight) => {
    const line = cells.flatMap((next, n) => placesBetween(cells[n - 1] ?? last, next));
    const places = line.filter(inSight);
    last = cells.at(-1) ?? last;
    board.cursor.place = places.at(-1) ?? board.cursor.place;
    editor.draft(paint(editor.document, places, cell));
  };
}

/** Over a wall or a camera, or out of sight, the carried camera waits on the last floor it crossed. */
function carry({ editor, board }: Workspace, from: Place): Follow {
  const base = editor.document;
  let at = from;
  return (cells, inSight) => {
    const to = cells.at(-1) ?? at;
    const moved = !samePlace(to, at) && inSight(to) && moveCamera(base, from, to);
    if (!moved) return;
    board.cursor.place = at = to;
    editor.draft(moved);
  };
}
