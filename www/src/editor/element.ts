import { LitElement } from "lit";
import type { Grid, GridInput, Lock, Solution } from "../api/index.ts";
import { controlStyles } from "../board/styles.ts";
import { textOf, toDocument } from "./input/source.ts";
import { PANELS } from "./panels/index.ts";
import { Session } from "./session.ts";
import { type GridDocument, sameDocument } from "./state/document.ts";
import type { Cause } from "./state/editor.ts";
import { layoutStyles } from "./view/layout-styles.ts";

/** The detail of a `change` event. */
export interface ChangeDetail extends GridDocument {
  readonly cause: Cause;
}

/**
 * A grid of walls and cameras that can be edited, shown with the facings that leave the fewest
 * blind cells. The grid is the `grid` attribute or property, or else the element's text.
 *
 * @tagname gamsi-grid
 *
 * @attr {string} grid - The grid as text.
 * @attr {string} lang - `en` or `ko`. By default the nearest ancestor's, or else the browser's.
 *
 * @fires {CustomEvent<ChangeDetail>} change - The user has changed the grid or its locks.
 * @fires {CustomEvent<Solution>} solution - The current grid has a first or a better solution.
 * @fires {CustomEvent<unknown>} error - Some input was refused; the detail is a `GamsiError`.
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
export class GamsiGrid extends LitElement {
  /** @internal */
  static override styles = [controlStyles, layoutStyles, ...PANELS.map((kind) => kind.styles)];
  static override properties = {
    grid: { noAccessor: true },
    locks: { noAccessor: true, attribute: false },
    readonly: { type: Boolean, reflect: true },
    panel: { reflect: true },
  };

  /** Shows the grid and its solution with no way to edit them. */
  declare readonly: boolean;
  /** The panel that is open: `replay` or `place`. */
  declare panel: string | null;

  readonly #session: Session = new Session(this, {
    changed: (cause) => this.#emit("change", { grid: this.grid, locks: this.locks, cause }),
    solved: (solution) => this.#emit("solution", solution),
    // An `error` event that bubbled would reach the window as if a script had failed.
    refused: (error) => this.#emit("error", error, false),
  });
  readonly #observer = new MutationObserver(() => this.#readText());
  /** What the host has set since the last update. Frameworks set the two in either order. */
  #pending: { grid?: GridInput; locks?: readonly Lock[] } | undefined;
  #gridWasSet = false;
  #text = "";

  /** @internal */
  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit lists the attributes of `this`, the subclass
    return [...super.observedAttributes, "lang"];
  }

  /** Reads as a copy of the current grid. Takes text, rows of numbers or a `Grid`. */
  get grid(): Grid {
    const { grid } = this.#editor.document;
    return { ...grid, cells: grid.cells.slice() };
  }

  set grid(grid: GridInput | null | undefined) {
    this.#gridWasSet = grid != null;
    this.#text = "";
    if (grid == null) this.#readText();
    else this.#queue({ grid });
  }

  /** The cameras that stay as they are aimed. A different `grid` starts with none. */
  get locks(): Lock[] {
    return this.#editor.document.locks.map((lock) => ({ ...lock }));
  }

  set locks(locks: readonly Lock[] | null | undefined) {
    this.#queue({ locks: locks ?? [] });
  }

  /** The latest solution of the current grid, or `null` until it has one. */
  get solution(): Solution | null {
    const { solution } = this.#editor;
    return solution && !this.#session.hasOnlyError ? solution : null;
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
    return this.#session.board.screen.clientRectOf({ row, col });
  }

  /** Moves the focus to the grid. */
  override focus(options?: FocusOptions): void {
    this.#session.board.focus({ ...options });
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    // The parser connects an element before it has read the element's text.
    this.#observer.observe(this, { childList: true, characterData: true, subtree: true });
    this.#observer.observe(document.documentElement, { attributeFilter: ["lang"] });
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
    if (name === "lang") this.requestUpdate();
    else super.attributeChangedCallback(name, old, value);
  }

  /** While the parser may still bring the element's text, a blank grid must not be solved. */
  protected override shouldUpdate(): boolean {
    if (document.readyState !== "loading" || this.#gridWasSet || this.#text.trim()) return true;
    document.addEventListener("readystatechange", () => this.requestUpdate(), { once: true });
    return false;
  }

  protected override render() {
    this.#applyPending();
    return this.#session.render();
  }

  protected override updated(): void {
    if (this.isConnected) this.#session.rendered();
  }

  get #editor() {
    this.#applyPending();
    return this.#session.editor;
  }

  #readText(): void {
    const text = this.#gridWasSet ? "" : textOf(this);
    if (text !== this.#text && text.trim()) this.#queue({ grid: text });
    this.#text = text;
    this.requestUpdate();
  }

  #queue(change: { grid?: GridInput; locks?: readonly Lock[] }): void {
    this.#pending = { ...this.#pending, ...change };
    this.requestUpdate();
  }

  #applyPending(): void {
    const pending = this.#pending;
    if (!pending) return;
    this.#pending = undefined;
    this.#session.accept(() => {
      const current = this.#session.editor.document;
      const given = toDocument(pending.grid ?? current.grid, pending.locks);
      // A host that hands back the grid of a `change` event must not wipe the user's locks.
      const echoed = !pending.locks && sameDocument(given, { ...current, locks: [] });
      return echoed ? current : given;
    });
  }

  #emit(type: string, detail: unknown, bubbles = true): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles }));
  }
}
