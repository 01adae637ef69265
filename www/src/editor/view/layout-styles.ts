/** One column in a narrow box; in a wide one, the grid between the tools and the answer. */

import { css } from "lit";

export const layoutStyles = css`
  .frame {
    display: flex;
    flex-direction: column;
    gap: 10px;
    padding: 12px;
    border: 1px solid var(--_line);
    border-radius: 14px;
    background: var(--_surface);
  }

  .summary { grid-area: summary; }
  .tools { grid-area: tools; }
  .stage { grid-area: stage; }
  .locks { grid-area: locks; }
  .panels { grid-area: panels; }
  .legend { grid-area: legend; }

  /* The count changes in the middle of a stroke, so nothing here may move the grid. */
  .summary { display: grid; grid-template-columns: minmax(0, 1fr); }
  .headline { font-size: 18px; font-weight: 500; line-height: 36px; height: 38px; white-space: nowrap; word-spacing: 2px; }
  .headline strong { font-size: 32px; font-weight: 700; letter-spacing: -0.02em; font-variant-numeric: tabular-nums; }
  .headline small { font-size: 14px; word-spacing: 0; }
  .status, .locks, .caption { display: flex; align-items: center; gap: 6px; color: var(--_muted); font-size: 13px; line-height: 1.25; }
  .status { height: 32px; }
  .status.proved { color: var(--_camera); }
  :is(.status, .locks, .caption) .small { margin-left: auto; }
  .locks { padding: 6px 6px 6px 10px; border-radius: 10px; background: var(--_floor); color: var(--_ink); }
  .locks small { display: block; }

  .stage { display: flex; flex-direction: column; }
  .error { order: -1; }
  .bar { order: -2; margin-bottom: 8px; }
  .tools label:first-child svg { padding: 5px; border-radius: 9px; }
  .caption { justify-content: center; height: 42px; text-align: center; }
  .caption .small { margin-left: 4px; }

  .bar .size { gap: 3px; color: var(--_muted); }
  .size input { width: 46px; padding: 0; text-align: center; color: var(--_ink); appearance: textfield; }
  .size input::-webkit-inner-spin-button { display: none; }
  .readonly .bar { justify-content: center; }

  .panel { display: grid; grid-template-columns: minmax(0, 1fr); gap: 10px; margin-top: 12px; }
  .openers { flex-wrap: nowrap; }
  .openers button { flex: 1 1 auto; padding: 0 4px; font-size: 13px; line-height: 1.15; }
  .openers .icon { display: none; }

  .legend { display: flex; flex-wrap: wrap; justify-content: center; gap: 6px 16px; list-style: none; font-size: 13px; }
  .legend li { display: flex; align-items: center; gap: 7px; }
  .legend small { display: none; }

  @container (min-width: 480px) {
    .frame { padding: 16px; }
    .openers .icon { display: block; }
    .size input { width: 66px; padding-left: 6px; appearance: auto; }
    .size input::-webkit-inner-spin-button { display: block; }
  }

  @container (600px <= width < 900px) {
    :not(.has-panel) > .summary { grid-template-columns: auto minmax(0, 1fr); align-items: center; gap: 16px; }
    :not(.has-panel) > .summary .status { justify-self: end; }
  }

  /* A panel changes the picture, so the two are seen together: here under a small board that stays. */
  @container (width < 620px) {
    .has-panel { --_small-board: 34svh; --_board-limit: var(--_small-board); gap: 6px; }
    .has-panel .stage { display: contents; }
    .has-panel .picture { position: sticky; top: 0; z-index: 2; padding-top: 4px; background: var(--_surface); }
    .has-panel .caption { height: 34px; }
    .has-panel .panel { margin-top: 6px; }
    .has-panel :is(.panels, .tools, .bar), .has-panel :is(.panels, .tools, .bar) * { scroll-margin-top: calc(var(--_small-board) + 44px); }
    .has-panel :is(.tools, .bar, .locks, .legend) { order: 1; }
  }

  /* Here side by side. */
  @container (620px <= width < 900px) {
    .frame.has-panel {
      display: grid;
      grid-template:
        "summary panels" auto "tools panels" auto "stage panels" 1fr "locks locks" auto "legend legend" auto
        / minmax(0, 1fr) 280px;
      gap: 0 16px;
    }
    .has-panel .tools, .has-panel .locks { margin-bottom: 8px; }
    .has-panel .stage { position: sticky; top: 8px; align-self: start; }
    .has-panel .panels { margin-bottom: 12px; }
    .has-panel .openers .icon { display: none; }
    .has-panel .size input { width: 46px; padding: 0; appearance: textfield; }
    .has-panel .size input::-webkit-inner-spin-button { display: none; }
  }

  @container (min-width: 900px) {
    .frame {
      display: grid;
      grid-template:
        "tools stage summary" auto "tools stage locks" auto "tools stage panels" auto "tools stage legend" 1fr
        / 160px minmax(0, 1fr) 290px;
      gap: 0 28px;
      padding: 18px 24px 10px 16px;
    }
    .frame.readonly { grid-template-columns: 0 minmax(0, 1fr) 290px; padding-left: 0; }
    .summary { margin-bottom: 16px; }
    .locks { margin-bottom: 16px; }
    /* An open panel can be taller than the window. */
    .stage, .tools { position: sticky; top: 12px; align-self: start; }
    .panels { margin-bottom: 20px; }
    .openers { flex-wrap: wrap; }
    .openers button { padding: 0 12px; font-size: inherit; }
    .headline { font-size: 20px; line-height: 56px; height: 60px; }
    .headline strong { font-size: 52px; }
    .headline.long strong { font-size: 32px; }

    .legend { flex-flow: column; justify-content: start; gap: 12px; padding-top: 20px; border-top: 1px solid var(--_line); font-size: 14px; }
    .legend li { gap: 12px; }
    .legend .swatch { width: 30px; height: 30px; }
    .legend small { display: block; }
  }
`;
