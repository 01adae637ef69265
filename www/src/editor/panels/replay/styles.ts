import { css } from "lit";

export const styles = css`
  .replay { display: grid; grid-template-columns: minmax(0, 1fr); gap: 10px; font-variant-numeric: tabular-nums; }
  .replay .about { color: var(--_muted); font-size: 13px; line-height: 1.55; }
  .replay .notice { padding: 8px 10px; border-radius: 10px; background: var(--_floor); font-size: 13px; }

  .methods { display: flex; gap: 4px; }
  .methods button { flex: auto; padding: 0 6px; }

  .transport .line { display: flex; align-items: center; justify-content: space-between; white-space: nowrap; }
  .transport .primary { width: 44px; padding: 0; }
  .transport .quiet { width: 32px; }
  .transport select { padding: 0 4px; }
  .transport [type="range"] { display: block; width: 100%; height: 24px; margin: 6px 0 0; }
  .transport [type="number"] { appearance: textfield; width: 72px; min-height: 28px; padding: 0; text-align: center; color: var(--_ink); }
  .transport ::-webkit-inner-spin-button { display: none; }
  /* The same dot marks each improvement under the slider. */
  .transport .small::before { content: ""; width: 5px; height: 5px; border-radius: 50%; background: var(--_stripe); }
  /* The middle of a slider's thumb stops short of the ends. */
  .ticks { display: block; width: calc(100% - 16px); height: 12px; margin: 0 8px; overflow: visible; fill: var(--_stripe); }

  .counts { display: flex; gap: 6px; margin: 0; }
  .counts div {
    display: flex; flex: 1; align-items: center; justify-content: space-between;
    padding: 3px 10px; border-radius: 10px; background: var(--_floor); font-size: 12.5px;
  }
  .counts .improved { background: var(--_blind); }
  .counts dd { margin: 0; font-size: 22px; font-weight: 700; }
  /* Two lines, so that what follows holds still during play. */
  .narration { min-height: 2.8em; font-size: 13px; }

  .replay table { width: 100%; max-width: 420px; margin: 0 auto; border-spacing: 2px; font-size: 12.5px; }
  .replay caption { padding-bottom: 4px; }
  .replay th { width: 44px; font-weight: 400; color: var(--_muted); text-align: left; }
  .replay td {
    position: relative; height: 28px; width: 21%; padding: 0 0 0 4px; white-space: nowrap;
    border: 1.5px solid transparent; border-radius: 8px; color: var(--_muted);
  }
  .replay td svg { width: 25px; height: 25px; vertical-align: middle; }
  .replay .backtracking td { padding: 0; text-align: center; }
  .replay .waiting svg { opacity: 0.4; }
  .replay .done { background: var(--_floor); }
  .replay .current { border-color: var(--_camera); background: var(--_seen); color: var(--_ink); font-weight: 700; }
  .replay .changed .current { border-color: var(--_highlight); }
  .replay .changed th, .bits .changed { color: var(--_highlight); font-weight: 700; }
  @media (forced-colors: active) { .replay td:not(.current) { border-style: none; } }
  .bits { font: 15px/1.6 ui-monospace, Menlo, Consolas, monospace; word-spacing: -4px; white-space: nowrap; }
  .bits span { display: inline-block; width: 8ch; word-spacing: 0; text-align: left; }

  .comparison { display: flex; justify-content: center; gap: 4px; }
  .comparison button { flex: 0 1 230px; flex-direction: column; gap: 1px; min-width: 0; padding: 4px; }
  .comparison button[aria-pressed] { background: none; }
  .comparison [aria-pressed="true"] { box-shadow: 0 0 0 1px var(--_camera); }
  .cells { display: flex; justify-content: center; gap: 1px; width: 100%; }
  .cells span { flex: 0 1 26px; min-width: 0; border-radius: 2px; }
  .cells .swatch { display: block; width: 100%; height: auto; border-radius: 2px; }
  .cells .outlined { z-index: 1; outline: 2px solid var(--_highlight); }

  /* Under a small board that stays in view, the controls and the table fit on a phone's screen. */
  @container (width < 620px) {
    .replay { gap: 6px; }
    .replay:not(:has(.comparison)) :is(.counts, .narration), .replay :is(.notice, .about) { order: 1; }
    .replay table { border-spacing: 2px 1px; }
    .replay td { height: 24px; }
    .replay td svg { width: 22px; height: 22px; }
  }
`;
