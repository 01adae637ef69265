/** Decides what a tab opens with, and keeps whatever it shows once the user has changed it. */

import type { Site } from "../site.ts";
import { Saver } from "./saver.ts";
import { type Content, newId, type Saved, type Shelf, sameContent } from "./shelf.ts";
import type { TabState } from "./tab.ts";
import { type Change, Trail } from "./trail.ts";

/** The key of a notice about what is on the screen, which goes when that changes. */
export const UNTIL_CHANGED = "document";

/** What a page tells about its kind of document. */
export interface Work<Document> {
  readonly shelf: Shelf;
  /** What a first visit shows. */
  opening(): Document;
  pack(document: Document): Content;
  /** Throws if the content is damaged. */
  unpack(content: Content): Document | Promise<Document>;
  /** If this makes a step of undo, it reports the step to `changed` like any other. */
  show(document: Document): void;
  /** Offered when the work cannot be kept. */
  saveFile(): void;
  /** Whether packing it would be felt between strokes, so that it waits for a pause. */
  isHeavy?(document: Document): boolean;
  /** The document in the page's address, if any. It is shown, and not kept until it is changed. */
  linked?(hasOwnWork: boolean): Document | undefined;
}

export class Keeper<Document> {
  private readonly saver: Saver;
  private readonly trail = new Trail<Document>();
  private shown: Document | undefined;
  /** Whether the screen shows something other than the tab's work: a link, or the opening. */
  private isVisiting = true;
  private isShowing = false;

  constructor(
    private readonly site: Site,
    readonly work: Work<Document>,
  ) {
    this.saver = new Saver(site, work.shelf, () => work.saveFile());
  }

  start(): Promise<void> {
    if (this.work.linked) addEventListener("popstate", () => this.navigated());
    return this.saver.inTurn(() => this.restore(this.saver.tab.wasReloaded));
  }

  changed(document: Document, change: Change): void {
    const parting = this.trail.step(change, this.shown);
    this.shown = document;
    if (this.isShowing) return;
    this.site.notices.hide(UNTIL_CHANGED);
    if (parting?.fullest && !this.isVisiting) this.save(parting.fullest);
    if (parting?.keep || this.isVisiting) void this.saver.inTurn(() => this.saver.tab.moveOn());
    this.isVisiting = false;
    this.save(document);
  }

  /** The same step of undo now holds a newer document, through no doing of the user's. */
  amend(document: Document): void {
    this.shown = document;
    if (!this.isVisiting && !this.isShowing) this.save(document, false);
  }

  /** The user is in the middle of a stroke, so a heavy document should wait longer. */
  postpone(): void {
    this.saver.postpone();
  }

  /** Call after changing the address, which tells no listener. */
  navigated(): void {
    const { tab } = this.saver;
    const entry: TabState | null = history.state;
    void this.saver.inTurn(() => {
      if (!location.hash && entry?.id && entry.id !== tab.state.id) tab.state = entry;
      return this.restore(false);
    });
  }

  /** With storage blocked there is nothing. */
  list(): Promise<Saved[]> {
    return this.saver.inTurn(() => this.work.shelf.list()).catch(() => []);
  }

  /** Whatever is on the screen is kept, so deleted work also leaves it. Says whether it did. */
  delete(saved: Saved): Promise<boolean> {
    const { work, saver } = this;
    return saver.inTurn(async () => {
      const { unsaved } = saver.tab.state;
      const own = await work.shelf.reopen(saver.tab.state);
      const wasOwn = unsaved === undefined && own !== undefined && sameContent(own, saved);
      const wasShown = wasOwn && !this.isVisiting;
      await work.shelf.delete(saved);
      if (wasOwn) saver.tab.update({ slot: undefined, pass: undefined });
      if (wasShown) await this.restore(false);
      else if (unsaved !== undefined && !this.isVisiting) this.retry();
      return wasShown;
    });
  }

  /** Says whether there was room for it. */
  undelete(saved: Saved, show: boolean): Promise<boolean> {
    const { work, saver } = this;
    return saver.inTurn(async () => {
      try {
        await work.shelf.undelete(saved);
      } catch (error) {
        saver.report(error);
        return false;
      }
      if (!show) return true;
      saver.tab.moveOn();
      saver.tab.update({ slot: saved.slot });
      await this.restore(false);
      return true;
    });
  }

  private save(document: Document, isPrecious = true): void {
    const atOnce = !this.work.isHeavy?.(document);
    this.saver.save(() => this.work.pack(document), { atOnce, isPrecious });
  }

  private retry(): void {
    if (this.shown) this.save(this.shown);
    this.saver.flush();
  }

  /** Shows the link in the address, or else the tab's work, the latest work or the opening. */
  private async restore(mayWriteOver: boolean): Promise<void> {
    const { work } = this;
    const { tab } = this.saver;
    const { id = newId(), slot, pass, unsaved } = tab.state;
    const saved = await this.find(mayWriteOver).catch(() => undefined);
    const content = unsaved === undefined ? saved : { text: unsaved };
    this.site.notices.hide(UNTIL_CHANGED);
    const linked = work.linked?.(content !== undefined);
    const own = linked || !content ? undefined : await this.read(content);
    const keepsPass = mayWriteOver && own && saved?.slot === slot;
    tab.state = { id, slot: saved?.slot, pass: keepsPass ? pass : undefined, unsaved };
    tab.write();
    this.show(linked ?? own ?? work.opening());
    this.isVisiting = !own;
    // Storage may have room by now. And another tab may have deleted what this one still shows.
    if (own && (unsaved !== undefined || saved?.deletedAt)) this.retry();
  }

  private async find(mayWriteOver: boolean): Promise<Saved | undefined> {
    const { shelf } = this.work;
    const { state } = this.saver.tab;
    const own = await shelf.reopen(state);
    if (own && mayWriteOver) return own;
    const latest = (await shelf.list()).find((saved) => !saved.deletedAt);
    return own ?? (state.unsaved === undefined ? latest : undefined);
  }

  private async read(content: Content): Promise<Document | undefined> {
    try {
      return await this.work.unpack(content);
    } catch {
      this.site.notices.show(UNTIL_CHANGED, () => ({ text: this.site.t.autosaveDamaged }));
      return undefined;
    }
  }

  private show(document: Document): void {
    this.isShowing = true;
    try {
      this.work.show(document);
    } finally {
      this.isShowing = false;
    }
    this.shown = document;
    this.trail.arrive();
  }
}
