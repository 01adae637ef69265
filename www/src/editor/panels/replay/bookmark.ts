/** Where the replay stands. The element's `method` and `step` write it, and so does the replay. */

export const METHODS = ["counter", "backtracking", "greedy"] as const;
export type Method = (typeof METHODS)[number];

export class Bookmark {
  method: Method = "counter";
  /** The host's step. It holds for whatever grid comes, until the user moves on from it. */
  asked: number | undefined;
  /** The step that the open replay shows. */
  shown: number | undefined;

  get step(): number {
    return this.shown ?? this.asked ?? 0;
  }

  askMethod(name: unknown): void {
    const method = METHODS.find((known) => known === name) ?? "counter";
    if (method !== this.method) this.shown = undefined;
    this.method = method;
  }

  askStep(step: unknown): void {
    this.asked = step === "last" ? Infinity : Math.max(0, Math.round(Number(step)) || 0);
    this.shown = undefined;
  }
}
