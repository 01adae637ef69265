/** What the tool in hand shows over the plan. None of it is printed. */

import { cellOf, type Place } from "../../board/place.ts";
import { pointOf } from "../../board/viewport.ts";
import type { Floor } from "../../plan/index.ts";
import { lastOf } from "../memo.ts";
import { centreOf, type Line } from "../state/interaction.ts";
import { cellsPath, disc, inCellUnits, label, labelBox, line, type Pen } from "./pen.ts";

const roomPath = lastOf(({ rows, cols }: Floor, room: readonly number[]) => {
  const marked = new Uint8Array(rows * cols);
  for (const index of room) marked[index] = 1;
  return cellsPath(rows, cols, (index) => marked[index] === 1);
});

/** What a click would fill. */
export function drawRoom(pen: Pen, floor: Floor, room: readonly number[]): void {
  const { context, palette } = pen;
  inCellUnits(pen, () => {
    context.globalAlpha = 0.25;
    context.fillStyle = palette.highlight;
    context.fill(roomPath(floor, room));
  });
}

export function drawBrush(pen: Pen, at: Place, reach: number): void {
  const { context, palette } = pen;
  const { row, col } = cellOf(at);
  inCellUnits(pen, (pixel) => {
    context.lineWidth = 1.5 * pixel;
    context.strokeStyle = palette.highlight;
    context.strokeRect(col - reach, row - reach, 2 * reach + 1, 2 * reach + 1);
  });
}

function tag(pen: Pen, text: string, at: Place, above: number): void {
  const { view, palette } = pen;
  const { x, y } = pointOf(view, at);
  const box = labelBox(pen, text, { x, y: y - above * view.density });
  label(pen, text, box, palette.surface, palette.highlight);
}

export function drawRuler(pen: Pen, { from, to }: Line, length: string): void {
  const { view, palette } = pen;
  const ends = [pointOf(view, from), pointOf(view, to)];
  line(pen, ends, 6, palette.surface);
  line(pen, ends, 2.5, palette.highlight);
  for (const end of ends) {
    disc(pen, end, 9, palette.highlight);
    disc(pen, end, 6.5, palette.surface);
    disc(pen, end, 2, palette.highlight);
  }
  tag(pen, length, { row: (from.row + to.row) / 2, col: (from.col + to.col) / 2 }, 18);
}

/** The size stands well above the pointer, where a finger does not hide it. */
export function drawSpan(pen: Pen, { from, to }: Line, size: string): void {
  disc(pen, pointOf(pen.view, from), 4, pen.palette.highlight);
  tag(pen, size, to, 34);
}

/** A cell may be a speck, so the keyboard's cursor is a cross around it. */
export function drawCursor(pen: Pen, cell: Place): void {
  const { view, palette } = pen;
  const { x, y } = pointOf(view, centreOf(cell));
  const near = view.side / 2 + 2 * view.density;
  const far = near + 14 * view.density;
  for (const [dx, dy] of [
    [0, 1],
    [0, -1],
    [1, 0],
    [-1, 0],
  ] as const) {
    const arm = [near, far].map((length) => ({ x: x + dx * length, y: y + dy * length }));
    line(pen, arm, 5, palette.surface);
    line(pen, arm, 2.5, palette.highlight);
  }
}
