/** The saved work as cards, to open or delete. */

import { html, nothing } from "lit";
import type { Context } from "../context.ts";
import { card } from "../dialog.ts";
import { download } from "../outlet.ts";
import type { Keeper } from "./keeper.ts";
import { type Saved, sameContent } from "./shelf.ts";

const CARDS_AT_ONCE = 8;

interface Face {
  readonly name: string;
  readonly picture?: unknown;
}

interface Cards<Document> {
  describe(document: Document): Face | Promise<Face>;
  open(document: Document): void;
}

interface Entry<Document> {
  readonly saved: Saved;
  /** Read once it is shown. A damaged one is `null`. */
  opened?: (Face & { document: Document }) | null;
  isDeleted: boolean;
  /** Whether deleting it took it off the screen. */
  wasShown?: boolean;
}

export class SavedList<Document> {
  private entries: Entry<Document>[] = [];
  private shown = CARDS_AT_ONCE;

  constructor(
    private readonly site: Context,
    private readonly keeper: Keeper<Document>,
    private readonly cards: Cards<Document>,
  ) {}

  /** Call each time that the list comes into view. */
  async refresh(): Promise<void> {
    const list = await this.keeper.list();
    // A full storage drops deleted work at once, and then only this list can put it back.
    const dropped = this.entries
      .filter(({ saved, isDeleted }) => isDeleted && !list.some((s) => sameContent(s, saved)))
      .map(({ saved }) => ({ saved, isDeleted: true }));
    const listed = list.map((saved) => ({ saved, isDeleted: saved.deletedAt !== undefined }));
    await this.reveal([...listed, ...dropped], CARDS_AT_ONCE);
  }

  render() {
    const { entries, shown } = this;
    const { t } = this.site;
    if (entries.length === 0) return nothing;
    return html`<h3>${t.saved}</h3>
      <ul class="cards recent">${entries.slice(0, shown).map((entry) => this.item(entry))}</ul>
      ${shown < entries.length ? html`<button type="button" @click=${() => this.reveal(entries, 2 * shown)}>${t.more}</button>` : nothing}
      <small>${t.savedHelp}</small>`;
  }

  private async reveal(entries: Entry<Document>[], count: number): Promise<void> {
    for (const entry of entries.slice(0, count)) entry.opened ??= await this.read(entry.saved);
    this.entries = entries;
    this.shown = count;
    this.site.update();
  }

  private async read(saved: Saved) {
    try {
      const document = await this.keeper.work.unpack(saved);
      return { ...(await this.cards.describe(document)), document };
    } catch {
      return null;
    }
  }

  /** A deleted card keeps its place and its size, so that no other slides under the pointer. */
  private item(entry: Entry<Document>) {
    const { t } = this.site;
    const toggle = (event: MouseEvent) => event.detail < 2 && this.toggle(entry);
    return html`<li>
      ${entry.isDeleted ? html`<div class="card deleted">${entry.opened?.picture}<span>${entry.opened?.name}</span> <small>${t.deleted}</small></div>` : this.card(entry)}
      <button type="button" class="link" @click=${toggle}>${entry.isDeleted ? t.undo : t.delete}</button>
    </li>`;
  }

  private card({ saved, opened }: Entry<Document>) {
    const { t, language } = this.site;
    const rescue = () => {
      download("damaged-autosave.txt", saved.text);
      if (saved.picture) download("damaged-autosave-picture", saved.picture);
    };
    if (!opened)
      return html`<button type="button" class="card" @click=${rescue}>${t.damaged}</button>`;
    const when = new Date(saved.savedAt).toLocaleString(language, {
      month: "short",
      day: "numeric",
      hour: "numeric",
      minute: "2-digit",
    });
    return card(opened.picture, opened.name, when, () => this.cards.open(opened.document));
  }

  private async toggle(entry: Entry<Document>): Promise<void> {
    if (entry.isDeleted) {
      entry.isDeleted = !(await this.keeper.undelete(entry.saved, entry.wasShown === true));
    } else {
      entry.wasShown = await this.keeper.delete(entry.saved);
      entry.isDeleted = true;
    }
    this.site.update();
  }
}
