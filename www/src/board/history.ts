/** Undo and redo. A step is data that turns one document into its neighbour. */

export interface Steps<Document, Step> {
  between(from: Document, to: Document): Step;
  apply(step: Step, from: Document): Document;
  bytes(step: Step): number;
}

/** The oldest steps go when all of them together hold more than this. */
const MAX_BYTES = 128 << 20;

export class History<Document, Step = Document> {
  private readonly back: Step[] = [];
  private readonly forward: Step[] = [];

  constructor(
    public present: Document,
    private readonly steps: Steps<Document, Step>,
  ) {}

  get canUndo(): boolean {
    return this.back.length > 0;
  }

  get canRedo(): boolean {
    return this.forward.length > 0;
  }

  push(next: Document): void {
    const { back, steps } = this;
    this.moveTo(next, back);
    this.forward.length = 0;
    let held = back.reduce((sum, step) => sum + steps.bytes(step), 0);
    while (held > MAX_BYTES) held -= steps.bytes(back.shift() as Step);
  }

  undo(): void {
    const step = this.back.pop();
    if (step) this.moveTo(this.steps.apply(step, this.present), this.forward);
  }

  redo(): void {
    const step = this.forward.pop();
    if (step) this.moveTo(this.steps.apply(step, this.present), this.back);
  }

  private moveTo(next: Document, wayBack: Step[]): void {
    wayBack.push(this.steps.between(next, this.present));
    this.present = next;
  }
}
