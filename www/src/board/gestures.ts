/** Tells taps, drags, pans, pinches and scrolls apart, for mouse, pen and touch. */

import type { Place } from "./place.ts";
import type { Screen } from "./screen.ts";
import type { Drag, Subject } from "./subject.ts";
import { isFitted, type Point, pan, zoomBy } from "./viewport.ts";

/** Down, and a tap so far. */
interface Press {
  readonly kind: "press";
  readonly event: PointerEvent;
  readonly start: Point;
  readonly place: Place;
}

/** In the view, one pointer pans, and two also zoom. */
type Gesture = Press | { kind: "drag"; drag: Drag } | { kind: "view" };

/** How far, in CSS pixels, a click or a tap may wander. */
const SLOP = { mouse: 3, other: 8 };
/** A finger or pen that has rested this long means to drag, and not to scroll. */
const HOLD_MS = 300;
/** The most that systems allow between the halves of a double click or tap. */
const DOUBLE_CLICK = { ms: 1000, pixels: 16 };
const MIDDLE_BUTTON = 1;

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export class Gestures {
  private readonly pointers = new Map<number, Point>();
  private gesture: Gesture | undefined;
  /** The subject's, when the gesture began. */
  private revision: unknown;
  private clickElsewhere: MouseEvent | undefined;

  constructor(
    private readonly subject: Subject,
    private readonly screen: Screen,
    private readonly focus: () => void,
  ) {}

  /** Whether one finger works on the board in every direction, rather than scrolling the page. */
  get takesSwipes(): boolean {
    return this.subject.hasTool() || !isFitted(this.screen.view);
  }

  get isBusy(): boolean {
    return this.gesture !== undefined;
  }

  down(event: PointerEvent): void {
    // On a Mac, a click with Ctrl opens the context menu.
    if (event.button > MIDDLE_BUTTON || event.ctrlKey || this.isSecondClick(event)) return;
    const { screen } = this;
    const start = screen.pointAt(event);
    if (event.isPrimary) this.pointers.clear();
    this.pointers.set(event.pointerId, start);
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.revision = this.subject.revision();
    if (this.pointers.size > 1 || event.button === MIDDLE_BUTTON) {
      event.preventDefault();
      this.replace({ kind: "view" });
    } else {
      this.replace({ kind: "press", event, start, place: screen.placeAt(event) });
    }
  }

  /** Hears of every click in the window, and then of none if that click was on the board. */
  clicked(elsewhere: MouseEvent | undefined): void {
    this.clickElsewhere = elsewhere;
  }

  move(event: PointerEvent): void {
    const { screen } = this;
    const previous = this.pointers.get(event.pointerId);
    if (!previous) return;
    const point = screen.pointAt(event);
    if (this.gesture?.kind === "press") {
      const slop = SLOP[event.pointerType === "mouse" ? "mouse" : "other"] * screen.view.density;
      if (distance(point, this.gesture.start) < slop) return;
      const drag = this.dragFrom(this.gesture, event);
      this.gesture = drag ? { kind: "drag", drag } : { kind: "view" };
      if (drag) this.focus();
    }
    this.pointers.set(event.pointerId, point);
    this.dropIfStale();

    if (this.gesture?.kind === "drag") {
      // The browser sends one event a frame, and a quick curve bends between them.
      const steps = [...(event.getCoalescedEvents?.() ?? []), event];
      const path = steps.map((step) => screen.placeAt(step));
      this.gesture.drag.move(path, event);
    } else if (this.gesture?.kind === "view") {
      this.moveView(event.pointerId, previous, point);
    }
  }

  up(event: PointerEvent): void {
    if (!this.pointers.delete(event.pointerId) || this.pointers.size > 0) return;
    // Taking the focus ends the typing in a field, which may change what was tapped.
    if (this.gesture?.kind === "press") this.focus();
    this.dropIfStale();
    const { gesture } = this;
    this.gesture = undefined;
    if (gesture?.kind === "drag") gesture.drag.end();
    else if (gesture?.kind === "press") this.subject.tap(gesture.place, event);
    this.subject.updated();
  }

  /** The browser took over to scroll, or the user pressed Escape. */
  cancel(): void {
    this.pointers.clear();
    this.replace(undefined);
  }

  /** Keeps the page still under a pinch or a drag, where a swipe would scroll it. */
  touchMove(event: TouchEvent): void {
    const { gesture } = this;
    const drags =
      gesture?.kind === "press" ? this.dragFrom(gesture, event) : gesture?.kind === "drag";
    if (event.cancelable && (drags || event.targetTouches.length > 1)) event.preventDefault();
  }

  /** A double click or tap on a button that moves the board under it must not edit the board. */
  private isSecondClick(event: PointerEvent): boolean {
    const first = this.clickElsewhere;
    if (!first || event.timeStamp - first.timeStamp > DOUBLE_CLICK.ms) return false;
    return distance(first, event) < DOUBLE_CLICK.pixels;
  }

  private dragFrom({ event, place }: Press, now: Event): Drag | undefined {
    const { subject } = this;
    const held = now.timeStamp - event.timeStamp > HOLD_MS;
    const meant = event.pointerType === "mouse" || held || subject.hasTool();
    return meant || subject.grabs?.(place) ? subject.drag(place, event) : undefined;
  }

  private dropIfStale(): void {
    if (this.gesture?.kind !== "view" && this.revision !== this.subject.revision()) this.cancel();
  }

  private replace(next: Gesture | undefined): void {
    const { gesture } = this;
    this.gesture = next;
    if (gesture?.kind === "drag") gesture.drag.cancel();
  }

  private moveView(id: number, previous: Point, point: Point): void {
    const { screen } = this;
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
