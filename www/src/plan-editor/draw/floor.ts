/** The floor itself: its picture, its marks and its walls. It lies over the cones, and trims them. */

import type { Palette } from "../../board/palette.ts";
import type { Viewport } from "../../board/viewport.ts";
import { Cell, type Floor } from "../../plan/index.ts";
import { lastOf, remembered } from "../memo.ts";
import { blank, cellsPath, inCellUnits } from "./pen.ts";

/** The picture as ink on nothing, so that it can take the theme's colour and let the cones through. */
const inkOf = remembered(({ width, height, data }: ImageData): HTMLCanvasElement => {
  const light = (at: number) => (data[at] ?? 0) + (data[at + 1] ?? 0) + (data[at + 2] ?? 0);
  const samples = Array.from({ length: 999 }, (_, n) =>
    light(4 * ((n * 104729) % (width * height))),
  );
  // Most of a plan is paper. If that is dark, as on a blueprint, the ink is what is lighter.
  const paper = samples.sort((a, b) => a - b)[750] as number;
  const span = paper < 255 ? paper - 3 * 255 : paper;
  const ink = new ImageData(width, height);
  for (let at = 0; at < data.length; at += 4) ink.data[at + 3] = (255 * (paper - light(at))) / span;
  const context = blank(width, height);
  context.putImageData(ink, 0, 0);
  return context.canvas;
});

const MUST_OPACITY = 0.24;

/**
 * `pictureCols` is the picture's width in cells. While `isTracing`, the picture is at full strength
 * and the walls are in a colour of their own, to tell what was found from what was drawn.
 */
function drawFloor(
  floor: Floor,
  pixels: ImageData | undefined,
  pictureCols: number,
  isTracing: boolean,
  view: Viewport,
  palette: Palette,
): HTMLCanvasElement {
  const { rows, cols, cells } = floor;
  const context = blank(view.width, view.height);
  const fill = (kind: Cell, colour: string, opacity = 1) => {
    context.globalAlpha = opacity;
    context.fillStyle = colour;
    context.fill(cellsPath(rows, cols, (index) => cells[index] === kind));
  };
  inCellUnits({ context, view, palette }, () => {
    if (pixels) {
      context.globalAlpha = isTracing ? 0.9 : 0.55;
      context.imageSmoothingQuality = "medium";
      context.drawImage(
        inkOf(pixels),
        0,
        0,
        pictureCols,
        (pictureCols * pixels.height) / pixels.width,
      );
      context.globalAlpha = 1;
      context.globalCompositeOperation = "source-in";
      context.fillStyle = palette.ink;
      context.fillRect(0, 0, cols, rows);
    }
    context.globalCompositeOperation = "destination-over";
    fill(Cell.Skip, palette.floor);
    fill(Cell.Must, palette.must, MUST_OPACITY);
    context.globalCompositeOperation = "source-over";
    if (isTracing) fill(Cell.Wall, palette.highlight, 0.7);
    else fill(Cell.Wall, palette.wall, pixels ? 0.72 : 1);
  });
  return context.canvas;
}

/** Each canvas keeps one, so that a camera that moves does not draw the picture again. */
export const floorLayer = () => lastOf(drawFloor);
