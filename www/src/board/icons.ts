import { html, type TemplateResult } from "lit";

/** Paths to stroke in a square of 24. */
export const ICONS = {
  hand: "M12 3v18M3 12h18M9.5 5.5 12 3l2.5 2.5m-5 13L12 21l2.5-2.5m-9-9L3 12l2.5 2.5m13-5L21 12l-2.5 2.5",
  eraser:
    "M20 20H8.5l-4.8-4.8a1.5 1.5 0 0 1 0-2.1l9-9a1.5 1.5 0 0 1 2.1 0l5.5 5.5a1.5 1.5 0 0 1 0 2.1L12 20M7.5 9.5l7.5 7.5",
  undo: "M8 5 4 9l4 4M4 9h10.5a5 5 0 0 1 0 10H10",
  redo: "m16 5 4 4-4 4m4-4H9.5a5 5 0 0 0 0 10H14",
  clear: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5m4-5v5",
  zoomIn: "M5 12h14m-7-7v14",
  zoomOut: "M5 12h14",
  fit: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  check: "m5 12.5 4.5 4.5L19 7.5",
  lock: "M6 11h12v9H6zm2.5 0V8a3.5 3.5 0 0 1 7 0v3",
  close: "m6 6 12 12M18 6 6 18",
};

export const icon = (path: string): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path}></path></svg>`;

/** Not `disabled`, which would drop the keyboard's focus after the last undo. */
export const iconButton = (path: string, label: string, action: () => void, enabled = true) =>
  html`<button type="button" class="quiet" title=${label} aria-label=${label} aria-disabled=${!enabled} @click=${enabled ? action : undefined}>${icon(path)}</button>`;
