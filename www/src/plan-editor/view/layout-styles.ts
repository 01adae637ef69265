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
  h2 { margin: 0 auto 0 0; font-size: 13px; font-weight: 600; }
  .title { display: flex; align-items: center; gap: 6px; min-height: 26px; }

  /* The numbers change in the middle of a stroke, so nothing here may move the floor. */
  .headline { height: 38px; font-size: 18px; font-weight: 500; line-height: 36px; white-space: nowrap; }
  .headline strong { font-size: 32px; font-weight: 700; letter-spacing: -0.02em; font-variant-numeric: tabular-nums; }
  .coverage { height: 20px; overflow: hidden; white-space: nowrap; text-overflow: ellipsis; }
  .status { display: flex; align-items: center; gap: 6px; height: 36px; color: var(--_muted); font-size: 13px; line-height: 1.25; }
  .status.proved { color: var(--_camera); }
  .status .small { margin-left: auto; }
  button.small.primary { color: var(--_surface); }
  .spinner { flex: none; width: 13px; height: 13px; border: 2px solid var(--_line); border-top-color: var(--_camera); border-radius: 50%; }
  @media (prefers-reduced-motion: no-preference) { .spinner { animation: spin 0.8s linear infinite; } }
  @keyframes spin { to { rotate: 1turn; } }
  .cautions { padding: 8px 12px; border-radius: 10px; background: var(--_unreached); font-size: 13px; }

  .tools { display: grid; grid-template-columns: repeat(5, 1fr); }
  .tools label { flex-direction: column; gap: 0; height: 48px; }
  .tools .icon { width: 26px; height: 26px; padding: 3px; }
  .tools .key { width: 18px; height: 18px; margin: 4px; }
  .tools .name { position: static; width: auto; overflow: visible; clip-path: none; font-size: 11px; }

  .strip { display: flex; flex-wrap: wrap; align-items: center; gap: 6px 14px; min-height: 54px; padding: 4px 12px; border-radius: 10px; background: var(--_floor); }
  .strip > p { flex: 1 1 180px; font-size: 13px; line-height: 1.2; }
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

  @container (width < 1200px) {
    /* Under the floor, where it can change its height without moving that. */
    .strip { order: 1; }
    .bar { order: 2; }
  }
  @container (width < 600px) {
    .stage { display: contents; }
    .side { order: 3; }
    .strip { padding-block: 8px; }
    /* The answer and the floor stay in sight while a lens or a goal is chosen below them. */
    @media (min-height: 560px) {
      .frame { --_board-limit: 44svh; }
      .summary, .view { position: sticky; z-index: 1; background: var(--_surface); }
      .summary { top: 0; }
      .view { top: 94px; box-shadow: 0 4px var(--_surface); }
      .strip, :is(.strip, .bar, .side) * { scroll-margin-top: calc(44svh + 110px); }
    }
  }
  @container (600px <= width < 900px) {
    .frame { padding: 16px; }
    .tools { grid-template-columns: repeat(10, 1fr); }
    .side { grid-template-columns: 1fr 1fr; gap: 14px 28px; }
    .cautions { grid-column: 1 / -1; }
    .summary { display: grid; grid-template-columns: 1fr 1fr; column-gap: 28px; align-items: center; }
    .status { grid-area: 1 / 2 / 3; }
  }
  @container (min-width: 900px) {
    .frame {
      grid-template: "tools stage summary" auto "tools stage side" 1fr / 136px minmax(0, 1fr) 308px;
      gap: 0 20px;
      padding: 16px 20px 12px 12px;
    }
    .summary { grid-area: summary; margin-bottom: 8px; }
    .side { grid-area: side; gap: 10px; }
    .stage, .tools { position: sticky; top: 12px; align-self: start; }
    .stage { grid-area: stage; }
    .headline { height: 52px; font-size: 20px; line-height: 48px; }
    .headline strong { font-size: 46px; }

    .tools { grid-area: tools; grid-template-columns: 1fr; }
    .tools label { flex-direction: row; gap: 8px; height: 40px; }
    .tools label:is(:nth-child(3), :nth-child(6), :nth-child(9)) { margin-top: 14px; }
    .tools .name { font-size: 14px; }
    .legend { order: 0; flex: 1; }
  }
`;
