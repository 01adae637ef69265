/** The buttons that open panels, and the panel that is open. */

import { html, nothing, type TemplateResult } from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import { icon } from "../../board/icons.ts";
import type { Language } from "../../board/language.ts";
import type { Editor } from "../state/editor.ts";
import { PANELS } from "./index.ts";
import { OpenPanel, type PanelOwner } from "./open-panel.ts";
import type { PanelKind } from "./panel.ts";
import { Bookmark } from "./replay/bookmark.ts";

/** In CSS pixels. A panel that shows less of itself when it is opened is scrolled to. */
const ENOUGH_IN_SIGHT = 380;

export class PanelSlot {
  readonly bookmark = new Bookmark();
  open: OpenPanel | undefined;
  private readonly box = createRef<HTMLElement>();
  private userHasOpened = false;

  constructor(
    private readonly owner: PanelOwner,
    private readonly editor: Editor,
  ) {}

  /** Opens the panel that the element names, and tells it what has changed. */
  follow(): void {
    const kind = this.kinds.find(({ name }) => name === this.owner.panel);
    if (kind !== this.open?.kind) {
      this.close();
      this.open = kind && new OpenPanel(kind, this.editor, this.bookmark, this.owner);
    }
    this.open?.follow();
  }

  close(): void {
    this.open?.panel.dispose();
    this.open = undefined;
  }

  render(language: Language): TemplateResult {
    const { open } = this;
    const button = (kind: PanelKind) => {
      const isOpen = kind === open?.kind;
      const toggle = () => {
        this.owner.panel = isOpen ? null : kind.name;
        this.userHasOpened = !isOpen;
      };
      // The other panels would give an exercise's answer away.
      if (open?.panel.aim && !isOpen) return nothing;
      const label = (isOpen && kind.closeLabel) || kind.label;
      return html`<button type="button" aria-expanded=${isOpen} @click=${toggle}>${icon(kind.icon)}${label[language]}</button>`;
    };
    return html`<div class="panels" part="panels" ${ref(this.box)}>
      <div class="row openers">${this.kinds.map(button)}</div>
      ${open ? html`<div class="panel" role="group" aria-label=${open.kind.label[language]}>${open.panel.render()}</div>` : nothing}
    </div>`;
  }

  rendered(): void {
    const box = this.box.value;
    if (!box || !this.userHasOpened) return;
    this.userHasOpened = false;
    // The headline comes into sight too, if the panel leaves room for it.
    const frame = box.parentElement as HTMLElement;
    if (frame.getBoundingClientRect().top < 0) frame.scrollIntoView({ behavior: "instant" });
    const { top, height } = box.getBoundingClientRect();
    // The margin is the room of a board that stays at the top of the window.
    const isAbove = top < Number.parseFloat(getComputedStyle(box).scrollMarginTop);
    if (isAbove || innerHeight - top < Math.min(height, ENOUGH_IN_SIGHT)) {
      box.scrollIntoView({ block: isAbove ? "start" : "nearest", behavior: "instant" });
    }
  }

  private get kinds() {
    return PANELS.filter((kind) => !(kind.edits && this.owner.readonly));
  }
}
