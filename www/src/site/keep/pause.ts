/** Saving that waits for a pause in the editing, but never for longer than the page lasts. */

/** Longer than the gap between two strokes. */
const PAUSE_MS = 800;

/** Returns what to call after each edit. `save` is also called when there is nothing to save. */
export function atNextPause(save: (leaving?: Event) => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  // `pagehide` is too late to change the history, and phones send no `beforeunload`.
  for (const type of ["beforeunload", "pagehide", "visibilitychange"]) addEventListener(type, save);
  return () => {
    clearTimeout(timer);
    timer = setTimeout(save, PAUSE_MS);
  };
}
