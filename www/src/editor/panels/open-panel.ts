/** The one panel that is open, and the scene that it shows. */

import type { Language } from "../../board/language.ts";
import { looksOfFacings } from "../binding.ts";
import { GIVEN_UP, OUT_OF_REACH } from "../draw/looks.ts";
import type { GridDocument } from "../state/document.ts";
import type { Editor } from "../state/editor.ts";
import type { Picture } from "../state/picture.ts";
import type { Panel, PanelHost, PanelKind, Scene } from "./panel.ts";

export interface PanelOwner {
  language(): Language;
  updated(): void;
  close(): void;
}

function pictureOf({ grid, facings, locks = [], ghosts = [], marked = [] }: Scene): Picture {
  const looks = looksOfFacings(grid, facings);
  const blind = looks.filter((look) => look === GIVEN_UP || look === OUT_OF_REACH).length;
  return { grid, looks, locks, ghosts, marked, blind };
}

export class OpenPanel implements PanelHost {
  readonly panel: Panel;
  private seen: GridDocument;
  private shown: { scene: Scene; document: GridDocument; picture?: Picture } | undefined;

  constructor(
    readonly kind: PanelKind,
    private readonly editor: Editor,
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
    return this.owner.language();
  }

  /** The scene's picture, while the scene is about the document on the screen. */
  get picture(): Picture | undefined {
    const { shown } = this;
    if (shown?.document !== this.editor.document) return undefined;
    shown.picture ??= pictureOf(shown.scene);
    return shown.picture;
  }

  /** Tells the panel if the document has changed since it last heard. */
  follow(): void {
    if (this.seen === this.document) return;
    this.seen = this.document;
    this.shown = undefined;
    this.panel.documentChanged();
  }

  show(scene: Scene | null): void {
    this.shown = scene ? { scene, document: this.document } : undefined;
    this.owner.updated();
  }

  commit(document: GridDocument): void {
    this.editor.commit(document, "edit");
  }

  requestUpdate(): void {
    this.owner.updated();
  }

  close(): void {
    this.owner.close();
  }
}
