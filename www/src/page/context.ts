import type { Language } from "../board/language.ts";
import type { GamsiGrid } from "../editor/index.ts";
import type { Keeper } from "./keep/keeper.ts";
import type { PageStrings } from "./strings.ts";

/** What the parts of the page share. */
export interface Page {
  readonly element: GamsiGrid;
  readonly keeper: Keeper;
  readonly language: Language;
  readonly t: PageStrings;
  /** Renders the page again, at once. */
  update(): void;
}
