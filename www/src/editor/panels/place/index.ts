/** "Add cameras": a panel that suggests where new cameras should go. */

import { css } from "lit";
import type { PanelKind } from "../panel.ts";
import { PlacePanel } from "./panel.ts";

export const placePanel: PanelKind = {
  name: "place",
  label: { en: "Add cameras", ko: "카메라 추가" },
  icon: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm0 5v8m-4-4h8",
  edits: true,
  styles: css`
    .place { display: grid; gap: 8px; }
    .place label { display: grid; grid-template-columns: 76px minmax(0, 1fr); align-items: center; }
    .place .outcome { min-height: 92px; padding: 8px 12px; border-radius: 10px; background: var(--_floor); }
    .place strong { font-size: 22px; font-variant-numeric: tabular-nums; }
    .place a { color: var(--_camera); }
    .place .primary { flex: 1; }
  `,
  open: (host) => new PlacePanel(host),
};
