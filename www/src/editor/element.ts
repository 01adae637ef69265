import type { Grid, GridInput, Lock, Solution } from "../api/index.ts";
import { BoardElement } from "../board/element.ts";
import { controlStyles } from "../board/styles.ts";
import type { Listen } from "./events.ts";
import { toDocument } from "./input/source.ts";
import { PANELS } from "./panels/index.ts";
import type { Method } from "./panels/replay/bookmark.ts";
import { Session } from "./session.ts";
import { layoutStyles } from "./view/layout-styles.ts";

/**
 * A grid of walls and cameras that can be edited, shown with the facings that leave the fewest
 * blind cells. The grid is the `grid` attribute or property, or else the element's text.
 *
 * @tagname gamsi-grid
 *
 * @attr {string} grid - The grid as text, or a link's fragment, which also holds the locks.
 * @attr {string} lang - `en` or `ko`. By default the nearest ancestor's, or else the browser's.
 *
 * @fires {CustomEvent<ChangeDetail>} change - The user has changed the grid or its locks.
 * @fires {CustomEvent<Solution>} solution - The current grid has a first or a better solution.
 * @fires {CustomEvent<GamsiError>} error - Some input was refused.
 *
 * @csspart frame - The box around everything.
 * @csspart summary - The count and its status.
 * @csspart count - The number of blind cells.
 * @csspart status - Whether the count is proved.
 * @csspart locks - What the locks cost.
 * @csspart tools - The wall, cameras, eraser and hand.
 * @csspart board - The grid.
 * @csspart caption - The line that describes a cell.
 * @csspart bar - Undo, size and zoom.
 * @csspart legend - What the colours mean.
 * @csspart panels - The panels and their buttons.
 * @csspart error - Why some input was refused.
 *
 * @cssprop --gamsi-surface - The background.
 * @cssprop --gamsi-ink - Text.
 * @cssprop --gamsi-muted - Secondary text.
 * @cssprop --gamsi-line - Borders.
 * @cssprop --gamsi-floor - Floor that is not solved yet.
 * @cssprop --gamsi-wall - Walls.
 * @cssprop --gamsi-camera - Cameras, and the accent of controls.
 * @cssprop --gamsi-seen - Watched floor.
 * @cssprop --gamsi-beam - Lines of sight.
 * @cssprop --gamsi-blind - Blind floor that is given up.
 * @cssprop --gamsi-stripe - Its stripes.
 * @cssprop --gamsi-unreached - Blind floor that no camera can see.
 * @cssprop --gamsi-cross - Its cross.
 * @cssprop --gamsi-highlight - The rays under the pointer, suggestions and focus rings.
 * @cssprop --gamsi-alert - Errors.
 * @cssprop --gamsi-font - The font family.
 * @cssprop [--gamsi-board-height=70svh] - The most that the grid may be tall.
 */
export class GamsiGrid extends BoardElement {
  /** @internal */
  static override styles = [controlStyles, layoutStyles, ...PANELS.map((kind) => kind.styles)];
  static override properties = {
    grid: { noAccessor: true },
    locks: { noAccessor: true, attribute: false },
    readonly: { type: Boolean, reflect: true },
    panel: { reflect: true },
    method: { noAccessor: true },
    step: { noAccessor: true },
    planUrl: { attribute: "plan-url" },
  };

  /** Shows the grid and its solution with no way to edit them. */
  readonly = false;
  /** The panel that is open: `replay`, `place` or `try`. */
  panel: string | null = null;
  /** The address of the floor planner, for "Add cameras" to link to. */
  planUrl: string | null = null;

  /** @ignore */
  declare addEventListener: Listen & HTMLElement["addEventListener"];
  /** @ignore */
  declare removeEventListener: Listen & HTMLElement["removeEventListener"];

  readonly #session: Session = new Session(this, {
    changed: (cause) => this.emit("change", { grid: this.grid, locks: this.locks, cause }),
    solved: (solution) => this.emit("solution", solution),
    refused: (error) => this.emit("error", error),
  });
  readonly #observer = new MutationObserver(() => this.#readText());

  /** Reads as a copy of the current grid. Takes text, rows of numbers or a `Grid`. */
  get grid(): Grid {
    const { grid } = this.#editor.document;
    return { ...grid, cells: grid.cells.slice() };
  }

  set grid(grid: GridInput | null | undefined) {
    this.#session.intake.setGrid(grid);
    this.requestUpdate();
  }

  /** The cameras that stay as they are aimed. A different `grid` starts with none. */
  get locks(): Lock[] {
    return this.#editor.document.locks.map((lock) => ({ ...lock }));
  }

  set locks(locks: readonly Lock[] | null | undefined) {
    this.#session.intake.setLocks(locks ?? []);
    this.requestUpdate();
  }

  /** The replay's method: `counter`, `backtracking` or `greedy`. */
  get method(): Method {
    return this.#session.panels.bookmark.method;
  }

  set method(method: string | null | undefined) {
    this.#session.panels.bookmark.askMethod(method);
    this.requestUpdate();
  }

  /** The replay's step, from 0. Takes `last` too, which is what any step past the end means. */
  get step(): number {
    return this.#session.panels.bookmark.step;
  }

  set step(step: number | string | null | undefined) {
    this.#session.panels.bookmark.askStep(step);
    this.requestUpdate();
  }

  /** The latest solution of the current grid, or `null` until it has one. */
  get solution(): Solution | null {
    return this.#editor.solution ?? null;
  }

  /** Replaces the grid as the user would: it is one step of undo, and fires `change`. */
  load(grid: GridInput, locks?: readonly Lock[]): void {
    this.#editor.commit(toDocument(grid, locks), "load");
  }

  /** Takes back the last change. */
  undo(): void {
    this.#editor.undo();
  }

  /** Makes again the change that was last taken back. */
  redo(): void {
    this.#editor.redo();
  }

  /** Where a cell is drawn, in the coordinates of `getBoundingClientRect`. */
  cellRect(row: number, col: number): DOMRect {
    return this.#board.screen.clientRectOf({ row, col });
  }

  /** Moves the focus to the grid. */
  override focus(options?: FocusOptions): void {
    this.#board.focus({ ...options });
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    // The parser connects an element before it has read the element's text.
    this.#observer.observe(this, { childList: true, characterData: true, subtree: true });
    this.#readText();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#observer.disconnect();
    this.#session.disconnect();
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (name === "grid") this.#readAttribute(value);
    else super.attributeChangedCallback(name, old, value);
  }

  /** While the parser may still bring the element's text, a blank grid must not be solved. */
  protected override shouldUpdate(): boolean {
    if (document.readyState !== "loading" || this.#session.intake.hasSource) return true;
    document.addEventListener("readystatechange", () => this.requestUpdate(), { once: true });
    return false;
  }

  protected override willUpdate(): void {
    this.#session.intake.flush();
  }

  protected override render() {
    return this.#session.render();
  }

  protected override updated(): void {
    if (this.isConnected) this.#session.rendered();
  }

  get #editor() {
    this.#session.intake.flush();
    return this.#session.editor;
  }

  /** As it will be drawn. One update lays the board out, and the next the controls that follow it. */
  get #board() {
    for (let n = 0; n < 2 && this.isConnected; n++) this.performUpdate();
    return this.#session.board;
  }

  #readAttribute(grid: string | null): void {
    this.#session.intake.setGrid(grid, true);
    this.requestUpdate();
  }

  #readText(): void {
    this.#session.intake.readText();
    this.requestUpdate();
  }
}
