/** Which work is this tab's. Its history entry remembers, over a reload and with no storage. */

import { atNextPause } from "./pause.ts";
import { type Claim, newId } from "./shelf.ts";

export interface TabState extends Claim {
  /** Tells one piece of work from another, even if neither has a slot. */
  readonly id?: string;
  /** The work's text, while storage refuses it. */
  readonly unsaved?: string;
}

/** Browsers refuse a history entry that changes as fast as a held key repeats. */
const WRITE_GAP_MS = 400;

export class Tab {
  state: TabState = history.state ?? {};
  private writtenAt = -WRITE_GAP_MS;
  private isBehind = false;
  private readonly postpone = atNextPause(() => this.catchUp());

  /** A duplicated tab inherits the history entry too, so only a reload may use its pass. */
  get wasReloaded(): boolean {
    const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    return visit?.type === "reload";
  }

  update(change: TabState): void {
    const keys = Object.keys(change) as (keyof TabState)[];
    if (keys.every((key) => change[key] === this.state[key])) return;
    this.state = { ...this.state, ...change };
    this.isBehind = true;
    if (performance.now() - this.writtenAt < WRITE_GAP_MS) this.postpone();
    else this.write();
  }

  /** Lets go of the work. If only this entry holds it, it stays there for the browser's Back. */
  moveOn(): void {
    const isOnlyCopy = this.state.unsaved !== undefined;
    if (isOnlyCopy) this.write();
    this.state = { id: newId() };
    if (isOnlyCopy) history.pushState(this.state, "", location.pathname);
    // The link goes from the address, since the work is no longer the link's.
    else if (location.hash) history.replaceState(this.state, "", location.pathname);
  }

  catchUp(): void {
    if (this.isBehind) this.write();
  }

  write(): void {
    history.replaceState(this.state, "");
    this.writtenAt = performance.now();
    this.isBehind = false;
  }
}
