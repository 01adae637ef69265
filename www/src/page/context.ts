import type { GamsiGrid } from "../editor/index.ts";
import type { Context, Site } from "../site/index.ts";
import type { GridKeeper } from "./keeping.ts";
import type { PageStrings } from "./strings.ts";

/** What the parts of the page share. */
export interface Page extends Context {
  readonly element: GamsiGrid;
  readonly keeper: GridKeeper;
  readonly notices: Site["notices"];
  readonly t: PageStrings;
}
