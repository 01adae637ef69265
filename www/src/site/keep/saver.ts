/** Writes a tab's work to the shelf, one write after another, and says when that fails. */

import type { Site } from "../site.ts";
import { atNextPause } from "./pause.ts";
import { type Content, isFull, type Shelf } from "./shelf.ts";
import { Tab } from "./tab.ts";

export class Saver {
  readonly postpone = atNextPause((leaving) => {
    this.flush();
    if (leaving) void this.inTurn(() => this.tab.catchUp());
  });
  readonly tab = new Tab();
  private pending: (() => Content) | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private isPendingPrecious = false;
  /** The precious writes that have begun and not ended. Leaving the page would cut them off. */
  private writes = 0;
  /** The name of the error that the last write ended in. It is said once, not at every edit. */
  private trouble: string | undefined;
  private persistence: Promise<boolean> | undefined;

  constructor(
    private readonly site: Site,
    private readonly shelf: Shelf,
    private readonly saveFile: () => void,
  ) {
    addEventListener("beforeunload", (event) => {
      const isAtRisk = this.trouble || this.writes > 0 || this.tab.state.unsaved !== undefined;
      if (isAtRisk) event.preventDefault();
    });
  }

  /**
   * `pack` is called when the write is due, and not at all if a later one overtakes it.
   * What is not precious can be worked out again, so it is no reason to hold up the user.
   */
  save(
    pack: () => Content,
    { atOnce, isPrecious }: { atOnce: boolean; isPrecious: boolean },
  ): void {
    this.pending = pack;
    this.isPendingPrecious ||= isPrecious;
    if (atOnce && !this.trouble) this.flush();
    else this.postpone();
  }

  flush(): void {
    const pack = this.pending;
    if (!pack) return;
    const weight = Number(this.isPendingPrecious);
    this.pending = undefined;
    this.isPendingPrecious = false;
    this.writes += weight;
    void this.inTurn(() => this.write(pack)).finally(() => {
      this.writes -= weight;
    });
  }

  /** Runs a task after every write so far, and before any later one. */
  inTurn<T>(task: () => T | Promise<T>): Promise<T> {
    this.flush();
    const result = this.queue.then(task);
    this.queue = result.catch(() => {});
    return result;
  }

  report(error: unknown): void {
    const { site } = this;
    const { name = "Error", message } = error as Error;
    if (name === this.trouble) return;
    this.trouble = name;
    site.notices.show("storage", () => {
      const { t } = site;
      const other = name === "SecurityError" ? t.storageBlocked : t.saveFailed(message);
      const action = { label: t.saveFile, run: this.saveFile };
      return { text: isFull(error) ? t.storageFull : other, action };
    });
  }

  private async write(pack: () => Content): Promise<void> {
    const { tab } = this;
    let content: Content | undefined;
    try {
      content = pack();
      const { slot, pass } = await this.shelf.save(content, tab.state);
      tab.update({ slot, pass, unsaved: undefined });
      this.trouble = undefined;
      this.site.notices.hide("storage");
      // Without this, a browser may clear the storage when the disk is short of room.
      this.persistence ??= navigator.storage?.persist?.();
    } catch (error) {
      this.report(error);
      if (content) tab.update({ unsaved: content.text });
    }
  }
}
