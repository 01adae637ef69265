/** The plan for paper: cut to the floor, in light colours, with rulers and a scale bar. */

import { defaultColour, paletteOf } from "../../board/palette.ts";
import { fit, type Point } from "../../board/viewport.ts";
import type { SavedPlan } from "../../plan/index.ts";
import { boundsOf } from "../state/survey.ts";
import { roundUp, type Words } from "../text/words.ts";
import { forCameras } from "./cameras.ts";
import { drawCones, stripes } from "./coverage.ts";
import { floorLayer } from "./floor.ts";
import { blank, font, line, type Pen, write } from "./pen.ts";
import { Scene } from "./scene.ts";

const palette = paletteOf((colour) => defaultColour(colour)[0]);

/** In CSS pixels: the width of a sheet, the most that the floor may be tall, and the room around it. */
const WIDTH = 720;
const TALLEST = 560;
const MARGIN = { top: 28, left: 34, right: 12, bottom: 42 };
const DENSITY = 3;
/** In metres around the wanted cells, which takes in the outer walls. */
const SURROUND = 1;

export function printed(document: SavedPlan, pixels: ImageData | undefined, words: Words) {
  const { floor, cell } = document;
  const bounds = boundsOf(floor);
  const surround = Math.ceil(SURROUND / cell);
  const [top, left] = [Math.max(0, bounds.top - surround), Math.max(0, bounds.left - surround)];
  const rows = Math.min(floor.rows, bounds.bottom + surround) - top;
  const cols = Math.min(floor.cols, bounds.right + surround) - left;
  const side = DENSITY * Math.min((WIDTH - MARGIN.left - MARGIN.right) / cols, TALLEST / rows);
  const [width, height] = [Math.ceil(cols * side), Math.ceil(rows * side)];

  const plan = blank(width, height);
  const frame = fit({ rows: floor.rows, cols: floor.cols, width, height, density: DENSITY });
  const view = { ...frame, side, x: -left * side, y: -top * side };
  // Paper cannot be zoomed, so in a crowd every mark is finer, and the cameras keep their numbers.
  const fine = { context: plan, view: forCameras(document.cameras, view), palette };
  new Scene().draw(fine, { document, pixels, words, mode: "plan" });

  const context = blank(WIDTH * DENSITY, height + (MARGIN.top + MARGIN.bottom) * DENSITY);
  context.fillStyle = palette.surface;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  const spare = context.canvas.width - width - (MARGIN.left + MARGIN.right) * DENSITY;
  context.translate(Math.round(MARGIN.left * DENSITY + spare / 2), MARGIN.top * DENSITY);
  context.drawImage(plan.canvas, 0, 0);

  const pen = { context, view, palette };
  const pixelsAUnit = (side / cell) * words.metresAUnit;
  drawRuler(pen, "x", (bounds.left - left) * side, width, pixelsAUnit);
  drawRuler(pen, "y", (bounds.top - top) * side, height, pixelsAUnit);
  context.resetTransform();
  const foot = context.canvas.height - 20 * DENSITY;
  drawScaleBar(pen, { x: MARGIN.left * DENSITY, y: foot }, pixelsAUnit, document.unit);
  drawLegend(pen, { x: (WIDTH - MARGIN.right) * DENSITY, y: foot }, words);
  return context.canvas;
}

/** For a card: the floor and the cones, with nothing to read. */
export function thumbnail(document: SavedPlan): HTMLCanvasElement {
  const { floor } = document;
  const context = blank(240, 180);
  const view = fit({ ...floor, width: 240, height: 180, density: 1, smooth: true });
  context.fillStyle = palette.surface;
  context.fillRect(view.x, view.y, floor.cols * view.side, floor.rows * view.side);
  drawCones({ context, view, palette }, document);
  context.drawImage(floorLayer()(floor, undefined, 0, false, view, palette), 0, 0);
  return context.canvas;
}

const short = (value: number) => String(Number(value.toPrecision(6)));

/** Along the top or the left side. The table's positions are read off these. */
function drawRuler(pen: Pen, axis: "x" | "y", zero: number, end: number, pixelsAUnit: number) {
  const at = (along: number, out: number) =>
    axis === "x" ? { x: along, y: -out * DENSITY } : { x: -out * DENSITY, y: along };
  const step = roundUp((36 * DENSITY) / pixelsAUnit);
  line(pen, [at(zero, 4), at(end, 4)], 0.6, palette.muted);
  for (let value = 0; zero + value * pixelsAUnit < end - 6 * DENSITY; value += step) {
    const along = zero + value * pixelsAUnit;
    line(pen, [at(along, 4), at(along, 9)], 0.6, palette.muted);
    const text = value === 0 ? `${axis} 0` : short(value);
    write(pen, text, at(along, axis === "x" ? 17 : 21), 9.5, palette.muted);
  }
}

function drawScaleBar(pen: Pen, { x, y }: Point, pixelsAUnit: number, unit: string): void {
  const length = roundUp((80 * DENSITY) / pixelsAUnit);
  const along = (share: number) => x + share * length * pixelsAUnit;
  const tick = (share: number) => [-5 * DENSITY, 0].map((up) => ({ x: along(share), y: y + up }));
  line(pen, [...tick(0), ...tick(1).reverse()], 1.6, palette.ink);
  line(pen, tick(0.5), 1, palette.ink);
  write(pen, `${short(length)} ${unit}`, { x: along(0.5), y: y + 10 * DENSITY }, 11, palette.ink);
}

/** From its right end leftward. */
function drawLegend(pen: Pen, { x, y }: Point, { t }: Words): void {
  const { context } = pen;
  const side = 12 * DENSITY;
  const keys = [
    [t.legend.wall, palette.wall, 1],
    [t.legend.skip, palette.floor, 1],
    [t.legend.must, palette.must, 0.4],
    [t.legend.blind, stripes(palette.blind, palette.stripe, DENSITY, 1), 1],
    [t.legend.seen, palette.cone, 0.3],
  ] as const;
  context.font = font(pen, 10.5);
  for (const [name, paint, opacity] of keys) {
    const { width } = context.measureText(name);
    write(pen, name, { x: x - width / 2, y }, 10.5, palette.muted);
    x -= width + 1.4 * side;
    context.globalAlpha = opacity;
    context.fillStyle = paint;
    context.fillRect(x, y - side / 2, side, side);
    context.globalAlpha = 1;
    x -= side;
  }
}
