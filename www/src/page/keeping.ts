/** Keeps the element's grids, and opens links without touching them. */

import { writeDocument } from "../editor/binding.ts";
import type { Cause, ChangeDetail, GamsiGrid } from "../editor/index.ts";
import type { GridDocument } from "../editor/state/document.ts";
import { explain } from "../editor/text/errors.ts";
import { type Change, Keeper, type Site, textShelf, UNTIL_CHANGED } from "../site/index.ts";
import { EXAMPLES } from "./examples.ts";
import { readFragment, readLink, saveFile } from "./formats.ts";
import { PAGE_STRINGS } from "./strings.ts";
import { showView } from "./view.ts";

/** Packing a larger grid would be felt between strokes. */
const LIGHT_CELLS = 512 * 512;

const CHANGES: Record<Cause, Change> = {
  edit: "edit",
  resize: "replace",
  clear: "sample",
  load: "replace",
  undo: "undo",
  redo: "redo",
};

export class GridKeeper extends Keeper<GridDocument> {
  private lastCause: Cause | undefined;
  private isLoadingExample = false;

  constructor(
    site: Site,
    private readonly element: GamsiGrid,
  ) {
    let isFirst = true;
    super(site, {
      shelf: textShelf("grid"),
      opening: () => EXAMPLES.rules,
      pack: (document) => ({ text: writeDocument(document, "link") }),
      unpack: ({ text }) => readLink(text),
      isHeavy: ({ grid }) => grid.cells.length > LIGHT_CELLS,
      saveFile: () => saveFile(element),
      linked: (hasOwnWork) => linked(site, hasOwnWork ? () => this.leaveLink() : undefined),
      show({ grid, locks }) {
        // There is nothing to undo to before the first.
        if (isFirst) Object.assign(element, { grid, locks });
        else element.load(grid, locks);
        isFirst = false;
      },
    });
    element.addEventListener("change", ({ detail }) => this.follow(detail));
    element.addEventListener("pointermove", (event) => event.buttons && this.postpone());
  }

  /** The next grid may take its place, unless it is edited or listed first. */
  loadExample({ grid, locks }: GridDocument): void {
    this.isLoadingExample = true;
    this.element.load(grid, locks);
    this.isLoadingExample = false;
  }

  private follow({ cause, ...document }: ChangeDetail): void {
    // A run of resizes loses nothing that its first did not leave behind.
    const isSameRun = cause === "resize" && this.lastCause === "resize";
    this.lastCause = cause;
    const change = this.isLoadingExample ? "sample" : CHANGES[cause];
    this.changed(document, isSameRun ? "edit" : change);
  }

  /** Goes from someone's link to the user's own work. The browser's Back returns to the link. */
  private leaveLink(): void {
    history.pushState(null, "", location.pathname);
    showView(this.element, {});
    this.navigated();
  }
}

/** The grid in the address. `leave` is offered if the user has work to go back to. */
function linked(site: Site, leave?: () => void): GridDocument | undefined {
  if (!location.hash) return undefined;
  try {
    const document = readFragment(location.hash);
    if (leave) {
      site.notices.show(UNTIL_CHANGED, () => {
        const t = PAGE_STRINGS[site.language];
        return { text: t.linkOpened, action: { label: t.backToMine, run: leave } };
      });
    }
    return document;
  } catch (error) {
    site.notices.show(UNTIL_CHANGED, () => ({ text: explain(error, site.language) }));
    return undefined;
  }
}
