/** The two places for a shelf. Each piece of work has a key of its own, so tabs never collide. */

import { createStore, del, set, values } from "idb-keyval";
import { type Saved, Shelf } from "./shelf.ts";

/**
 * In `localStorage`, which holds a few megabytes and can be written while a page closes.
 *
 * A value is the time of saving, a slash and the time of deleting if any, a space, and the text.
 */
export function textShelf(name: string): Shelf {
  const prefix = `gamsi:${name}:`;
  const read = (key: string): Saved => {
    const value = localStorage.getItem(key) ?? "";
    const [stamp = "", savedAt = 0, deletedAt] = /^(\d{1,15})(?:\/(\d{1,15}))? /.exec(value) ?? [];
    return {
      slot: key.slice(prefix.length),
      savedAt: Number(savedAt),
      deletedAt: Number(deletedAt) || undefined,
      text: value.slice(stamp.length),
    };
  };
  return new Shelf(name, {
    all: async () =>
      Object.keys(localStorage)
        .filter((key) => key.startsWith(prefix))
        .map(read),
    put: async ({ slot, savedAt, deletedAt, text }) =>
      localStorage.setItem(prefix + slot, `${savedAt}${deletedAt ? `/${deletedAt}` : ""} ${text}`),
    remove: async (slot) => localStorage.removeItem(prefix + slot),
  });
}

/** In IndexedDB, which has room for pictures. */
export function pictureShelf(name: string): Shelf {
  const store = createStore(`gamsi:${name}`, "saved");
  return new Shelf(name, {
    all: () => values(store),
    put: (saved) => set(saved.slot, saved, store),
    remove: (slot) => del(slot, store),
  });
}
