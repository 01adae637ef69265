/** The panels that the element offers, in the order of their buttons. */

import type { PanelKind } from "./panel.ts";
import { placePanel } from "./place/index.ts";
import { replayPanel } from "./replay/index.ts";
import { tryPanel } from "./try/index.ts";

export const PANELS: readonly PanelKind[] = [placePanel, replayPanel, tryPanel];
