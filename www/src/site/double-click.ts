/** A click that opens or closes something leaves the rest of a double click to land on another thing. */

const DOUBLE_CLICK_MS = 500;
const DOUBLE_CLICK_PIXELS = 8;

export function ignoreSecondClick(first: MouseEvent): void {
  const options = { capture: true, signal: AbortSignal.timeout(DOUBLE_CLICK_MS) };
  const ignore = (event: MouseEvent) => {
    const moved = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
    // Only mouse events count the clicks.
    const isSecond = event.type === "pointerdown" ? moved < DOUBLE_CLICK_PIXELS : event.detail > 1;
    if (!isSecond) return;
    event.preventDefault();
    event.stopPropagation();
  };
  for (const type of ["pointerdown", "mousedown", "click"] as const) {
    addEventListener(type, ignore, options);
  }
}
