/** A position among some steps, and a clock that moves it. */

/** Steps a second. */
export const SPEEDS = [1, 3, 10, 100, 1000, 10000];
/** A longer gap between frames means that the page was hidden, and then no time passes. */
const LONGEST_FRAME_MS = 250;

export class Player {
  index = 0;
  last = 0;
  speed = 3;
  private frame: number | undefined;

  constructor(private readonly changed: () => void) {}

  get isPlaying(): boolean {
    return this.frame !== undefined;
  }

  /** Pauses on the step that is nearest to `index`. */
  seek(index: number): void {
    this.stop();
    this.index = Math.max(0, Math.min(Math.round(index), this.last));
    this.changed();
  }

  /** From the last step, it starts over. */
  play(): void {
    this.seek(this.index === this.last ? 0 : this.index);
    let before: number | undefined;
    let due = 0;
    const advance = (now: number) => {
      due += (Math.min(now - (before ?? now), LONGEST_FRAME_MS) * this.speed) / 1000;
      before = now;
      const steps = Math.floor(due);
      due -= steps;
      if (this.index + steps >= this.last) return this.seek(this.last);
      this.index += steps;
      this.frame = requestAnimationFrame(advance);
      if (steps > 0) this.changed();
    };
    this.frame = requestAnimationFrame(advance);
  }

  stop(): void {
    if (this.frame !== undefined) cancelAnimationFrame(this.frame);
    this.frame = undefined;
  }
}
