/** The pixels of each look at one size, drawn once and then copied across the canvas. */

import type { Palette } from "../../board/palette.ts";
import { FLOOR, WALL } from "../state/document.ts";
import { cellOf } from "./looks.ts";
import { type Shape, shapesOf, speckOf, UNIT } from "./shapes.ts";

/** Below this side, in pixels, a cell is a speck. */
export const SMALLEST_TILE = 7;
/** The side of the patterns that specks are cut from. */
export const PATTERN = 4;
const SMALLEST_FINE = 13;

/** Draws shapes into the square of the given side at `x`, `y`. */
export function drawShapes(
  context: CanvasRenderingContext2D,
  shapes: Shape[],
  palette: Palette,
  { x, y, side }: { x: number; y: number; side: number },
): void {
  const alpha = context.globalAlpha;
  context.save();
  context.setTransform(side / UNIT, 0, 0, side / UNIT, x, y);
  context.lineCap = context.lineJoin = "round";
  for (const { path, colour, width, opacity = 1, fine } of shapes) {
    if (fine && side < SMALLEST_FINE) continue;
    context.globalAlpha = alpha * opacity;
    context.fillStyle = context.strokeStyle = palette[colour];
    if (width) {
      context.lineWidth = Math.max(width, UNIT / side);
      context.stroke(new Path2D(path));
    } else {
      context.fill(new Path2D(path));
    }
  }
  context.restore();
}

export class Tiles {
  /** `PATTERN` for specks. */
  readonly side: number;
  private readonly made: Uint32Array[] = [];
  private readonly context: CanvasRenderingContext2D;

  /** With `faded`, floor is washed out, since it shows the result for an older grid. */
  constructor(
    readonly palette: Palette,
    cellSide: number,
    readonly faded = false,
  ) {
    this.side = Tiles.sideFor(cellSide);
    const canvas = document.createElement("canvas");
    canvas.width = canvas.height = this.side;
    this.context = canvas.getContext("2d", {
      willReadFrequently: true,
    }) as CanvasRenderingContext2D;
  }

  static sideFor(cellSide: number): number {
    return cellSide < SMALLEST_TILE ? PATTERN : cellSide;
  }

  get(look: number): Uint32Array {
    this.made[look] ??= this.draw(look);
    return this.made[look];
  }

  private draw(look: number): Uint32Array {
    const { context, side, palette } = this;
    const cell = cellOf(look);
    const fill = (colour: string, alpha = 1, x = 0, y = 0) => {
      context.fillStyle = colour;
      context.globalAlpha = alpha;
      context.fillRect(x, y, side, side);
    };
    context.clearRect(0, 0, side, side);
    fill(palette.surface);
    // A speck's shapes hold its pattern twice each way.
    if (side > PATTERN) drawShapes(context, shapesOf(look), palette, { x: 0, y: 0, side });
    else drawShapes(context, speckOf(look), palette, { x: 0, y: 0, side: 2 * side });
    if (this.faded && cell === FLOOR) fill(palette.floor, 0.75);
    if (side > PATTERN) {
      const inset = side - Math.max(1, Math.round(side / 56));
      const alpha = Math.min(1, side / (cell === WALL ? 64 : 24));
      fill(palette.surface, alpha, inset, 0);
      fill(palette.surface, alpha, 0, inset);
    }
    return new Uint32Array(context.getImageData(0, 0, side, side).data.buffer);
  }
}
