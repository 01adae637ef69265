/** One column in a narrow box; in a wide one, the floor between the tools and the answer. */

import { css } from "lit";

export const layoutStyles = css`
  .frame {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    padding: 12px;
    border: 1px solid var(--_line);
    border-radius: 14px;
    background: var(--_surface);
  }
  .stage, .side, section { display: grid; grid-template-columns: minmax(0, 1fr); align-content: start; gap: 8px; }
  .side { gap: 14px; }
  .view { position: relative; }
  .board, .board canvas { border-radius: 10px; }
  .view .error, .opening { position: absolute; z-index: 1; top: 8px; box-shadow: 0 4px 16px #0002; }
  .view .error { inset-inline: 8px; }
  .opening { left: 50%; translate: -50%; display: flex; align-items: center; gap: 8px; padding: 8px 16px; border-radius: 20px; background: var(--_surface); }
  h2 { margin: 0; font-size: 13px; font-weight: 600; }
  .title { display: flex; align-items: center; justify-content: space-between; gap: 8px; min-height: 24px; }

  /* The numbers change in the middle of a stroke, so nothing here may move the floor. */
  .headline { height: 38px; font-size: 18px; font-weight: 500; line-height: 36px; white-space: nowrap; }
  .headline strong { font-size: 32px; font-weight: 700; letter-spacing: -0.02em; font-variant-numeric: tabular-nums; }
  .coverage { height: 20px; overflow: hidden; white-space: nowrap; text-overflow: ellipsis; }
  .status { display: flex; align-items: center; gap: 6px; height: 36px; color: var(--_muted); font-size: 13px; line-height: 1.25; }
  .status.proved { color: var(--_camera); }
  :is(.status, .cautions) .small { margin-left: auto; }
  button.small.primary { color: var(--_surface); }
  .spinner { flex: none; width: 13px; height: 13px; border: 2px solid var(--_line); border-top-color: var(--_camera); border-radius: 50%; }
  @media (prefers-reduced-motion: no-preference) { .spinner { animation: spin 0.8s linear infinite; } }
  @keyframes spin { to { rotate: 1turn; } }
  .cautions { display: grid; gap: 4px; padding: 8px 8px 8px 12px; border-radius: 10px; background: var(--_unreached); font-size: 13px; }
  .cautions li { display: flex; align-items: center; gap: 8px; }

  .tools { display: grid; grid-template-columns: repeat(5, 1fr); }
  .tools label { flex-direction: column; gap: 0; height: 48px; }
  .tools .icon { width: 26px; height: 26px; padding: 3px; }
  .tools .key { width: 18px; height: 18px; margin: 4px; }
  .tools .name { position: static; width: auto; overflow: visible; clip-path: none; font-size: 11px; }

  .strip { display: flex; flex-wrap: wrap; align-items: center; gap: 6px 14px; min-height: 50px; padding: 6px 12px; border-radius: 10px; background: var(--_floor); }
  .strip > p { flex: 1 1 180px; font-size: 13px; line-height: 1.3; }
  .strip.asking { background: color-mix(in srgb, var(--_highlight) 11%, var(--_surface)); }
  .strip b { font-weight: 600; }
  .camera { flex: 1; }
  .camera .name { flex: 1 1 60px; min-width: 0; }
  .camera .fields { gap: 6px 10px; }
  .badge { display: grid; place-items: center; width: 26px; height: 26px; border-radius: 50%; background: var(--_highlight); color: var(--_surface); }

  .bar { align-items: center; }
  .bar .choice { margin-right: 6px; }
  .bar .choice label { min-height: 24px; width: 30px; }
  .legend { order: 1; flex: 100%; display: flex; flex-wrap: wrap; justify-content: center; gap: 4px 12px; list-style: none; font-size: 12.5px; }
  .legend li { display: flex; align-items: center; gap: 5px; }

  @container (width < 900px) {
    /* Under the floor, where it can change its height without moving that. */
    .strip { order: 1; }
    .bar { order: 2; }
  }
  @container (600px <= width < 900px) {
    .frame { padding: 16px; }
    .tools { grid-template-columns: repeat(10, 1fr); }
    .side { grid-template-columns: 1fr 1fr; gap: 14px 28px; }
    .cautions { grid-column: 1 / -1; }
  }
  @container (min-width: 900px) {
    .frame {
      grid-template: "tools stage summary" auto "tools stage side" 1fr / 136px minmax(0, 1fr) 308px;
      gap: 0 20px;
      padding: 16px 20px 12px 12px;
    }
    .summary { grid-area: summary; margin-bottom: 4px; }
    .side { grid-area: side; gap: 10px; }
    .stage, .tools { position: sticky; top: 12px; align-self: start; }
    .stage { grid-area: stage; }
    .headline { height: 52px; font-size: 20px; line-height: 48px; }
    .headline strong { font-size: 46px; }

    .tools { grid-area: tools; grid-template-columns: 1fr; }
    .tools label { flex-direction: row; gap: 8px; height: 40px; }
    .tools label:is(:nth-child(3), :nth-child(6), :nth-child(9)) { margin-top: 14px; }
    .tools .name { font-size: 14px; }
    .strip { min-height: 54px; }
    .legend { order: 0; flex: 1; }
  }
`;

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

  .cameras .row { gap: 4px; max-height: 132px; margin: -4px; padding: 4px; overflow-y: auto; }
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
