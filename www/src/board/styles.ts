/** Colours, type, the board and the look of controls. All of it applies inside a `.root`. */

import { css, unsafeCSS } from "lit";
import { COLOURS, defaultColour } from "./palette.ts";

const colours = (value: (light: string, dark: string) => string) =>
  unsafeCSS(
    COLOURS.map((name) => `--_${name}:var(--gamsi-${name},${value(...defaultColour(name))});`).join(
      "",
    ),
  );

// `all: initial` stops what the host page would pass down. Sizes are in px, since rem is the host's.
export const controlStyles = css`
  :host { display: block; }
  :host([hidden]) { display: none; }
  .root {
    all: initial;
    ${colours((light) => light)}
    display: block;
    position: relative;
    container-type: inline-size;
    contain-intrinsic-width: 360px;
    direction: ltr;
    visibility: inherit;
    color-scheme: inherit;
    color: var(--_ink);
    font: 14px/1.4 var(--gamsi-font, system-ui, "Apple SD Gothic Neo", "Malgun Gothic", sans-serif);
    word-break: keep-all;
    overflow-wrap: break-word;
    accent-color: var(--_camera);
    -webkit-tap-highlight-color: transparent;
  }
  @supports (color: light-dark(red, red)) {
    .root { ${colours((light, dark) => `light-dark(${light},${dark})`)} }
  }
  * { box-sizing: border-box; }
  p, ul { margin: 0; padding: 0; }
  small, .muted { color: var(--_muted); font-size: 12.5px; }
  .row { display: flex; flex-wrap: wrap; align-items: center; gap: 6px; }
  .spoken, .swatches {
    position: absolute; top: 0; width: 1px; height: 1px;
    overflow: hidden; clip-path: inset(50%); white-space: nowrap;
  }
  .swatches i { transition: color 1ms; forced-color-adjust: none; }
  svg { flex: none; stroke-linecap: round; stroke-linejoin: round; }
  .icon { width: 18px; height: 18px; fill: none; stroke: currentColor; stroke-width: 1.8; }
  .swatch { width: 22px; height: 22px; border-radius: 4px; }

  button, select, input[type="number"] {
    min-height: 34px;
    padding: 0 12px;
    border: 1px solid var(--_line);
    border-radius: 8px;
    background: var(--_surface);
    color: inherit;
    font: inherit;
  }
  button {
    display: inline-flex; align-items: center; justify-content: center; gap: 6px;
    cursor: pointer; touch-action: manipulation;
  }
  button.quiet { width: 34px; flex: none; padding: 0; border-color: transparent; background: none; }
  button.small { min-height: 26px; flex: none; padding: 0 9px; font-size: 12.5px; color: var(--_ink); }
  @media (hover: hover) { button:hover, button.quiet:hover, .tools label:hover { background: var(--_floor); } }
  button[aria-expanded="true"], button[aria-pressed="true"] { border-color: var(--_camera); background: var(--_seen); }
  button.primary, button.primary:hover { border-color: transparent; background: var(--_camera); color: var(--_surface); font-weight: 600; }
  button:disabled, button[aria-disabled="true"] { opacity: 0.35; cursor: default; }
  :focus-visible, label:has(> [type="radio"]:focus-visible) { outline: 2px solid var(--_highlight); outline-offset: 2px; }
  /* iOS zooms the page toward a field with smaller text. */
  @media (pointer: coarse) { select, input[type="number"] { font-size: 16px; } }

  .tools { display: flex; gap: 2px; }
  .tools label {
    position: relative;
    display: flex; flex: 1; align-items: center; justify-content: center; gap: 10px;
    min-width: 0; height: 42px;
    border: 1.5px solid transparent; border-radius: 10px;
  }
  .tools label:has(:checked) { border-color: var(--_camera); background: var(--_seen); }
  @media (forced-colors: active) { .tools label:not(:has(:checked)) { border-style: none; } }
  .tools input { position: absolute; inset: 0; width: 100%; height: 100%; margin: 0; opacity: 0; cursor: pointer; }
  .tools svg { width: 32px; height: 32px; }
  .tools .icon { padding: 5px; }
  .tools .name { position: absolute; width: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap; }
  @container (min-width: 900px) {
    .tools { flex-direction: column; }
    .tools label { flex: none; justify-content: start; height: 50px; padding-left: 8px; }
    .tools .name { position: static; width: auto; overflow: visible; clip-path: none; line-height: 1.25; }
    .tools small { display: block; }
  }

  .bar { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 4px 0; }
  .bar .row { gap: 0; flex-wrap: nowrap; }
  .bar .quiet { width: 32px; }

  /* A layout may lower the height with --_board-limit. The screen sets the other lengths. */
  .board {
    --_tallest: min(var(--gamsi-board-height, 70svh), var(--_board-limit, 200svh), var(--_largest, 100svh));
    position: relative;
    width: 100%;
    aspect-ratio: var(--_shape, 1);
    min-height: max(96px, min(var(--_bottom, 0px), var(--_tallest)));
    max-height: var(--_tallest);
    border-radius: 4px;
    cursor: crosshair;
    touch-action: pan-y;
    -webkit-user-select: none;
    user-select: none;
  }
  .board.takes-swipes { touch-action: none; }
  .board canvas { position: absolute; inset: 0; width: 100%; height: 100%; }
  .marker { position: absolute; scroll-margin: 8px; }

  .error {
    display: flex; align-items: center; justify-content: space-between; gap: 8px;
    min-height: 42px; margin-bottom: 8px; padding: 4px 4px 4px 12px;
    border: 1px solid var(--_alert); border-radius: 8px;
    background: var(--_surface); color: var(--_alert);
  }
`;
