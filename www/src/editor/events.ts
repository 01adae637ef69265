/** The element's events, and the types that let a listener know their details. */

import type { GamsiError, Solution } from "../api/index.ts";
import type { GridDocument } from "./state/document.ts";
import type { Cause } from "./state/editor.ts";

/** The detail of a `change` event. */
export interface ChangeDetail extends GridDocument {
  readonly cause: Cause;
}

export type GamsiChangeEvent = CustomEvent<ChangeDetail>;
export type GamsiSolutionEvent = CustomEvent<Solution>;
export type GamsiErrorEvent = CustomEvent<GamsiError>;

export interface GamsiGridEventMap {
  change: GamsiChangeEvent;
  solution: GamsiSolutionEvent;
  error: GamsiErrorEvent;
}

/** `addEventListener` or `removeEventListener`, for the events above. */
export type Listen = <Type extends keyof GamsiGridEventMap>(
  type: Type,
  listener: (event: GamsiGridEventMap[Type]) => void,
  options?: boolean | AddEventListenerOptions,
) => void;
