/** A board of cells: a canvas for the eyes, and for screen readers a grid of which one cell exists. */

import { html, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { Cursor } from "./cursor.ts";
import { Gestures } from "./gestures.ts";
import { keyOf, moveOf, ZOOM_STEP } from "./keys.ts";
import { cellOf, contains, nearest, type Place, samePlace } from "./place.ts";
import { type ClientPoint, Screen } from "./screen.ts";
import type { Subject } from "./subject.ts";
import { fit, zoomBy } from "./viewport.ts";
import { afterWheel } from "./wheel.ts";

export interface Appearance {
  /** For screen readers: the board's name, its keys, and the cell at the cursor. */
  readonly label: string;
  readonly help: string;
  readonly spoken: string;
  readonly readonly: boolean;
  /** The mouse's CSS `cursor`. */
  readonly pointer?: string;
}

const active = <E>(handleEvent: (event: E) => void) => ({ handleEvent, passive: false });

export class Board {
  readonly cursor = new Cursor();
  readonly screen: Screen;
  private readonly gestures: Gestures;
  /** Kept, since a scroll, a pan or a zoom brings another cell under a mouse that has not moved. */
  private mouse: ClientPoint | undefined;
  private hoveredAt: Place | undefined;
  private pointer = "";
  private connection: AbortController | undefined;
  private readonly onWheel = active((event: WheelEvent) => this.wheel(event));
  private readonly onTouchMove = active((event: TouchEvent) => this.gestures.touchMove(event));

  constructor(private readonly subject: Subject) {
    this.screen = new Screen(subject);
    this.gestures = new Gestures(subject, this.screen, () => {
      this.focus();
      this.cursor.by = "pointer";
    });
  }

  /** Whether a pointer is down on it. */
  get isBusy(): boolean {
    return this.gestures.isBusy;
  }

  focus(options: FocusOptions = { preventScroll: true }): void {
    this.screen.box?.focus(options);
  }

  connect(): void {
    this.connection = new AbortController();
    const { signal } = this.connection;
    const early = { signal, capture: true };
    // Moving to another screen changes the pixel density but not the size.
    window.addEventListener("resize", () => this.screen.invalidate(), { signal });
    window.addEventListener("scroll", () => this.followMouse(), early);
    window.addEventListener("click", (event) => this.gestures.clicked(event), early);
    this.screen.connect();
  }

  disconnect(): void {
    this.connection?.abort();
    this.gestures.cancel();
    this.screen.disconnect();
    this.mouse = undefined;
  }

  render({ label, help, spoken, readonly, pointer = "" }: Appearance): TemplateResult {
    const { gestures, screen, cursor } = this;
    const size = this.subject.size();
    cursor.place = nearest(size, cursor.place);
    this.pointer = pointer;
    const { row, col } = cursor.place;
    const id = `cell-${row}-${col}`;
    return html`<div
        class="board ${gestures.takesSwipes ? "takes-swipes" : ""}"
        part="board" role="grid" tabindex="0"
        aria-label=${label} aria-describedby="keys" aria-readonly=${readonly}
        aria-rowcount=${size.rows} aria-colcount=${size.cols} aria-activedescendant=${id}
        @pointerdown=${(event: PointerEvent) => gestures.down(event)}
        @click=${() => gestures.clicked(undefined)}
        @pointermove=${(event: PointerEvent) => this.pointerMove(event)}
        @pointerup=${(event: PointerEvent) => gestures.up(event)}
        @pointercancel=${() => gestures.cancel()}
        @contextmenu=${(event: Event) => gestures.isBusy && event.preventDefault()}
        @pointerleave=${() => this.forgetMouse()}
        @wheel=${this.onWheel} @touchmove=${this.onTouchMove}
        @keydown=${(event: KeyboardEvent) => this.keyDown(event)}
        @focus=${() => this.focused(screen.box?.matches(":focus-visible") ? "keyboard" : "pointer")}
        @blur=${() => this.focused(undefined)}
      >
        ${screen.canvas}${screen.marker}${screen.swatches}
        <div class="spoken" role="row" aria-rowindex=${row + 1}>
          ${keyed(id, html`<div id=${id} role="gridcell" aria-colindex=${col + 1}>${spoken}</div>`)}
        </div>
      </div>
      <p id="keys" hidden>${help}</p>`;
  }

  /** Call when what `render` gave is in the page. */
  rendered(): void {
    this.screen.box?.style.setProperty("cursor", this.pointer);
    this.screen.layOut();
    this.screen.invalidate();
    this.followMouse();
  }

  /** Takes the cursor to a cell, as the keyboard does, and brings it into sight. */
  moveCursor(cell: Place): void {
    this.cursor.place = nearest(this.subject.size(), cell);
    this.cursor.by = "keyboard";
    this.forgetMouse();
    this.screen.reveal(this.cursor.place);
  }

  private pointerMove(event: PointerEvent): void {
    this.gestures.move(event);
    if (event.pointerType === "touch") return;
    this.mouse = event;
    this.followMouse();
  }

  private forgetMouse(): void {
    this.mouse = undefined;
    this.followMouse();
  }

  private followMouse(): void {
    const { mouse, cursor, screen, subject } = this;
    const place = mouse && screen.placeAt(mouse);
    const isOver = place && contains(subject.size(), place) && screen.inSight()(place);
    const at = isOver ? place : undefined;
    if (samePlace(at, this.hoveredAt)) return;
    this.hoveredAt = at;
    subject.hover?.(at);
    const hovered = at && cellOf(at);
    if (samePlace(hovered, cursor.hovered)) return;
    cursor.hovered = hovered;
    if (hovered) cursor.by &&= "pointer";
    subject.updated();
  }

  private wheel(event: WheelEvent): void {
    const { screen, cursor } = this;
    // A wheel's own position is in whole pixels, which may be several cells from the mouse's.
    this.mouse ??= event;
    const view = afterWheel(screen.view, event, screen.pointAt(this.mouse), Boolean(cursor.by));
    if (view || this.isBusy) event.preventDefault();
    // A stroke would run on across all that went by.
    if (view && !this.isBusy) screen.view = view;
    // A frame is not told when the page around it scrolls, so the mouse may now be anywhere.
    if (!event.defaultPrevented && window.parent !== window) this.forgetMouse();
  }

  private keyDown(event: KeyboardEvent): void {
    if (this.isBusy && event.key === "Escape") this.gestures.cancel();
    else if (this.isBusy || !this.key(event)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  private key(event: KeyboardEvent): boolean {
    const { subject, cursor } = this;
    if (event.altKey || event.metaKey) return false;
    const key = (event.ctrlKey ? "ctrl+" : "") + keyOf(event);
    const move = moveOf(key);
    this.followMouse();
    if (subject.key(key, event) || this.zoomKey(key)) {
      // Someone who works with the mouse goes on with it.
      if (cursor.hovered) cursor.place = cursor.hovered;
      else this.moveCursor(cursor.place);
    } else if (move) {
      const stride = subject.stride?.() ?? 1;
      const { row, col } = cursor.hovered ?? cursor.place;
      this.moveCursor({ row: row + move.row * stride, col: col + move.col * stride });
    } else {
      return false;
    }
    return true;
  }

  private zoomKey(key: string): boolean {
    const { screen, mouse } = this;
    const factor = key === "+" ? ZOOM_STEP : 1 / ZOOM_STEP;
    if (key === "f") screen.view = fit(screen.view);
    else if (key !== "+" && key !== "-") return false;
    else if (mouse) screen.view = zoomBy(screen.view, factor, screen.pointAt(mouse));
    else screen.zoom(factor);
    return true;
  }

  private focused(by: Cursor["by"]): void {
    this.cursor.by = by;
    if (by === "keyboard" && !this.isBusy) this.forgetMouse();
    this.subject.updated();
  }
}
