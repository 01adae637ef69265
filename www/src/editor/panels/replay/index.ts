/** "How it works": a panel that replays a textbook method on the current grid. */

import type { PanelKind } from "../panel.ts";
import { ReplayPanel } from "./panel.ts";
import { styles } from "./styles.ts";

export const replayPanel: PanelKind = {
  name: "replay",
  label: { en: "How it works", ko: "풀이 과정" },
  icon: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm-2 5.5 5.5 3.5-5.5 3.5z",
  edits: false,
  styles,
  open: (host) => new ReplayPanel(host),
};
