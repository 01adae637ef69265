/** "Try it yourself": a panel that hides the answer, and lets the user aim the cameras. */

import { css } from "lit";
import type { PanelKind } from "../panel.ts";
import { TryPanel } from "./panel.ts";

export const tryPanel: PanelKind = {
  name: "try",
  label: { en: "Try it yourself", ko: "직접 풀어 보기" },
  closeLabel: { en: "Stop, and see the answer", ko: "그만 풀고 정답 보기" },
  icon: "M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14zm0-3v6m0 8v6M2 12h6m8 0h6",
  edits: false,
  styles: css`
    .try { display: grid; gap: 8px; }
    .try .primary { flex: 1; }
    .try .verdict {
      display: flex; align-items: center; gap: 8px;
      min-height: 58px; padding: 8px 12px; border-radius: 10px; background: var(--_floor);
    }
    .try .verdict.right { background: var(--_seen); font-weight: 600; }
    .try .verdict.wrong { background: var(--_blind); }
    /* Its cells are tapped, so the board needs more room than the panel. */
    .frame.has-panel:has(.try) { --_small-board: 52svh; }
  `,
  open: (host) => new TryPanel(host),
};
