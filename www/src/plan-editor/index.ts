/** `gamsi/plan/element`: importing it defines `<gamsi-plan>`. */

import type { Plan } from "../plan/index.ts";
import { GamsiPlan, type PlanChangeDetail } from "./element.ts";

export type { Cause } from "./state/editor.ts";
export { GamsiPlan, type PlanChangeDetail };

export type GamsiPlanChangeEvent = CustomEvent<PlanChangeDetail>;
export type GamsiPlanSolutionEvent = CustomEvent<Plan>;

declare global {
  interface HTMLElementTagNameMap {
    "gamsi-plan": GamsiPlan;
  }
}

// A server has no registry, and a page may load the script twice.
if (globalThis.customElements && !customElements.get("gamsi-plan")) {
  customElements.define("gamsi-plan", GamsiPlan);
}
