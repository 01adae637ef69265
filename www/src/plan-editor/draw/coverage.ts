/** What the cameras see, and what they do not. */

import { pointOf } from "../../board/viewport.ts";
import type { Camera, Floor, SavedPlan } from "../../plan/index.ts";
import { conesOf } from "../binding.ts";
import { lastOf } from "../memo.ts";
import { centreOf } from "../state/interaction.ts";
import { areasOf, isWanted, recountOf } from "../state/survey.ts";
import type { Words } from "../text/words.ts";
import { badgeRadius, badgesOf } from "./cameras.ts";
import { blank, cellsPath, inCellUnits, label, labelBox, type Pen } from "./pen.ts";

const knownCones = lastOf((_: Floor) => new WeakMap<Camera, Path2D>());

/** While one camera is dragged, the cones of the others stay as they are. */
function conePaths(floor: Floor, cameras: readonly Camera[]): Path2D[] {
  const known = knownCones(floor);
  const missing = cameras.filter((camera) => !known.has(camera));
  const outlines = missing.length > 0 ? conesOf(floor, missing) : [];
  outlines.forEach((points, index) => {
    const camera = missing[index] as Camera;
    const path = new Path2D();
    if (camera.angle < 360) path.moveTo(camera.col + 0.5, camera.row + 0.5);
    for (let at = 0; at < points.length; at += 2) path.lineTo(points[at] ?? 0, points[at + 1] ?? 0);
    path.closePath();
    known.set(camera, path);
  });
  return cameras.map((camera) => known.get(camera) as Path2D);
}

/** Where cones overlap they are darker, which shows what two cameras see. */
export function drawCones(pen: Pen, { floor, cameras }: SavedPlan): void {
  const { context, palette } = pen;
  inCellUnits(pen, () => {
    context.fillStyle = palette.cone;
    context.globalAlpha = 0.15;
    for (const path of conePaths(floor, cameras)) context.fill(path);
  });
}

export function outlineCone(pen: Pen, { floor, cameras }: SavedPlan, index: number): void {
  const { context, palette } = pen;
  const path = conePaths(floor, cameras)[index];
  if (!path) return;
  inCellUnits(pen, (pixel) => {
    context.strokeStyle = context.fillStyle = palette.highlight;
    context.lineWidth = 1.5 * pixel;
    context.lineJoin = "round";
    context.stroke(path);
    context.globalAlpha = 0.14;
    context.fill(path);
  });
}

const blindPath = lastOf(({ rows, cols, cells }: Floor, coverage: Uint8Array) =>
  cellsPath(rows, cols, (at) => coverage[at] === 0 && isWanted(cells[at])),
);

/** So that blind floor is told from the rest without its colour. `unit` is the pixels to one drawn. */
export const stripes = lastOf((ground: string, stripe: string, density: number, unit: number) => {
  const side = Math.round(7 * density);
  const context = blank(side, side);
  context.fillStyle = ground;
  context.fillRect(0, 0, side, side);
  context.strokeStyle = stripe;
  context.lineWidth = 1.2 * density;
  for (const start of [0, side, 2 * side]) {
    context.moveTo(start + side, -side);
    context.lineTo(start - 2 * side, 2 * side);
  }
  context.stroke();
  const pattern = context.createPattern(context.canvas, "repeat") as CanvasPattern;
  pattern.setTransform(new DOMMatrix().scale(1 / unit));
  return pattern;
});

export function drawBlind(pen: Pen, document: SavedPlan): void {
  const { context, view, palette } = pen;
  inCellUnits(pen, () => {
    context.fillStyle = stripes(palette.blind, palette.stripe, view.density, view.side);
    context.fill(blindPath(document.floor, recountOf(document).coverage));
  });
}

/** In square CSS pixels. A label would hide a smaller area, until that is zoomed in on. */
const SMALLEST_LABELLED = 500;
const MOST_LABELS = 40;

const overlap = (a: DOMRect, b: DOMRect) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** Writes their sizes on the blind areas, the largest first, wherever that covers nothing else. */
export function labelBlindAreas(pen: Pen, document: SavedPlan, words: Words): void {
  const { view, palette } = pen;
  const reach = badgeRadius(document.cameras, view);
  const taken = badgesOf(document.cameras, view).map(
    ({ x, y }) => new DOMRect(x - reach, y - reach, 2 * reach, 2 * reach),
  );
  const canvas = new DOMRect(0, 0, view.width, view.height);
  for (const [rank, { size, middle }] of areasOf(document).slice(0, MOST_LABELS).entries()) {
    if (rank > 0 && size * (view.side / view.density) ** 2 < SMALLEST_LABELLED) break;
    const text = words.area(size);
    const { x, y } = pointOf(view, centreOf(middle));
    if (!overlap(new DOMRect(x, y, 1, 1), canvas)) continue;
    const boxes = [0, 22, -22].map((shift) =>
      labelBox(pen, text, { x, y: y + shift * view.density }),
    );
    const box = boxes.find((box) => !taken.some((other) => overlap(box, other)));
    if (!box) continue;
    taken.push(box);
    label(pen, text, box, palette.alert, palette.surface);
  }
}
