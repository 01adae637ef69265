/**
 * Decides what a tab opens with, and saves each change without ever writing over other work.
 *
 * A tab writes only to a slot that it made itself. Whatever else it shows (a link, another tab's
 * work, yesterday's) is copied to a new slot by the first change.
 */

import { writeDocument } from "../../editor/binding.ts";
import type { ChangeDetail, GamsiGrid } from "../../editor/index.ts";
import type { GridDocument } from "../../editor/state/document.ts";
import { readFragment, readLink } from "../formats.ts";
import { newSlot, save, savedGrids } from "./shelf.ts";

/** Kept in the tab's history entry, which survives a reload even where storage is blocked. */
interface TabState {
  slot?: string;
  /** Whether this tab made the slot. */
  owned?: boolean;
  /** The document as a link, while storage refuses it. */
  unsaved?: string;
}

export type KeeperNews =
  | { kind: "saved" | "full" | "blocked" | "damaged-autosave" | "link-opened" | "navigated" }
  | { kind: "damaged-link"; error: unknown };

/** Packing a larger grid would be felt between strokes, so it waits for a pause. */
const SAVED_AT_ONCE = 512 * 512;
const PAUSE_MS = 800;

const withoutFragment = () => location.href.split("#")[0];

export class Keeper {
  private slot: string | undefined;
  /** Whether the slot holds something that the user could not get back with a click. */
  private precious = false;
  private pending: { slot: string; document: GridDocument } | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** Set while a `change` event is the keeper's own doing. */
  private loading: "restored" | "disposable" | undefined;

  constructor(
    private readonly element: GamsiGrid,
    private readonly tell: (news: KeeperNews) => void,
  ) {}

  start(firstVisit: GridDocument): void {
    const { element } = this;
    const [navigation] = performance.getEntriesByType(
      "navigation",
    ) as PerformanceNavigationTiming[];
    // A duplicated tab inherits the history entry, and must not share its slot.
    const { grid, locks } = this.restore(navigation?.type === "reload") ?? firstVisit;
    element.grid = grid;
    element.locks = locks;

    element.addEventListener("change", (event) => this.changed((event as CustomEvent).detail));
    element.addEventListener("pointermove", (event) => event.buttons && this.postpone());
    addEventListener("popstate", () => this.navigated());
    addEventListener("pagehide", () => this.flush());
    document.addEventListener("visibilitychange", () => this.flush());
  }

  /** Opens an example or the like, which the next one may replace without a trace. */
  loadDisposable({ grid, locks }: GridDocument): void {
    this.loading = "disposable";
    this.element.load(grid, locks);
    this.loading = undefined;
  }

  /** Tries again to save what storage refused, as after room was made for it. */
  retry(): void {
    const { grid, locks } = this.element;
    if (history.state?.unsaved) this.changed({ grid, locks, cause: "edit" });
  }

  /** Goes from someone's link to the user's own work. The browser's Back returns to the link. */
  leaveLink(): void {
    history.pushState(null, "", withoutFragment());
    this.navigated();
  }

  private restore(sameTab: boolean): GridDocument | undefined {
    const state: TabState = history.state ?? {};
    const shelf = savedGrids();
    const saved = shelf.find(({ slot }) => slot === state.slot) ?? shelf[0];
    this.slot = undefined;
    if (location.hash.length > 1) {
      try {
        const shared = readFragment(location.hash);
        if (saved) this.tell({ kind: "link-opened" });
        return shared;
      } catch (error) {
        this.tell({ kind: "damaged-link", error });
      }
    }
    const link = state.unsaved ?? saved?.link;
    if (link === undefined) return undefined;
    try {
      const document = readLink(link);
      const owned = sameTab && state.owned && (state.unsaved || state.slot === saved?.slot);
      this.slot = owned ? state.slot : undefined;
      this.precious = true;
      history.replaceState({ ...state, slot: this.slot ?? saved?.slot, owned: Boolean(owned) }, "");
      return document;
    } catch {
      this.tell({ kind: "damaged-autosave" });
      return undefined;
    }
  }

  /** A link was opened in this tab, or the user went back from one. */
  private navigated(): void {
    this.flush(false);
    this.tell({ kind: "navigated" });
    const document = this.restore(false);
    if (!document) return;
    this.loading = "restored";
    this.element.load(document.grid, document.locks);
    this.loading = undefined;
  }

  private changed({ cause, ...document }: ChangeDetail): void {
    if (this.loading === "restored") return;
    const replaces = cause === "load" || cause === "clear" || cause === "resize";
    if (!this.slot || (replaces && this.precious)) {
      this.flush();
      this.slot = newSlot();
      // The fragment goes, since the grid is no longer the one in the link.
      history.replaceState({ slot: this.slot, owned: true }, "", withoutFragment());
    }
    this.precious = !replaces || (cause === "load" && !this.loading);
    this.pending = { slot: this.slot, document };
    if (document.grid.cells.length <= SAVED_AT_ONCE) this.flush();
    else this.postpone();
  }

  private postpone(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.flush(), PAUSE_MS);
  }

  /** `sameEntry` is false when the history has already moved on to another entry. */
  flush(sameEntry = true): void {
    if (!this.pending) return;
    const { slot, document } = this.pending;
    this.pending = undefined;
    const link = writeDocument(document, "link");
    const kind = save(slot, link);
    const unsaved = kind === "saved" ? undefined : link;
    if (sameEntry && unsaved !== history.state?.unsaved) {
      history.replaceState({ slot, owned: true, unsaved }, "");
    }
    this.tell({ kind });
  }
}
