/** What all drawing shares. The canvas counts in device pixels, and the sizes given here in CSS pixels. */

import type { Palette } from "../../board/palette.ts";
import type { Point, Viewport } from "../../board/viewport.ts";

export interface Pen {
  readonly context: CanvasRenderingContext2D;
  readonly view: Viewport;
  readonly palette: Palette;
}

export const FONT_FAMILY = 'system-ui, "Apple SD Gothic Neo", "Malgun Gothic", sans-serif';

export const font = ({ view }: Pen, size: number): string =>
  `600 ${size * view.density}px ${FONT_FAMILY}`;

export function blank(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d") as CanvasRenderingContext2D;
}

/** Draws with a cell as the unit. `pixel` is a CSS pixel in that unit. */
export function inCellUnits({ context, view }: Pen, draw: (pixel: number) => void): void {
  context.save();
  context.translate(view.x, view.y);
  context.scale(view.side, view.side);
  draw(view.density / view.side);
  context.restore();
}

export function disc(pen: Pen, { x, y }: Point, radius: number, colour: string): void {
  const { context, view } = pen;
  context.fillStyle = colour;
  context.beginPath();
  context.arc(x, y, radius * view.density, 0, 2 * Math.PI);
  context.fill();
}

export function line(pen: Pen, points: readonly Point[], width: number, colour: string): void {
  const { context, view } = pen;
  context.strokeStyle = colour;
  context.lineWidth = width * view.density;
  context.beginPath();
  for (const { x, y } of points) context.lineTo(x, y);
  context.stroke();
}

export function write(pen: Pen, text: string, { x, y }: Point, size: number, colour: string): void {
  const { context, view } = pen;
  context.font = font(pen, size);
  context.textAlign = "center";
  context.fillStyle = colour;
  // From the baseline, since fonts differ in where they take their middle to be.
  context.fillText(text, x, y + 0.36 * size * view.density);
}

const LABEL_SIZE = 11.5;

/** The box of a label with its middle at a point, moved as little as keeps it on the canvas. */
export function labelBox(pen: Pen, text: string, { x, y }: Point): DOMRect {
  const { context, view } = pen;
  context.font = font(pen, LABEL_SIZE);
  const width = context.measureText(text).width + 12 * view.density;
  const height = 19 * view.density;
  const start = (middle: number, size: number, room: number) =>
    Math.max(1, Math.min(middle - size / 2, room - size - 1));
  return new DOMRect(start(x, width, view.width), start(y, height, view.height), width, height);
}

export function label(pen: Pen, text: string, box: DOMRect, colour: string, ground: string): void {
  const { context } = pen;
  context.fillStyle = ground;
  context.beginPath();
  context.roundRect(box.x, box.y, box.width, box.height, box.height / 2);
  context.fill();
  context.strokeStyle = colour;
  context.lineWidth = pen.view.density;
  context.stroke();
  write(pen, text, { x: box.x + box.width / 2, y: box.y + box.height / 2 }, LABEL_SIZE, colour);
}

/** The cells that pass a test, in cell units, a run of them at a time. */
export function cellsPath(rows: number, cols: number, test: (index: number) => boolean): Path2D {
  const path = new Path2D();
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const start = col;
      while (col < cols && test(row * cols + col)) col++;
      if (col > start) path.rect(start, row, col - start, 1);
    }
  }
  return path;
}
