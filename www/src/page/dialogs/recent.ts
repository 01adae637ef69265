/** The list of autosaves. */

import { html, nothing } from "lit";
import type { GridDocument } from "../../editor/state/document.ts";
import type { Page } from "../context.ts";
import { download, readLink } from "../formats.ts";
import { discard, type Saved, savedGrids } from "../keep/shelf.ts";
import { card } from "./dialog.ts";

const CARDS_AT_ONCE = 8;

export class Recent {
  private saved: Saved[] = [];
  /** By link, and only those that were shown. A damaged one is `null`. */
  private readonly documents = new Map<string, GridDocument | null>();
  private shown = CARDS_AT_ONCE;
  /** Deleting cannot be undone, so it takes two clicks. */
  private doomed: Saved | undefined;

  constructor(
    private readonly page: Page,
    private readonly open: (document: GridDocument) => void,
  ) {}

  refresh(): void {
    this.page.keeper.flush();
    const links = new Set<string>();
    this.saved = savedGrids().filter(({ link }) => !links.has(link) && links.add(link));
    this.documents.clear();
    this.doomed = undefined;
  }

  render() {
    const { t } = this.page;
    if (this.saved.length === 0) return nothing;
    const more = () => {
      this.shown *= 2;
      this.page.update();
    };
    return html`<h3>${t.recent}</h3>
      <ul class="cards recent">${this.saved.slice(0, this.shown).map((saved) => this.entry(saved))}</ul>
      ${this.shown < this.saved.length ? html`<button type="button" @click=${more}>${t.more}</button>` : nothing}`;
  }

  private entry(saved: Saved) {
    const { t, language } = this.page;
    const document = this.documentOf(saved.link);
    const when = new Date(saved.savedAt).toLocaleString(language, {
      month: "short",
      day: "numeric",
      hour: "numeric",
      minute: "2-digit",
    });
    const rescue = () => download("damaged-autosave.txt", saved.link);
    return html`<li>
      ${
        document
          ? card(document, t.size(document.grid.rows, document.grid.cols), when, () =>
              this.open(document),
            )
          : html`<button type="button" class="card" @click=${rescue}>${t.damaged}</button>`
      }
      <button type="button" class="link" @click=${() => this.discard(saved)}>${this.doomed === saved ? t.confirmDiscard : t.discard}</button>
    </li>`;
  }

  private documentOf(link: string): GridDocument | null {
    try {
      if (!this.documents.has(link)) this.documents.set(link, readLink(link));
    } catch {
      this.documents.set(link, null);
    }
    return this.documents.get(link) ?? null;
  }

  private discard(saved: Saved): void {
    if (this.doomed === saved) {
      for (const { slot, link } of savedGrids()) if (link === saved.link) discard(slot);
      this.page.keeper.retry();
      this.refresh();
    } else {
      this.doomed = saved;
    }
    this.page.update();
  }
}
