/** The canvas: its viewport, and at most one redraw a frame. */

import type { Picture } from "../state/picture.ts";
import { type Point, reframe, type Viewport } from "../state/viewport.ts";
import { type Attention, drawOverlay } from "./overlay.ts";
import { COLOURS, type Palette, paletteOf } from "./palette.ts";
import { rasterize } from "./raster.ts";
import { Tiles } from "./tiles.ts";

/** Most solutions come sooner than this, and fading for a frame or two would only flicker. */
const FADE_AFTER_MS = 100;

export interface Subject {
  size(): { rows: number; cols: number };
  picture(): Picture;
  attention(): Attention;
  viewChanged(): void;
}

export class Screen {
  readonly canvas = document.createElement("canvas");
  /** Holds an element in each colour, so that the browser resolves the host's CSS. */
  readonly swatches = document.createElement("div");
  private readonly observer = new ResizeObserver(() => this.resized());
  private viewport: Viewport | undefined;
  private room = { width: 0, height: 0 };
  private colours: Palette | undefined;
  private tiles: Tiles | undefined;
  /** The cells without the overlay, so that pointing does not draw them again. */
  private cells: { image: ImageData; looks: Uint8Array; view: Viewport; tiles: Tiles } | undefined;
  private frame = 0;

  constructor(private readonly subject: Subject) {
    const { canvas, swatches } = this;
    canvas.setAttribute("aria-hidden", "true");
    swatches.className = "swatches";
    for (const colour of COLOURS) {
      swatches.appendChild(document.createElement("i")).style.color = `var(--_${colour})`;
    }
    // Each swatch has a short transition, which tells when a theme has changed its colour.
    swatches.addEventListener("transitionend", () => {
      this.colours = undefined;
      this.invalidate();
    });
  }

  get view(): Viewport {
    const { rows, cols } = this.subject.size();
    const density = devicePixelRatio;
    const width = Math.max(1, Math.round(this.room.width * density));
    const height = Math.max(1, Math.round(this.room.height * density));
    this.viewport = reframe(this.viewport, { rows, cols, width, height, density });
    return this.viewport;
  }

  set view(view: Viewport) {
    this.viewport = view;
    this.subject.viewChanged();
  }

  get palette(): Palette {
    this.colours ??= paletteOf(
      (colour) =>
        getComputedStyle(this.swatches.children[COLOURS.indexOf(colour)] as Element).color,
    );
    return this.colours;
  }

  /** The box around the canvas, which takes the focus. */
  get board(): HTMLElement | null {
    return this.canvas.parentElement;
  }

  connect(): void {
    this.observer.observe(this.canvas);
  }

  disconnect(): void {
    this.observer.disconnect();
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    this.cells = undefined;
  }

  /** From the window's coordinates to the canvas's. */
  pointOf({ clientX, clientY }: MouseEvent): Point {
    const box = this.canvas.getBoundingClientRect();
    const { width, height } = this.view;
    return {
      x: ((clientX - box.left) * width) / box.width,
      y: ((clientY - box.top) * height) / box.height,
    };
  }

  /** From a square on the canvas to the window's coordinates. */
  clientRectOf({ x, y }: Point, side: number): DOMRect {
    const box = this.canvas.getBoundingClientRect();
    const scale = box.width / this.view.width;
    return new DOMRect(box.left + x * scale, box.top + y * scale, side * scale, side * scale);
  }

  invalidate(): void {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      this.draw();
    });
  }

  private resized(): void {
    this.room = { width: this.canvas.clientWidth, height: this.canvas.clientHeight };
    // A theme may have changed while the element was hidden, when no transition runs.
    this.colours = undefined;
    this.draw();
    this.subject.viewChanged();
  }

  private draw(): void {
    const { canvas } = this;
    if (!canvas.isConnected || this.room.width === 0) return;
    const { view, palette } = this;
    const picture = this.subject.picture();
    const stale = picture.staleSince !== undefined;
    const faded = stale && performance.now() - picture.staleSince > FADE_AFTER_MS;
    if (stale && !faded) this.invalidate();

    if (canvas.width !== view.width) canvas.width = view.width;
    if (canvas.height !== view.height) canvas.height = view.height;
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    context.putImageData(this.imageOf(picture.looks, view, this.tilesFor(view, faded)), 0, 0);
    drawOverlay(context, view, palette, picture, this.subject.attention());
  }

  private tilesFor({ side }: Viewport, faded: boolean): Tiles {
    const { tiles, palette } = this;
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
