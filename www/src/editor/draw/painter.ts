/** Draws a picture on the canvas, and keeps between frames what it can use again. */

import type { Palette } from "../../board/palette.ts";
import type { Viewport } from "../../board/viewport.ts";
import type { Picture } from "../state/picture.ts";
import { type Attention, drawOverlay } from "./overlay.ts";
import { rasterize } from "./raster.ts";
import { Tiles } from "./tiles.ts";

/** Most solutions come sooner than this, and fading for a frame or two would only flicker. */
const FADE_AFTER_MS = 100;

export class Painter {
  private tiles: Tiles | undefined;
  /** The cells without the overlay, so that pointing does not draw them again. */
  private cells: { image: ImageData; looks: Uint8Array; view: Viewport; tiles: Tiles } | undefined;

  constructor(private readonly drawAgain: () => void) {}

  draw(
    context: CanvasRenderingContext2D,
    view: Viewport,
    palette: Palette,
    picture: Picture,
    attention: Attention,
  ): void {
    const stale = picture.staleSince !== undefined;
    const faded = stale && performance.now() - picture.staleSince > FADE_AFTER_MS;
    if (stale && !faded) this.drawAgain();
    const tiles = this.tilesFor(view, palette, faded);
    context.putImageData(this.imageOf(picture.looks, view, tiles), 0, 0);
    drawOverlay(context, view, palette, picture, attention);
  }

  release(): void {
    this.cells = undefined;
  }

  private tilesFor({ side }: Viewport, palette: Palette, faded: boolean): Tiles {
    const { tiles } = this;
    const fits = tiles?.side === Tiles.sideFor(side) && tiles.faded === faded;
    this.tiles = fits && tiles.palette === palette ? tiles : new Tiles(palette, side, faded);
    return this.tiles;
  }

  private imageOf(looks: Uint8Array, view: Viewport, tiles: Tiles): ImageData {
    const { cells } = this;
    if (cells?.looks === looks && cells.view === view && cells.tiles === tiles) return cells.image;
    const fits = cells?.image.width === view.width && cells.image.height === view.height;
    const image = fits ? cells.image : new ImageData(view.width, view.height);
    rasterize(image, looks, view, tiles);
    this.cells = { image, looks, view, tiles };
    return image;
  }
}
