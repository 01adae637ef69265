/** Grids drawn outside the element, by the element's own drawing. */

import type { Grid } from "../../api/index.ts";
import { defaultColour, type Palette, paletteOf } from "../../board/palette.ts";
import { fit } from "../../board/viewport.ts";
import { rasterize } from "../../editor/draw/raster.ts";
import { Tiles } from "../../editor/draw/tiles.ts";
import { currentTheme } from "../../site/index.ts";

export const pagePalette = (): Palette =>
  paletteOf((colour) => defaultColour(colour)[currentTheme() === "dark" ? 1 : 0]);

export function drawGrid({ rows, cols }: Grid, looks: Uint8Array, width: number, height: number) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const view = fit({ rows, cols, width, height, density: 1 });
  const image = new ImageData(width, height);
  rasterize(image, looks, view, new Tiles(pagePalette(), view.side));
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}
