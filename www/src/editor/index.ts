/** `gamsi/element`: importing it defines `<gamsi-grid>`. */

import type { Solution } from "../api/index.ts";
import { type ChangeDetail, GamsiGrid } from "./element.ts";

export type { Cause } from "./state/editor.ts";
export { type ChangeDetail, GamsiGrid };

export type GamsiChangeEvent = CustomEvent<ChangeDetail>;
export type GamsiSolutionEvent = CustomEvent<Solution>;

declare global {
  interface HTMLElementTagNameMap {
    "gamsi-grid": GamsiGrid;
  }
}

// A server has no registry, and a page may load the script twice.
if (globalThis.customElements && !customElements.get("gamsi-grid")) {
  customElements.define("gamsi-grid", GamsiGrid);
}
