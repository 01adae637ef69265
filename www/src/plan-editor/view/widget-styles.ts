/** The look of the fields, the choices, the legend and the curve. */

import { css } from "lit";

export const widgetStyles = css`
  input[type="text"] { min-height: 34px; padding: 0 10px; border: 1px solid var(--_line); border-radius: 8px; background: var(--_surface); color: inherit; font: inherit; }
  @media (pointer: coarse) { input[type="text"] { font-size: 16px; } }
  ::placeholder { color: var(--_muted); }
  input[type="number"] { width: 52px; padding: 0 4px; text-align: center; color: var(--_ink); appearance: textfield; }
  input[type="number"]::-webkit-inner-spin-button { display: none; }
  #length { width: 72px; }
  select { padding: 0 4px; }
  .field, .quantity, .check { display: inline-flex; align-items: center; gap: 6px; white-space: nowrap; }
  .field, .check, .slider { color: var(--_muted); font-size: 13px; }
  .quantity { gap: 3px; color: var(--_muted); }
  .fields { gap: 6px 16px; }
  .check { min-height: 24px; cursor: pointer; }
  .check input { width: 16px; height: 16px; margin: 0; }
  .slider { display: grid; flex: 1 1 120px; max-width: 180px; line-height: 1.2; }
  .slider input { width: 100%; height: 24px; margin: 0; }

  .choice { display: flex; flex: 1; gap: 2px; padding: 2px; border-radius: 10px; background: var(--_floor); }
  .choice label {
    position: relative;
    display: flex; flex: 1 1 auto; flex-direction: column; align-items: center; justify-content: center;
    min-height: 30px; padding: 2px 4px;
    border: 1.5px solid transparent; border-radius: 8px;
    font-size: 13px; white-space: nowrap;
  }
  .choice label:has(:checked) { border-color: var(--_camera); background: var(--_surface); }
  @media (forced-colors: active) { .choice label:not(:has(:checked)) { border-style: none; } }
  .choice input { position: absolute; inset: 0; width: 100%; height: 100%; margin: 0; opacity: 0; cursor: pointer; }
  .lenses .choice label { flex-basis: 0; }
  .lens { width: 36px; height: 27px; fill: var(--_camera); }
  .lens path { fill: var(--_cone); opacity: 0.45; }

  .key { flex: none; width: 14px; height: 14px; border-radius: 4px; forced-color-adjust: none; }
  .key.seen { background: color-mix(in srgb, var(--_cone) 30%, var(--_surface)); }
  .key.blind { background: repeating-linear-gradient(135deg, var(--_blind) 0 3.5px, var(--_stripe) 0 5px); }
  .key.must { background: color-mix(in srgb, var(--_must) 40%, var(--_surface)); }
  .key.skip { border: 1px solid var(--_muted); background: var(--_floor); }
  .key.wall { background: var(--_wall); }

  .cameras .row { gap: 4px; max-height: 88px; margin: -4px; padding: 4px; overflow-y: auto; }
  button.chip { gap: 0; min-width: 30px; min-height: 30px; padding: 0 6px; border-radius: 15px; font-size: 13px; }
  .chip .icon { width: 14px; height: 14px; }

  .curve { gap: 2px; }
  .curve svg { width: 100%; max-width: 420px; border-radius: 4px; fill: none; -webkit-user-select: none; user-select: none; }
  .curve text { fill: var(--_muted); font-size: 11px; pointer-events: none; }
  .curve .rule { stroke: var(--_line); }
  .curve .aim { stroke: var(--_muted); stroke-dasharray: 2 4; }
  .curve polygon { fill: var(--_cone); opacity: 0.14; }
  .curve polyline { stroke: var(--_camera); stroke-width: 1.8; }
  .stale :is(polygon, polyline) { opacity: 0.1; }
  .curve .now { fill: var(--_surface); stroke: var(--_camera); stroke-width: 3; pointer-events: none; }
  .point { cursor: pointer; }
  .point rect { fill: transparent; }
  .point circle { fill: var(--_camera); }
  .curve .point text { visibility: hidden; fill: var(--_ink); font-size: 13px; font-weight: 600; }
  @media (hover: hover) {
    .point:hover circle { r: 5px; fill: var(--_highlight); }
    .curve .point:hover text { visibility: visible; }
    svg:has(.point:hover) .hint { visibility: hidden; }
  }
`;
