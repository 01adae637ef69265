/** The cameras: a numbered badge each, and a handle that turns the selected one. */

import { type Point, pointOf, type Viewport } from "../../board/viewport.ts";
import type { Camera } from "../../plan/index.ts";
import { lastOf } from "../memo.ts";
import type { NamedCamera } from "../state/document.ts";
import { centreOf } from "../state/interaction.ts";
import { disc, line, type Pen, write } from "./pen.ts";

/** In CSS pixels: a badge's radius, and how far the handle is from its camera. */
const BADGE = 11;
const HANDLE_ARM = 62;

const spotOf = (camera: Camera, view: Viewport) => pointOf(view, centreOf(camera));

function ahead({ x, y }: Point, heading: number, length: number): Point {
  const radians = (heading * Math.PI) / 180;
  return { x: x + length * Math.sin(radians), y: y - length * Math.cos(radians) };
}

/** Of the full size. Below it a number could not be read, and a camera is a dot. */
const LEAST_NUMBERED = 0.72;

/** The same view, with cameras drawn smaller where they would hide the floor, until it is zoomed. */
export function forCameras(cameras: readonly Camera[], view: Viewport): Viewport {
  const spacing = view.side * Math.sqrt((view.rows * view.cols) / cameras.length);
  const density = Math.max(0.3 * view.density, Math.min(spacing / (6 * BADGE), view.density));
  return { ...view, density };
}

/** In device pixels. */
export const badgeRadius = (cameras: readonly Camera[], view: Viewport): number =>
  BADGE * forCameras(cameras, view).density;

const isNumbered = (cameras: readonly Camera[], view: Viewport) =>
  forCameras(cameras, view).density >= LEAST_NUMBERED * view.density;

/** A badge that would hide another steps forward, and none is cut by the edge of the floor. */
export const badgesOf = lastOf((cameras: readonly Camera[], view: Viewport): Point[] => {
  if (!isNumbered(cameras, view)) return cameras.map((camera) => spotOf(camera, view));
  const radius = badgeRadius(cameras, view);
  const within = (value: number, start: number, cells: number) =>
    Math.max(Math.min(start, 0) + radius, Math.min(value, start + cells * view.side - radius));
  const badges: Point[] = [];
  const isFree = ({ x, y }: Point) =>
    badges.every((b) => Math.hypot(b.x - x, b.y - y) > 1.8 * radius);
  for (const camera of cameras) {
    const { x, y } = spotOf(camera, view);
    const spot = { x: within(x, view.x, view.cols), y: within(y, view.y, view.rows) };
    const steps = [0, 2, 4].map((step) => ahead(spot, camera.heading, step * radius));
    badges.push(steps.find(isFree) ?? spot);
  }
  return badges;
});

/** It is nearer where the canvas would cut it off. A camera that sees all round has none. */
export function handleOf(camera: Camera, view: Viewport): Point | undefined {
  const isShown = ({ x, y }: Point) => x > 0 && y > 0 && x < view.width && y < view.height;
  const arms = camera.angle < 360 ? [HANDLE_ARM, 0.65 * HANDLE_ARM] : [];
  const points = arms.map((arm) => ahead(spotOf(camera, view), camera.heading, arm * view.density));
  return points.find(isShown) ?? points[0];
}

export function drawCameras(pen: Pen, cameras: readonly NamedCamera[], selected?: number): void {
  const { view, palette } = pen;
  const badges = badgesOf(cameras, view);
  const small = { ...pen, view: forCameras(cameras, view) };
  const styleOf = (index: number) =>
    index === selected ? ([pen, palette.highlight] as const) : ([small, palette.camera] as const);
  cameras.forEach((camera, index) => {
    const [pen, colour] = styleOf(index);
    const spot = spotOf(camera, view);
    const handle = index === selected && handleOf(camera, view);
    if (handle) drawHandle(pen, spot, handle);
    drawFan(pen, camera, colour);
    line(pen, [spot, badges[index] as Point], 2, colour);
    disc(pen, spot, 3, colour);
  });
  const hasNumbers = isNumbered(cameras, view);
  cameras.forEach(({ pinned }, index) => {
    const [pen, colour] = styleOf(index);
    const badge = badges[index] as Point;
    disc(pen, badge, BADGE + 1.5, palette.surface);
    disc(pen, badge, BADGE, colour);
    if (hasNumbers || index === selected) {
      write(pen, String(index + 1), badge, index < 99 ? 12.5 : 9.5, palette.surface);
    }
    if (pinned) drawPin(pen, ahead(badge, 45, (BADGE + 3.5) * pen.view.density));
  });
}

/** The near end of the cone, strong enough to show whose it is among several. */
function drawFan({ context, view }: Pen, camera: Camera, colour: string): void {
  const { x, y } = spotOf(camera, view);
  const radians = (side: number) =>
    ((camera.heading - 90 + (side * camera.angle) / 2) * Math.PI) / 180;
  context.beginPath();
  context.moveTo(x, y);
  context.arc(x, y, (camera.angle < 180 ? 29 : 19) * view.density, radians(-1), radians(1));
  context.fillStyle = colour;
  context.globalAlpha = 0.5;
  context.fill();
  context.globalAlpha = 1;
}

function drawHandle(pen: Pen, spot: Point, handle: Point): void {
  const { highlight, surface } = pen.palette;
  line(pen, [spot, handle], 2, highlight);
  disc(pen, handle, 8, highlight);
  disc(pen, handle, 5, surface);
}

/** A path to stroke in a square of 24. */
export const PIN = "M9 4h6m-5 0v6l-3 4h10l-3-4V4m-2 10v7";

function drawPin(pen: Pen, at: Point): void {
  const { context, view, palette } = pen;
  disc(pen, at, 7.5, palette.surface);
  disc(pen, at, 6.5, palette.ink);
  context.save();
  context.translate(at.x, at.y);
  context.scale(0.48 * view.density, 0.48 * view.density);
  context.translate(-12, -12);
  context.strokeStyle = context.fillStyle = palette.surface;
  context.lineWidth = 2.2;
  context.fill(new Path2D(PIN));
  context.stroke(new Path2D(PIN));
  context.restore();
}
