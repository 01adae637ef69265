/** `gamsi/element`: importing it defines `<gamsi-grid>`. */

import { GamsiGrid } from "./element.ts";

export type {
  ChangeDetail,
  GamsiChangeEvent,
  GamsiErrorEvent,
  GamsiGridEventMap,
  GamsiSolutionEvent,
} from "./events.ts";
export type { Method } from "./panels/replay/bookmark.ts";
export type { Cause } from "./state/editor.ts";
export { GamsiGrid };

declare global {
  interface HTMLElementTagNameMap {
    "gamsi-grid": GamsiGrid;
  }
}

// A server has no registry, and a page may load the script twice.
if (globalThis.customElements && !customElements.get("gamsi-grid")) {
  customElements.define("gamsi-grid", GamsiGrid);
}
