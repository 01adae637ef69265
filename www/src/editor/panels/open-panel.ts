/** The one panel that is open, and the scene that it shows. */

import { languageOf } from "../../board/language.ts";
import { looksOfFacings } from "../binding.ts";
import { GIVEN_UP, OUT_OF_REACH } from "../draw/looks.ts";
import type { GridDocument } from "../state/document.ts";
import type { Editor } from "../state/editor.ts";
import type { Picture } from "../state/picture.ts";
import type { Panel, PanelHost, PanelKind, Scene } from "./panel.ts";
import type { Bookmark } from "./replay/bookmark.ts";

/** The element. */
export interface PanelOwner extends HTMLElement {
  readonly readonly: boolean;
  readonly planUrl: string | null;
  panel: string | null;
  requestUpdate(): void;
}

function pictureOf({ grid, facings, locks = [], ghosts = [], marked = [] }: Scene): Picture {
  const looks = looksOfFacings(grid, facings);
  let blind = 0;
  for (const look of looks) if (look === GIVEN_UP || look === OUT_OF_REACH) blind++;
  return { grid, looks, locks, ghosts, marked, blind };
}

export class OpenPanel implements PanelHost {
  readonly panel: Panel;
  private seen: GridDocument;
  private shown: { scene: Scene; document: GridDocument; picture?: Picture } | undefined;

  constructor(
    readonly kind: PanelKind,
    private readonly editor: Editor,
    readonly bookmark: Bookmark,
    private readonly owner: PanelOwner,
  ) {
    this.seen = this.document;
    this.panel = kind.open(this);
  }

  get document() {
    return this.editor.history.present;
  }

  get solution() {
    return this.editor.solving.solutionOf(this.document);
  }

  get language() {
    return languageOf(this.owner);
  }

  get planUrl() {
    const { planUrl } = this.owner;
    const link = Object.assign(document.createElement("a"), { href: planUrl });
    return planUrl && /^(https?|file):$/.test(link.protocol) ? link.href : undefined;
  }

  get pictured() {
    return this.picture?.blind;
  }

  /** The scene's picture, while the scene is about the document on the screen. */
  get picture(): Picture | undefined {
    const { shown } = this;
    if (shown?.document !== this.editor.document) return undefined;
    shown.picture ??= pictureOf(shown.scene);
    return shown.picture;
  }

  /** Tells the panel what has changed since it last heard. */
  follow(): void {
    if (this.seen !== this.document) {
      this.seen = this.document;
      this.shown = undefined;
      this.panel.documentChanged();
    }
    this.panel.update?.();
  }

  show(scene: Scene | null): void {
    this.shown = scene ? { scene, document: this.document } : undefined;
    this.owner.requestUpdate();
  }

  commit(document: GridDocument): void {
    this.editor.commit(document, "edit");
  }

  requestUpdate(): void {
    this.owner.requestUpdate();
  }

  close(): void {
    this.owner.panel = null;
  }
}
