/** What keys mean, on any layout. Every key that means nothing here stays the host page's. */

import type { Place } from "./place.ts";

export const ZOOM_STEP = 1.6;

const FAR = 1e6;
const MOVES: Partial<Record<string, Place>> = {
  arrowup: { row: -1, col: 0 },
  arrowdown: { row: 1, col: 0 },
  arrowleft: { row: 0, col: -1 },
  arrowright: { row: 0, col: 1 },
  pageup: { row: -10, col: 0 },
  pagedown: { row: 10, col: 0 },
  home: { row: 0, col: -FAR },
  end: { row: 0, col: FAR },
  "ctrl+home": { row: -FAR, col: -FAR },
  "ctrl+end": { row: FAR, col: FAR },
};
const SIGNS: Partial<Record<string, string>> = {
  "=": "+",
  equal: "+",
  add: "+",
  minus: "-",
  subtract: "-",
  space: " ",
};
const TEXT_FIELDS = "textarea, input:not([type=radio], [type=checkbox], [type=range])";

/**
 * A key's name in lower case. With a Korean input method on, `key` is a Hangul letter or "Process",
 * so the key's position names it. So it does on the digit row, where AZERTY has symbols, unless the
 * symbol is one that zooms.
 */
export function keyOf({ key, code }: KeyboardEvent): string {
  const isNamed = code.startsWith("Digit")
    ? /^[-+=]$/.test(key)
    : key !== "Process" && /^[ -~]+$/.test(key);
  const name = (isNamed ? key : code.replace(/^(Key|Digit|Numpad)/, "")).toLowerCase();
  return SIGNS[name] ?? name;
}

/** The rows and columns by which a key moves the cursor. */
export const moveOf = (key: string): Place | undefined => MOVES[key];

export interface Undoable {
  undo(): void;
  redo(): void;
}

/** Undoes or redoes, and says whether the key was one of those. A field keeps them for its text. */
export function historyKey(event: KeyboardEvent, editor: Undoable): boolean {
  const typing = (event.composedPath()[0] as Element).matches(TEXT_FIELDS);
  if (typing || event.altKey || !(event.ctrlKey || event.metaKey)) return false;
  const key = keyOf(event);
  if (key === "z" && !event.shiftKey) editor.undo();
  else if (key === "z" || (key === "y" && event.ctrlKey)) editor.redo();
  else return false;
  return true;
}
