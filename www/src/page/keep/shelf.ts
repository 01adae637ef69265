/**
 * The autosaves: one key of `localStorage` for each piece of work, so that no tab writes over
 * another's. Nothing here is ever removed unless the user asks.
 *
 * A value is the time of saving, a space, and the document as a link.
 */

const PREFIX = "gamsi:grid:";

export interface Saved {
  readonly slot: string;
  readonly savedAt: number;
  /** As stored: it may be damaged. */
  readonly link: string;
}

export const newSlot = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** Newest first. With storage blocked there are none. */
export function savedGrids(): Saved[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map(readSlot).sort((a, b) => b.savedAt - a.savedAt);
  } catch {
    return [];
  }
}

function readSlot(key: string): Saved {
  const value = localStorage.getItem(key) ?? "";
  const [stamp = "", savedAt = 0] = /^(\d{1,15}) /.exec(value) ?? [];
  return {
    slot: key.slice(PREFIX.length),
    savedAt: Number(savedAt),
    link: value.slice(stamp.length),
  };
}

export function save(slot: string, link: string): "saved" | "full" | "blocked" {
  try {
    localStorage.setItem(PREFIX + slot, `${Date.now()} ${link}`);
    return "saved";
  } catch (error) {
    return (error as Error).name === "QuotaExceededError" ? "full" : "blocked";
  }
}

export function discard(slot: string): void {
  localStorage.removeItem(PREFIX + slot);
}
