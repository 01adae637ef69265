/** Mouse, pen and touch on the grid. */

import {
  cellAt,
  contains,
  FLOOR,
  type GridDocument,
  isCamera,
  moveCamera,
  nearest,
  type Place,
  paint,
  samePlace,
} from "../state/document.ts";
import { useTool } from "../state/interaction.ts";
import { isFitted, type Point, pan, placeAt, zoomBy } from "../state/viewport.ts";
import { placesBetween } from "./stroke.ts";
import type { Workspace } from "./workspace.ts";

type Gesture =
  /** Down, and a click so far. */
  | { kind: "press"; start: Point; place: Place; time: number }
  | { kind: "paint"; cell: number; last: Place }
  | { kind: "carry"; from: Place; base: GridDocument }
  /** One pointer pans, and two also zoom. */
  | { kind: "view" };

/** How far, in CSS pixels, a click or a tap may wander. */
const SLOP = { mouse: 3, other: 8 };
/** In CSS pixels. A smaller camera is too easily picked up by a stroke that meant to paint. */
const SMALLEST_HANDLE = 10;
/** In CSS pixels. A finger on a camera this large means to carry it, and not to scroll. */
const FINGER = 28;
/** A finger that has rested this long means to drag, and not to scroll. */
const HOLD_MS = 300;
const MIDDLE_BUTTON = 1;

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export class PointerInput {
  private readonly pointers = new Map<number, Point>();
  private gesture: Gesture | undefined;
  /** Whether the current drag keeps the page from scrolling. */
  private claimed = false;

  constructor(private readonly workspace: Workspace) {}

  /** Whether one finger works on the grid in every direction, rather than scrolling the page. */
  get takesSwipes(): boolean {
    const { interaction, screen } = this.workspace;
    return this.tool === "hand" ? !isFitted(screen.view) : interaction.toolPicked;
  }

  get isBusy(): boolean {
    return this.gesture !== undefined;
  }

  private get tool() {
    return this.workspace.readonly ? "hand" : this.workspace.interaction.tool;
  }

  down(event: PointerEvent): void {
    // On a Mac, a click with Ctrl opens the context menu.
    if (event.button > MIDDLE_BUTTON || event.ctrlKey) return;
    const { editor, screen } = this.workspace;
    const start = screen.pointOf(event);
    if (event.isPrimary) this.pointers.clear();
    this.pointers.set(event.pointerId, start);
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    if (this.pointers.size > 1 || event.button === MIDDLE_BUTTON) {
      event.preventDefault();
      editor.abandon();
      this.gesture = { kind: "view" };
    } else {
      this.gesture = {
        kind: "press",
        start,
        place: placeAt(screen.view, start),
        time: event.timeStamp,
      };
    }
  }

  move(event: PointerEvent): void {
    const { editor, screen } = this.workspace;
    const point = screen.pointOf(event);
    const place = placeAt(screen.view, point);
    if (event.pointerType !== "touch") this.hover(place);
    const previous = this.pointers.get(event.pointerId);
    if (!previous) return;

    if (this.gesture?.kind === "press") {
      const slop = SLOP[event.pointerType === "mouse" ? "mouse" : "other"] * screen.view.density;
      if (distance(point, this.gesture.start) < slop) return;
      if (this.tool !== "hand" && samePlace(place, this.gesture.place)) return;
      this.claimed = this.claims(this.gesture, event);
      this.gesture = this.dragFrom(this.gesture.place);
    }
    this.pointers.set(event.pointerId, point);

    const { gesture } = this;
    if (gesture?.kind === "paint") {
      const places = [];
      // The browser sends one event a frame, and a quick curve bends between them.
      for (const step of [...(event.getCoalescedEvents?.() ?? []), event]) {
        const next = placeAt(screen.view, screen.pointOf(step));
        places.push(...placesBetween(gesture.last, next));
        gesture.last = next;
      }
      editor.draft(paint(editor.document, places, gesture.cell));
    } else if (gesture?.kind === "carry") {
      this.carry(gesture.base, gesture.from, place);
    } else if (gesture?.kind === "view") {
      this.moveView(event.pointerId, previous, point);
    }
  }

  up(event: PointerEvent): void {
    if (!this.pointers.delete(event.pointerId) || this.pointers.size > 0) return;
    const { editor, interaction, readonly } = this.workspace;
    const { gesture } = this;
    this.gesture = undefined;
    if (gesture?.kind === "paint" || gesture?.kind === "carry") {
      if (gesture.kind === "paint")
        interaction.cursor = nearest(editor.document.grid, gesture.last);
      editor.commit(editor.document, "edit");
    } else if (gesture?.kind === "press" && contains(editor.document.grid, gesture.place)) {
      (event.currentTarget as HTMLElement).focus({ preventScroll: true });
      interaction.cursor = gesture.place;
      interaction.cursorBy = "pointer";
      if (!readonly) useTool(editor, this.tool, gesture.place);
    }
    this.workspace.updated();
  }

  /** The browser took over to scroll, or the user pressed Escape. */
  cancel(): void {
    this.pointers.clear();
    this.gesture = undefined;
    this.workspace.editor.abandon();
  }

  hover(place: Place | undefined): void {
    const { editor, interaction } = this.workspace;
    const hovered = place && contains(editor.document.grid, place) ? place : undefined;
    if (samePlace(hovered, interaction.hovered)) return;
    interaction.hovered = hovered;
    this.workspace.updated();
  }

  /** Ctrl and the wheel, which is also a trackpad's pinch, zoom. The wheel alone is the page's. */
  wheel(event: WheelEvent): void {
    const { interaction, screen } = this.workspace;
    const { view } = screen;
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32;
    if (event.ctrlKey || event.metaKey) {
      const amount = Math.max(-40, Math.min(event.deltaY * unit, 40));
      screen.view = zoomBy(view, Math.exp(-amount / 100), screen.pointOf(event));
      event.preventDefault();
    } else if (interaction.cursorBy) {
      const step = -unit * view.density;
      const panned = pan(view, event.deltaX * step, event.deltaY * step);
      if (panned.x === view.x && panned.y === view.y) return;
      screen.view = panned;
      event.preventDefault();
    }
  }

  /** Keeps the page still under a pinch or a deliberate drag, where a swipe would scroll it. */
  touchMove(event: TouchEvent): void {
    const { gesture } = this;
    const claimed = gesture?.kind === "press" ? this.claims(gesture, event) : this.claimed;
    if (event.cancelable && (claimed || event.targetTouches.length > 1)) event.preventDefault();
  }

  private claims({ place, time }: { place: Place; time: number }, event: Event): boolean {
    const { side, density } = this.workspace.screen.view;
    const { kind } = this.dragFrom(place);
    const held = event.timeStamp - time > HOLD_MS;
    return kind !== "view" && (held || (kind === "carry" && side >= FINGER * density));
  }

  private dragFrom(place: Place): Gesture {
    const { editor, screen, readonly } = this.workspace;
    const { tool } = this;
    const base = editor.document;
    const onCamera = contains(base.grid, place) && isCamera(cellAt(base.grid, place));
    const graspable = screen.view.side >= SMALLEST_HANDLE * screen.view.density;
    if (onCamera && graspable && !readonly && tool !== FLOOR) {
      return { kind: "carry", from: place, base };
    }
    return tool === "hand" ? { kind: "view" } : { kind: "paint", cell: tool, last: place };
  }

  /** Over a wall or another camera, the carried one waits on the last floor that it crossed. */
  private carry(base: GridDocument, from: Place, to: Place): void {
    const { editor, interaction } = this.workspace;
    if (editor.midStroke && samePlace(to, interaction.cursor)) return;
    const moved = moveCamera(base, from, to);
    if (!moved) return;
    interaction.cursor = to;
    editor.draft(moved);
  }

  private moveView(id: number, previous: Point, point: Point): void {
    const { screen } = this.workspace;
    const other = [...this.pointers].find(([otherId]) => otherId !== id)?.[1];
    const share = other ? 0.5 : 1;
    let view = pan(screen.view, (point.x - previous.x) * share, (point.y - previous.y) * share);
    if (other) {
      const middle = { x: (point.x + other.x) / 2, y: (point.y + other.y) / 2 };
      view = zoomBy(view, (distance(point, other) || 1) / (distance(previous, other) || 1), middle);
    }
    screen.view = view;
  }
}
