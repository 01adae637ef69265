/** A modal dialog, and the button that opens it. */

import { html, nothing, type TemplateResult } from "lit";
import { ICONS, icon, iconButton } from "../board/icons.ts";
import type { Context } from "./context.ts";
import { ignoreSecondClick } from "./double-click.ts";

export abstract class Dialog {
  private isOpen = false;

  /** `iconPath` is a path to stroke in a square of 24. */
  constructor(
    protected readonly site: Context,
    private readonly id: string,
    private readonly iconPath: string,
  ) {}

  abstract get title(): string;

  protected abstract content(): TemplateResult;

  protected get node(): HTMLDialogElement {
    return document.getElementById(this.id) as HTMLDialogElement;
  }

  show(): void {
    this.isOpen = true;
    this.site.update();
    if (!this.node.open) this.node.showModal();
  }

  close(): void {
    this.node.close();
  }

  opener(): TemplateResult {
    const open = (event: MouseEvent) => {
      ignoreSecondClick(event);
      this.show();
    };
    return html`<button type="button" aria-haspopup="dialog" @click=${open}>${icon(this.iconPath)}${this.title}</button>`;
  }

  render(): TemplateResult {
    const closed = () => {
      this.isOpen = this.node.open;
      this.site.update();
    };
    // A press and not a click, which would also end a selection that was dragged outside.
    const pressed = (event: MouseEvent) => {
      if (event.target === this.node) this.close();
      clicked(event);
    };
    const clicked = (event: MouseEvent) => this.node.open || ignoreSecondClick(event);
    return html`<dialog id=${this.id} aria-label=${this.title} @close=${closed} @mousedown=${pressed} @click=${clicked}>
      <div class="sheet">
        <div class="title"><h2>${this.title}</h2>${iconButton(ICONS.close, this.site.t.close, () => this.close())}</div>
        ${this.isOpen ? this.content() : nothing}
      </div>
    </dialog>`;
  }
}

/** A button that shows what it opens. */
export const card = (picture: unknown, name: string, detail: string, open: () => void) =>
  html`<button type="button" class="card" @click=${open}>${picture}<b>${name}</b> <small>${detail}</small></button>`;
