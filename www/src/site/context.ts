import type { Language } from "../board/language.ts";
import type { SiteStrings } from "./strings.ts";

/** What a part of a page needs in order to word and show itself. */
export interface Context {
  readonly language: Language;
  readonly t: SiteStrings;
  /** Renders the page again, at once. */
  update(): void;
}
