/** Messages that float over the page, so that none moves what is under the pointer. */

import { html, nothing, type TemplateResult } from "lit";
import { ICONS, iconButton } from "../board/icons.ts";
import type { Context } from "./context.ts";
import { ignoreSecondClick } from "./double-click.ts";

interface Notice {
  readonly text: string | TemplateResult;
  readonly action?: { readonly label: string; run(): void };
}

export class Notices {
  /** Each is worded when it is rendered, so that it follows the language. */
  private readonly shown = new Map<string, () => Notice>();

  constructor(private readonly site: Context) {}

  /** Takes the place of the notice with the same key, and stays until it is closed or hidden. */
  show(key: string, notice: () => Notice): void {
    this.shown.set(key, notice);
    this.site.update();
  }

  hide(key: string): void {
    if (this.shown.delete(key)) this.site.update();
  }

  /** Says what was just done, with a button that takes it back. Its key is `undo`. */
  offerUndo(text: () => string, undo: () => void): void {
    const run = () => {
      this.hide("undo");
      undo();
    };
    this.show("undo", () => ({ text: text(), action: { label: this.site.t.undo, run } }));
  }

  render(): TemplateResult {
    const notices = [...this.shown].map(([key, notice]) => this.notice(key, notice()));
    return html`<div class="notices" role="alert">${notices}</div>`;
  }

  private notice(key: string, { text, action }: Notice): TemplateResult {
    return html`<div class="notice" @click=${ignoreSecondClick}>
      <p>${text}</p>
      ${action ? html`<button type="button" @click=${() => action.run()}>${action.label}</button>` : nothing}
      ${iconButton(ICONS.close, this.site.t.close, () => this.hide(key))}
    </div>`;
  }
}
