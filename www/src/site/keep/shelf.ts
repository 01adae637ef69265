/**
 * Saved work, which every tab shares. What was once listed stays as it is until the user deletes it.
 *
 * A slot can be written over only with a pass, and only the tab that made the slot has one. Listing
 * the shelf, or finding that it already holds some work, cancels every pass of every tab.
 */

export interface Content {
  readonly text: string;
  readonly picture?: Blob;
}

export interface Saved extends Content {
  readonly slot: string;
  readonly savedAt: number;
  readonly deletedAt?: number;
}

export interface Store {
  all(): Promise<Saved[]>;
  put(saved: Saved): Promise<void>;
  remove(slot: string): Promise<void>;
}

/** Where a tab's work is. */
export interface Claim {
  readonly slot?: string;
  readonly pass?: string;
}

/** For this long a delete can be undone, unless the room is needed. */
const UNDO_MS = 24 * 60 * 60 * 1000;

export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");
export const isFull = (error: unknown): boolean => (error as Error).name === "QuotaExceededError";
export const sameContent = (a: Content, b: Content): boolean =>
  a.text === b.text && a.picture?.size === b.picture?.size;

export class Shelf {
  /** Holds the one pass that is valid. Cancelling removes it, which works in a full storage too. */
  private readonly passKey: string;

  constructor(
    name: string,
    private readonly store: Store,
  ) {
    this.passKey = `gamsi:pass:${name}`;
  }

  /** Each piece of work once: the newest first, and the deleted last. */
  async list(): Promise<Saved[]> {
    this.cancelPasses();
    await this.purge(Date.now() - UNDO_MS);
    const all = await this.store.all();
    all.sort((a, b) => (a.deletedAt ?? 0) - (b.deletedAt ?? 0) || b.savedAt - a.savedAt);
    return all.filter((saved) => all.find((other) => sameContent(saved, other)) === saved);
  }

  /** For the tab that holds the claim, and no other. */
  async reopen({ slot }: Claim): Promise<Saved | undefined> {
    return (await this.store.all()).find((saved) => saved.slot === slot);
  }

  /** Takes the place of the claimed work if the claim's pass is valid, and else of nothing. */
  async save(content: Content, claim: Claim): Promise<Claim> {
    const all = await this.store.all();
    const draft = claim.pass === localStorage.getItem(this.passKey) ? claim.slot : undefined;
    const twin = all.find((saved) => saved.slot !== draft && sameContent(saved, content));
    const slot = twin?.slot ?? draft ?? newId();
    if (twin) this.cancelPasses();
    await this.put({ ...content, slot, savedAt: Date.now() });
    if (twin && draft) await this.store.remove(draft);
    return twin ? { slot } : { slot, pass: draft ? claim.pass : this.issuePass() };
  }

  async delete(content: Content): Promise<void> {
    for (const saved of await this.store.all()) {
      if (!sameContent(saved, content)) continue;
      const marking = this.store.put({ ...saved, deletedAt: Date.now() });
      // A full storage has no room for the mark. The list that is open can still put the work back.
      await marking.catch(() => this.store.remove(saved.slot));
    }
  }

  undelete(saved: Saved): Promise<void> {
    return this.put({ ...saved, deletedAt: undefined });
  }

  private async put(saved: Saved): Promise<void> {
    try {
      await this.store.put(saved);
    } catch (error) {
      if (!isFull(error)) throw error;
      await this.purge(Date.now());
      await this.store.put(saved);
    }
  }

  private async purge(deletedBy: number): Promise<void> {
    for (const { slot, deletedAt } of await this.store.all()) {
      if (deletedAt && deletedAt <= deletedBy) await this.store.remove(slot);
    }
  }

  private issuePass(): string | undefined {
    const pass = localStorage.getItem(this.passKey) ?? newId();
    try {
      localStorage.setItem(this.passKey, pass);
      return pass;
    } catch {
      return undefined;
    }
  }

  private cancelPasses(): void {
    localStorage.removeItem(this.passKey);
  }
}
