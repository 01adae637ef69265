import { type Point, pan, type Viewport, zoomBy } from "./viewport.ts";

const PIXELS_A_LINE = 32;
/** One notch of a wheel may report a hundred pixels or more. */
const LARGEST_TURN = 40;

/**
 * The view after a turn of the wheel, or nothing if the turn is the page's to scroll by. With Ctrl,
 * which is also how a trackpad's pinch comes, it zooms. A board with the focus pans while it can.
 */
export function afterWheel(
  view: Viewport,
  event: WheelEvent,
  mouse: Point,
  hasFocus: boolean,
): Viewport | undefined {
  const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_A_LINE;
  if (event.ctrlKey || event.metaKey) {
    const turn = Math.max(-LARGEST_TURN, Math.min(event.deltaY * unit, LARGEST_TURN));
    return zoomBy(view, Math.exp(-turn / 100), mouse);
  }
  const step = -unit * view.density;
  const panned = pan(view, event.deltaX * step, event.deltaY * step);
  return hasFocus && (panned.x !== view.x || panned.y !== view.y) ? panned : undefined;
}
