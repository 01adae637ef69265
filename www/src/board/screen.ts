/** The canvas: its size, its viewport, its colours, and at most one redraw a frame. */

import { COLOURS, type Palette, paletteOf } from "./palette.ts";
import type { Place } from "./place.ts";
import type { Subject } from "./subject.ts";
import {
  isFitted,
  largestCell,
  type Point,
  pan,
  placeAt,
  pointOf,
  reframe,
  reveal,
  type Viewport,
  zoomBy,
} from "./viewport.ts";

/** In the window's coordinates. */
export type ClientPoint = Pick<MouseEvent, "clientX" | "clientY">;

export class Screen {
  readonly canvas = document.createElement("canvas");
  /** Holds an element in each colour, so that the browser resolves the host's CSS. */
  readonly swatches = document.createElement("div");
  /** Is laid over a cell to have the browser scroll to it. */
  readonly marker = document.createElement("div");
  private readonly observer = new ResizeObserver(() => this.resized());
  private viewport: Viewport | undefined;
  private room = { width: 0, height: 0 };
  private colours: Palette | undefined;
  private frame = 0;

  constructor(private readonly subject: Pick<Subject, "size" | "draw" | "updated">) {
    const { canvas, swatches, marker } = this;
    canvas.setAttribute("aria-hidden", "true");
    marker.className = "marker";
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
    const density = devicePixelRatio;
    const width = Math.max(1, Math.round(this.room.width * density));
    const height = Math.max(1, Math.round(this.room.height * density));
    this.viewport = reframe(this.viewport, { ...this.subject.size(), width, height, density });
    return this.viewport;
  }

  set view(view: Viewport) {
    this.viewport = view;
    this.subject.updated();
  }

  get palette(): Palette {
    this.colours ??= paletteOf(
      (colour) =>
        getComputedStyle(this.swatches.children[COLOURS.indexOf(colour)] as Element).color,
    );
    return this.colours;
  }

  /** The box around the canvas, which takes the focus. */
  get box(): HTMLElement | null {
    return this.canvas.parentElement;
  }

  connect(): void {
    this.observer.observe(this.canvas);
  }

  disconnect(): void {
    this.observer.disconnect();
    cancelAnimationFrame(this.frame);
    this.frame = 0;
  }

  /** Gives the box the board's shape. Zoomed, it grows down to the board's edge, as CSS allows. */
  layOut(): void {
    const { view, box } = this;
    const bottom = isFitted(view) ? 0 : (view.y + view.rows * view.side) / view.density;
    const lengths = Object.entries({
      "--_shape": `${view.cols} / ${view.rows}`,
      "--_largest": `${view.rows * largestCell(view)}px`,
      "--_bottom": `${Math.ceil(bottom)}px`,
    });
    if (!box || lengths.every(([name, value]) => box.style.getPropertyValue(name) === value))
      return;
    // Set through the CSSOM, which a Content-Security-Policy allows where it forbids attributes.
    for (const [name, value] of lengths) box.style.setProperty(name, value);
    // Controls depend on the view, and should be right before the browser paints.
    this.measure();
    if (this.view !== view) this.subject.updated();
  }

  /** Zooms about the middle, and keeps in view the rows that the box can still grow to hold. */
  zoom(factor: number): void {
    const view = zoomBy(this.view, factor);
    const tallest = this.box ? Number.parseFloat(getComputedStyle(this.box).maxHeight) : 0;
    const spare = tallest * view.density - (view.y + view.rows * view.side);
    this.view = spare > 0 ? pan(view, 0, spare) : view;
  }

  /** Pans the view and scrolls the page as little as shows a cell. */
  reveal(cell: Place): void {
    this.view = reveal(this.view, cell);
    const { view, marker } = this;
    const { x, y } = pointOf(view, cell);
    const px = (length: number) => `${length / view.density}px`;
    const side = px(view.side);
    Object.assign(marker.style, { left: px(x), top: px(y), width: side, height: side });
    marker.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
    marker.style.cssText = "";
  }

  pointAt({ clientX, clientY }: ClientPoint): Point {
    const box = this.canvas.getBoundingClientRect();
    const { width, height } = this.view;
    return {
      x: ((clientX - box.left) * width) / box.width,
      y: ((clientY - box.top) * height) / box.height,
    };
  }

  placeAt(point: ClientPoint): Place {
    return placeAt(this.view, this.pointAt(point));
  }

  /** A test of whether some of a place's cell is now on the canvas and in the window. */
  inSight(): (place: Place) => boolean {
    const { left, top, right, bottom } = this.canvas.getBoundingClientRect();
    const first = this.placeAt({ clientX: Math.max(left, 0), clientY: Math.max(top, 0) });
    const last = this.placeAt({
      clientX: Math.min(right, innerWidth) - 1,
      clientY: Math.min(bottom, innerHeight) - 1,
    });
    const between = (value: number, low: number, high: number) =>
      value >= Math.floor(low) && Math.floor(value) <= high;
    return ({ row, col }) => between(row, first.row, last.row) && between(col, first.col, last.col);
  }

  /** Where a cell is drawn, in the window's coordinates. */
  clientRectOf(cell: Place): DOMRect {
    this.measure();
    const { view } = this;
    const { x, y } = pointOf(view, cell);
    const box = this.canvas.getBoundingClientRect();
    const scale = box.width / view.width;
    const side = view.side * scale;
    return new DOMRect(box.left + x * scale, box.top + y * scale, side, side);
  }

  invalidate(): void {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      this.draw();
    });
  }

  private measure(): void {
    this.room = { width: this.canvas.clientWidth, height: this.canvas.clientHeight };
  }

  private resized(): void {
    this.measure();
    // A theme may have changed while the element was hidden, when no transition runs.
    this.colours = undefined;
    this.draw();
    // The update may resize the box again, which an observer must not do within its own frame.
    requestAnimationFrame(() => this.subject.updated());
  }

  private draw(): void {
    const { canvas } = this;
    if (!canvas.isConnected || this.room.width === 0) return;
    const { view } = this;
    if (canvas.width !== view.width) canvas.width = view.width;
    if (canvas.height !== view.height) canvas.height = view.height;
    this.subject.draw(canvas.getContext("2d") as CanvasRenderingContext2D, view, this.palette);
  }
}
