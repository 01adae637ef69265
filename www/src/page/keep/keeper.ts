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
import { atNextPause } from "./pause.ts";
import { newSlot, save, savedGrids } from "./shelf.ts";

/** The tab's own work. Its history entry has a copy, which survives a reload with no storage. */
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

const withoutFragment = () => location.href.split("#")[0];

export class Keeper {
  private state: TabState = history.state ?? {};
  /** Whether the slot holds something that the user could not get back with a click. */
  private precious = false;
  private pending: GridDocument | undefined;
  private readonly postpone = atNextPause(() => this.flush());
  /** Set while a `change` event is the keeper's own doing. */
  private loading: "restored" | "disposable" | undefined;

  constructor(
    private readonly element: GamsiGrid,
    private readonly firstVisit: GridDocument,
    private readonly tell: (news: KeeperNews) => void,
  ) {}

  start(): void {
    const { element } = this;
    const [navigation] = performance.getEntriesByType(
      "navigation",
    ) as PerformanceNavigationTiming[];
    // A duplicated tab inherits the history entry, and must not share its slot.
    const { grid, locks } = this.restore(navigation?.type === "reload");
    element.grid = grid;
    element.locks = locks;
    this.retry();

    element.addEventListener("change", (event) => this.changed((event as CustomEvent).detail));
    element.addEventListener("pointermove", (event) => event.buttons && this.postpone());
    addEventListener("popstate", () => this.navigated());
    addEventListener("beforeunload", (event) => this.state.unsaved && event.preventDefault());
  }

  /** Opens an example or the like, which the next one may replace without a trace. */
  loadDisposable(document: GridDocument): void {
    this.load(document, "disposable");
  }

  /** Tries again to save what storage refused, as after room was made for it. */
  retry(): void {
    if (!this.state.unsaved || location.hash) return;
    const { grid, locks } = this.element;
    this.changed({ grid, locks, cause: "edit" });
    this.flush();
  }

  /** Goes from someone's link to the user's own work. The browser's Back returns to the link. */
  leaveLink(): void {
    history.pushState(null, "", withoutFragment());
    this.navigated();
  }

  /** `sameEntry` is false when the history has already moved on to another entry. */
  flush(sameEntry = true): void {
    const { pending, state } = this;
    if (!pending || !state.slot) return;
    this.pending = undefined;
    const link = writeDocument(pending, "link");
    const kind = save(state.slot, link);
    this.state = { ...state, unsaved: kind === "saved" ? undefined : link };
    if (sameEntry && this.state.unsaved !== state.unsaved) history.replaceState(this.state, "");
    this.tell({ kind });
  }

  private restore(sameTab: boolean): GridDocument {
    const { slot, owned, unsaved } = this.state;
    const shelf = savedGrids();
    const saved = shelf.find((saved) => saved.slot === slot) ?? shelf[0];
    const link = unsaved ?? saved?.link;
    const shared = this.readShared(link !== undefined);
    const own = shared ? undefined : this.readOwn(link);
    const shown = unsaved ? slot : saved?.slot;
    this.state = { slot: shown, owned: own && sameTab && owned && shown === slot, unsaved };
    this.precious = true;
    history.replaceState(this.state, "");
    return shared ?? own ?? this.firstVisit;
  }

  private readShared(hasOwn: boolean): GridDocument | undefined {
    try {
      const shared = location.hash ? readFragment(location.hash) : undefined;
      if (shared && hasOwn) this.tell({ kind: "link-opened" });
      return shared;
    } catch (error) {
      this.tell({ kind: "damaged-link", error });
      return undefined;
    }
  }

  private readOwn(link: string | undefined): GridDocument | undefined {
    try {
      return link === undefined ? undefined : readLink(link);
    } catch {
      this.tell({ kind: "damaged-autosave" });
      return undefined;
    }
  }

  /** A link was opened in this tab, or the user went back from one. */
  private navigated(): void {
    this.flush(false);
    this.tell({ kind: "navigated" });
    const entry: TabState | null = history.state;
    if (!location.hash && entry?.slot && entry.slot !== this.state.slot) this.state = entry;
    this.load(this.restore(false), "restored");
  }

  private load({ grid, locks }: GridDocument, as: "restored" | "disposable"): void {
    this.loading = as;
    this.element.load(grid, locks);
    this.loading = undefined;
  }

  private changed({ cause, ...document }: ChangeDetail): void {
    if (this.loading === "restored") return;
    const replaces = cause === "load" || cause === "clear" || cause === "resize";
    if (!this.state.owned || (replaces && this.precious)) {
      this.flush();
      // Work that only its history entry holds stays there, for the browser's Back to find.
      const write = replaces && this.state.unsaved ? "pushState" : "replaceState";
      this.state = { slot: newSlot(), owned: true };
      // The fragment goes, since the grid is no longer the one in the link.
      history[write](this.state, "", withoutFragment());
    }
    this.precious = !replaces || (cause === "load" && !this.loading);
    this.pending = document;
    // Browsers refuse a history entry that changes as fast as a held key repeats.
    if (document.grid.cells.length > SAVED_AT_ONCE || this.state.unsaved) this.postpone();
    else this.flush();
  }
}
