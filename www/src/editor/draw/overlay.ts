/** What is drawn over the cells: locks, ghosts, the rays in question, and the cursor. */

import type { Palette } from "../../board/palette.ts";
import { type Place, samePlace } from "../../board/place.ts";
import { pointOf, type Viewport } from "../../board/viewport.ts";
import { cellAt, placeOf } from "../state/document.ts";
import type { Picture } from "../state/picture.ts";
import { directionsOf, lookOf } from "./looks.ts";
import { cameraShapes, GHOST_BADGE, LOCK_BADGE, type Shape, shapesOf } from "./shapes.ts";
import { drawShapes, SMALLEST_TILE } from "./tiles.ts";

/** From a camera to a cell that it sees. */
export type Ray = readonly [from: Place, to: Place];

export interface Attention {
  readonly rays: readonly Ray[];
  readonly hovered: Place | undefined;
  readonly cursor: Place | undefined;
}

export function drawOverlay(
  context: CanvasRenderingContext2D,
  view: Viewport,
  palette: Palette,
  picture: Picture,
  { rays, hovered, cursor }: Attention,
): void {
  const { side, density } = view;
  const { grid, looks } = picture;

  const visible = (place: Place) => {
    const { x, y } = pointOf(view, place);
    return x > -side && y > -side && x < view.width && y < view.height;
  };
  const stamp = (place: Place, shapes: Shape[]) => {
    if (side < SMALLEST_TILE || !visible(place)) return;
    drawShapes(context, shapes, palette, { ...pointOf(view, place), side });
  };
  const recolour = (place: Place) => {
    const facing = directionsOf(looks[place.row * grid.cols + place.col] ?? 0);
    stamp(place, cameraShapes(cellAt(grid, place), facing, "highlight"));
  };
  /** Around a speck the box is larger than the cell, so that it can be found. */
  const outline = (
    places: readonly Place[],
    colour: string,
    width: number,
    dash: number[] = [],
  ) => {
    const size = Math.max(side - width * density, 5 * density);
    context.beginPath();
    for (const place of places.filter(visible)) {
      const { x, y } = pointOf(view, place);
      context.rect(x + (side - size) / 2, y + (side - size) / 2, size, size);
    }
    context.strokeStyle = colour;
    context.lineWidth = width * density;
    context.setLineDash(dash);
    context.stroke();
    context.setLineDash([]);
  };

  const ghosts = picture.ghosts.map((index) => placeOf(grid, index));
  for (const ghost of ghosts) {
    stamp(ghost, shapesOf(lookOf(0)));
    context.globalAlpha = 0.7;
    recolour(ghost);
    context.globalAlpha = 1;
    stamp(ghost, GHOST_BADGE);
  }
  outline(ghosts, palette.highlight, 1.5, side > 16 ? [side / 8, side / 8] : []);

  context.beginPath();
  for (const [from, to] of rays) {
    const dx = Math.sign(to.col - from.col);
    const dy = Math.sign(to.row - from.row);
    const along = (place: Place, share: number): [number, number] => {
      const { x, y } = pointOf(view, place);
      return [x + side * (0.5 + share * dx), y + side * (0.5 + share * dy)];
    };
    // From the camera's arrow to the wall, or to the middle of the cell in question.
    context.moveTo(...along(from, 0.42));
    context.lineTo(...along(to, samePlace(to, hovered ?? cursor) ? 0 : 0.46));
  }
  context.strokeStyle = palette.highlight;
  context.lineWidth = Math.max(side / 14, 1.5 * density);
  context.lineCap = "round";
  context.stroke();
  context.lineCap = "butt";
  for (const [from] of rays) recolour(from);

  for (const lock of picture.locks) stamp(lock, LOCK_BADGE);
  const marked = picture.marked.map((index) => placeOf(grid, index));
  outline(marked, palette.highlight, 2.5);
  if (hovered) outline([hovered], palette.highlight, 1.5);
  if (cursor) {
    outline([cursor], palette.surface, 5);
    outline([cursor], palette.ink, 2.5);
  }
}
