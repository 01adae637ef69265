/** Keeps the element's plans across visits, each as the file that it would be saved as. */

import { readPlan, type SavedPlan, writePlan } from "../plan/index.ts";
import type { GamsiPlan, GamsiPlanChangeEvent } from "../plan-editor/index.ts";
import { example } from "../plan-editor/state/example.ts";
import { type Content, Keeper, pictureShelf, type Site } from "../site/index.ts";
import { saveFile } from "./sheet/files.ts";

/**
 * The text is read whenever the shelf is listed, and is all that a tab can hold when storage fails.
 * So it leaves the picture out, and the whole file is a blob beside it.
 */
function pack(saved: SavedPlan): Content {
  const text = writePlan({ ...saved, picture: undefined });
  return saved.picture ? { text, picture: new Blob([writePlan(saved)]) } : { text };
}

export class PlanKeeper extends Keeper<SavedPlan> {
  private isLoadingSample = false;
  private isFromSearch = false;

  constructor(
    site: Site,
    private readonly element: GamsiPlan,
  ) {
    let isFirst = true;
    super(site, {
      shelf: pictureShelf("plan"),
      opening: example,
      pack,
      unpack: async ({ text, picture }) => readPlan(picture ? await picture.text() : text),
      // The search may change the cameras many times a second.
      isHeavy: () => this.isFromSearch,
      saveFile: () => saveFile(element.saved),
      show(saved) {
        // There is nothing to undo to before the first.
        if (isFirst) element.saved = saved;
        else element.load(saved);
        isFirst = false;
      },
    });
    element.addEventListener("change", (event) => this.follow(event as GamsiPlanChangeEvent));
  }

  /** The next plan may take its place, unless it is edited or listed first. */
  loadSample(saved: SavedPlan): void {
    this.isLoadingSample = true;
    try {
      this.element.load(saved);
    } finally {
      this.isLoadingSample = false;
    }
  }

  private follow({ detail: { saved, cause } }: GamsiPlanChangeEvent): void {
    this.isFromSearch = cause === "planned";
    if (cause === "planned") this.amend(saved);
    else if (cause === "load") this.changed(saved, this.isLoadingSample ? "sample" : "replace");
    else this.changed(saved, cause);
  }
}
