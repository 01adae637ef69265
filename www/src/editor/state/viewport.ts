/** Which part of the grid is on the canvas. Lengths are device pixels. */

import type { Grid } from "../../api/index.ts";
import type { Place } from "./document.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The canvas, and the grid's size. */
export interface Frame extends Pick<Grid, "rows" | "cols"> {
  readonly width: number;
  readonly height: number;
  /** Device pixels in a CSS pixel. */
  readonly density: number;
}

/** `x` and `y` are where the grid's top left corner falls on the canvas. */
export interface Viewport extends Frame, Point {
  /** The side of a cell that was asked for. It moves smoothly, so that a slow pinch adds up. */
  readonly zoom: number;
  /** The side of a cell as drawn: whole, for crisp edges, unless cells are specks. */
  readonly side: number;
}

/** In CSS pixels. */
export const LARGEST_CELL = 88;

const clamp = (value: number, low: number, high: number) => Math.max(low, Math.min(value, high));
const crisp = (zoom: number) => (zoom >= 3 ? Math.floor(zoom) : zoom);
const largestZoom = (frame: Frame) => LARGEST_CELL * frame.density;
const fittingZoom = (frame: Frame) =>
  Math.min(frame.width / frame.cols, frame.height / frame.rows, largestZoom(frame));

/** A grid that is shorter than the canvas is centred, and a longer one leaves no margin. */
const offset = (wanted: number, length: number, room: number) =>
  Math.round(length <= room ? (room - length) / 2 : clamp(wanted, room - length, 0));

function placed(frame: Frame, zoom: number, x: number, y: number): Viewport {
  const side = crisp(zoom);
  return {
    ...frame,
    zoom,
    side,
    x: offset(x, frame.cols * side, frame.width),
    y: offset(y, frame.rows * side, frame.height),
  };
}

export const fit = (frame: Frame): Viewport => placed(frame, fittingZoom(frame), 0, 0);
export const isFitted = (view: Viewport): boolean => view.side <= crisp(fittingZoom(view));
export const isLargest = (view: Viewport): boolean => view.zoom >= largestZoom(view);
export const centre = (frame: Frame): Point => ({ x: frame.width / 2, y: frame.height / 2 });

export const pan = (view: Viewport, dx: number, dy: number): Viewport =>
  placed(view, view.zoom, view.x + dx, view.y + dy);

/** Zooms so that what is under `anchor` stays there. */
export function zoomBy(view: Viewport, factor: number, anchor = centre(view)): Viewport {
  const zoom = clamp(view.zoom * factor, fittingZoom(view), largestZoom(view));
  const growth = crisp(zoom) / view.side;
  const { x, y } = anchor;
  return placed(view, zoom, x - (x - view.x) * growth, y - (y - view.y) * growth);
}

/** Follows a change of canvas or grid size. Zoom survives only the first. */
export function reframe(view: Viewport | undefined, frame: Frame): Viewport {
  if (view?.rows !== frame.rows || view.cols !== frame.cols) return fit(frame);
  const { width, height, density } = view;
  if (width === frame.width && height === frame.height && density === frame.density) return view;
  return isFitted(view) ? fit(frame) : zoomBy({ ...view, ...frame }, 1);
}

/** The place under a point. It may be off the grid. */
export const placeAt = (view: Viewport, { x, y }: Point): Place => ({
  row: Math.floor((y - view.y) / view.side),
  col: Math.floor((x - view.x) / view.side),
});

export const cornerOf = (view: Viewport, { row, col }: Place): Point => ({
  x: view.x + col * view.side,
  y: view.y + row * view.side,
});

/** Pans as little as shows a cell and its neighbours. */
export function reveal(view: Viewport, place: Place): Viewport {
  const { x, y } = cornerOf(view, place);
  const shift = (start: number, room: number) =>
    clamp(start, view.side, room - 2 * view.side) - start;
  return pan(view, shift(x, view.width), shift(y, view.height));
}
