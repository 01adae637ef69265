/** Which part of the board is on the canvas. Lengths are device pixels. */

import { type Place, type Size, sameSize } from "./place.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The size of what is shown, and how it may be scaled. */
export interface Extent extends Size {
  /** In CSS pixels. */
  readonly largestCell?: number;
  /** Lets a cell's side be a fraction of a pixel, which fills the canvas but blurs edges. */
  readonly smooth?: boolean;
}

export interface Frame extends Extent {
  readonly width: number;
  readonly height: number;
  /** Device pixels in a CSS pixel. */
  readonly density: number;
}

/** `x` and `y` are the pixel at which the board's top left corner falls on the canvas. */
export interface Viewport extends Frame, Point {
  /** That corner before rounding, since zooming in would multiply the error. */
  readonly corner: Point;
  /** The side of a cell that was asked for. It moves smoothly, so that a slow pinch adds up. */
  readonly zoom: number;
  /** The side of a cell as drawn: whole, for crisp edges, unless cells are specks. */
  readonly side: number;
}

/** In CSS pixels. */
export const largestCell = (extent: Extent): number => extent.largestCell ?? 88;

const clamp = (value: number, low: number, high: number) => Math.max(low, Math.min(value, high));
const sideAt = ({ smooth }: Frame, zoom: number) => (smooth || zoom < 3 ? zoom : Math.floor(zoom));
const largestZoom = (frame: Frame) => largestCell(frame) * frame.density;
const fittingZoom = (frame: Frame) =>
  Math.min(frame.width / frame.cols, frame.height / frame.rows, largestZoom(frame));

function placed(frame: Frame, zoom: number, corner: Point): Viewport {
  const side = sideAt(frame, zoom);
  return { ...frame, zoom, side, corner, x: Math.round(corner.x), y: Math.round(corner.y) };
}

export function fit(frame: Frame): Viewport {
  const zoom = fittingZoom(frame);
  const margin = (room: number, cells: number) =>
    Math.round((room - cells * sideAt(frame, zoom)) / 2);
  const corner = { x: margin(frame.width, frame.cols), y: margin(frame.height, frame.rows) };
  return placed(frame, zoom, corner);
}

export const isFitted = (view: Viewport): boolean => view.side <= sideAt(view, fittingZoom(view));
export const isLargest = (view: Viewport): boolean => view.zoom >= largestZoom(view);

/** Pans until an edge of the board meets that of the canvas, or a short board is centred. */
export function pan(view: Viewport, dx: number, dy: number): Viewport {
  const moved = (now: number, by: number, spare: number) => {
    const [low, high] = spare < 0 ? [spare, 0] : [spare / 2, spare / 2];
    return clamp(now + by, Math.min(low, now), Math.max(high, now));
  };
  if (isFitted(view)) return view;
  return placed(view, view.zoom, {
    x: moved(view.corner.x, dx, view.width - view.cols * view.side),
    y: moved(view.corner.y, dy, view.height - view.rows * view.side),
  });
}

/**
 * Zooms so that what is under `anchor` stays there. The board always covers what it covers when
 * fitted: zooming in never breaks that rule, and zooming out is led by it back to the middle.
 */
export function zoomBy(view: Viewport, factor: number, anchor?: Point): Viewport {
  const fitted = fit(view);
  const zoom = clamp(view.zoom * factor, fitted.zoom, largestZoom(view));
  const side = sideAt(view, zoom);
  const moved = (axis: "x" | "y", room: number, cells: number) => {
    const still = anchor?.[axis] ?? room / 2;
    const wanted = still - ((still - view.corner[axis]) * side) / view.side;
    return clamp(wanted, fitted[axis] - cells * (side - fitted.side), fitted[axis]);
  };
  const corner = { x: moved("x", view.width, view.cols), y: moved("y", view.height, view.rows) };
  return placed(view, zoom, corner);
}

/** Follows a change in the size of the canvas or of the board. Zoom survives only the first. */
export function reframe(view: Viewport | undefined, frame: Frame): Viewport {
  if (!view || !sameSize(view, frame)) return fit(frame);
  const { width, height, density } = view;
  if (width === frame.width && height === frame.height && density === frame.density) return view;
  return isFitted(view) ? fit(frame) : zoomBy({ ...view, ...frame }, 1);
}

/** The place under a point. It is a fraction, and may be off the board. */
export const placeAt = (view: Viewport, { x, y }: Point): Place => ({
  row: (y - view.y) / view.side,
  col: (x - view.x) / view.side,
});

/** For a cell, its top left corner. */
export const pointOf = (view: Viewport, { row, col }: Place): Point => ({
  x: view.x + col * view.side,
  y: view.y + row * view.side,
});

/** Pans as little as shows a cell and, if there is room, its neighbours. */
export function reveal(view: Viewport, cell: Place): Viewport {
  const { x, y } = pointOf(view, cell);
  const shift = (start: number, room: number) => {
    const margin = Math.min(view.side, (room - view.side) / 2);
    return clamp(start, margin, room - view.side - margin) - start;
  };
  return pan(view, shift(x, view.width), shift(y, view.height));
}
