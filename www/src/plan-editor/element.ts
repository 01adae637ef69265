import { BoardElement } from "../board/element.ts";
import { controlStyles } from "../board/styles.ts";
import { type Plan, readPlan, type SavedPlan, writePlan } from "../plan/index.ts";
import { printed } from "./draw/print.ts";
import { Session } from "./session.ts";
import { choosing } from "./state/document.ts";
import type { Cause } from "./state/editor.ts";
import { layoutStyles } from "./view/layout-styles.ts";
import { widgetStyles } from "./view/widget-styles.ts";

/** The detail of a `change` event. */
export interface PlanChangeDetail {
  readonly saved: SavedPlan;
  readonly cause: Cause;
}

const textOf = (saved: SavedPlan | string) =>
  typeof saved === "string" ? saved : writePlan(saved);

/**
 * A real floor with the cameras that watch it: traced from a picture, corrected, planned and
 * adjusted by hand. It starts on an example.
 *
 * @tagname gamsi-plan
 *
 * @attr {string} lang - `en` or `ko`. By default the nearest ancestor's, or else the browser's.
 *
 * @fires {CustomEvent<PlanChangeDetail>} change - The user or the search has changed the plan.
 * @fires {CustomEvent<Plan>} solution - `solution` has changed.
 * @fires {CustomEvent<unknown>} error - Some input was refused.
 *
 * @csspart frame - The box around everything.
 * @csspart summary - The count, the coverage and the status.
 * @csspart count - The number of cameras.
 * @csspart coverage - How much is watched, and how much is blind.
 * @csspart status - Whether the plan is proved.
 * @csspart tools - The tools.
 * @csspart strip - The hint or the controls of the tool in hand.
 * @csspart board - The floor.
 * @csspart bar - Undo, unit and zoom.
 * @csspart legend - What the colours mean.
 * @csspart lens - The choice of lens.
 * @csspart goal - The choice of goal.
 * @csspart curve - Coverage against the number of cameras.
 * @csspart cameras - The list of cameras.
 * @csspart error - Why some input was refused.
 *
 * @cssprop --gamsi-cone - What cameras see. The other colours are those of `<gamsi-grid>`.
 * @cssprop --gamsi-must - Floor that must be seen.
 * @cssprop [--gamsi-board-height=70svh] - The most that the floor may be tall.
 */
export class GamsiPlan extends BoardElement {
  /** @internal */
  static override styles = [controlStyles, widgetStyles, layoutStyles];
  static override properties = { saved: { noAccessor: true, attribute: false }, pdfjs: {} };

  /** The address of a copy of the package `pdfjs-dist`. Without it, a PDF is refused. */
  pdfjs: string | null = null;

  readonly #session: Session = new Session(this, {
    changed: (cause) => this.#changed(cause),
    solved: (plan) => this.emit("solution", plan),
    refused: (error) => this.emit("error", error),
  });
  /** What the host set last. A framework may set it again with every render. */
  #given: string | undefined;
  /** The document behind each event's copy. A host may hand one back after the search has gone on. */
  readonly #reported = new WeakMap<object, SavedPlan>();

  /** Reads as a copy of all that a saved file holds. Takes such a record, or the file's text. */
  get saved(): SavedPlan {
    return structuredClone(this.#session.editor.step.document);
  }

  set saved(saved: SavedPlan | string | null | undefined) {
    if (saved == null) return;
    const session = this.#session;
    session.attempt(() => {
      const text = textOf(saved);
      const { document } = session.editor.step;
      const source = (typeof saved === "object" && this.#reported.get(saved)) || document;
      const isKnown = text === this.#given || text === writePlan(source);
      this.#given = text;
      if (isKnown) return;
      session.editor.accept(readPlan(text));
      session.startAfresh();
    });
  }

  /** The cameras on show as a `Plan`, or `null` while they wait for a first one. */
  get solution(): Plan | null {
    return this.#session.solution;
  }

  /** Opens a picture, a PDF, a ROS map's two files, a `.map` or a saved plan, and says if it did. */
  open(files: File | Iterable<File>): Promise<boolean> {
    return this.#session.open(files instanceof Blob ? [files] : [...files]);
  }

  /** Replaces the plan as the user would: it is one step of undo, and fires `change`. */
  load(saved: SavedPlan | string): void {
    this.#session.editor.load(readPlan(textOf(saved)));
  }

  /** Gives the plan a name, as one step of undo. */
  rename(name: string): void {
    this.#session.editor.commit(choosing({ name }));
  }

  /** Takes back the last change. */
  undo(): void {
    this.#session.editor.undo();
  }

  /** Makes again the change that was last taken back. */
  redo(): void {
    this.#session.editor.redo();
  }

  /** Draws the plan for paper, with rulers and a scale bar. */
  toCanvas(): HTMLCanvasElement {
    const { editor, pixels, words } = this.#session;
    return printed(editor.step.document, pixels, words);
  }

  /** Where a cell is drawn, in the coordinates of `getBoundingClientRect`. */
  cellRect(row: number, col: number): DOMRect {
    this.performUpdate();
    return this.#session.board.screen.clientRectOf({ row, col });
  }

  /** Moves the focus to the floor. */
  override focus(options?: FocusOptions): void {
    this.performUpdate();
    this.#session.board.focus(options);
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#session.disconnect();
  }

  protected override render() {
    return this.#session.render();
  }

  protected override updated(): void {
    if (this.isConnected) this.#session.rendered();
  }

  #changed(cause: Cause): void {
    const { saved } = this;
    this.#reported.set(saved, this.#session.editor.step.document);
    this.emit("change", { saved, cause });
  }
}
