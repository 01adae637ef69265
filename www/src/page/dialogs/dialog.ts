/** What the page's dialogs share. */

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { solveSync } from "../../api/index.ts";
import { ICONS, iconButton } from "../../board/icons.ts";
import { looksOfSolution } from "../../editor/binding.ts";
import { looksUntilSolved } from "../../editor/draw/looks.ts";
import type { GridDocument } from "../../editor/state/document.ts";
import type { Page } from "../context.ts";
import { drawGrid } from "../pictures/canvas.ts";

export abstract class Dialog {
  private isOpen = false;

  constructor(
    protected readonly page: Page,
    readonly name: "examples" | "open" | "share",
  ) {}

  protected abstract content(): TemplateResult;

  protected get node(): HTMLDialogElement {
    return document.getElementById(this.name) as HTMLDialogElement;
  }

  show(): void {
    this.isOpen = true;
    this.page.update();
    if (!this.node.open) this.node.showModal();
  }

  close(): void {
    this.node.close();
  }

  render(): TemplateResult {
    const { t } = this.page;
    const closed = () => {
      this.isOpen = this.node.open;
      this.page.update();
    };
    // A press and not a click, which would also end a selection that was dragged outside.
    const pressed = (event: Event) => event.target === this.node && this.close();
    return html`<dialog id=${this.name} aria-label=${t[this.name]} @close=${closed} @mousedown=${pressed}>
      <div class="sheet">
        <div class="title"><h2>${t[this.name]}</h2>${iconButton(ICONS.close, t.close, () => this.close())}</div>
        ${this.isOpen ? this.content() : nothing}
      </div>
    </dialog>`;
  }
}

/** A larger grid is shown unsolved. */
const SOLVED_CELLS = 48 * 48;

function thumbnail({ grid, locks }: GridDocument): HTMLCanvasElement {
  const looks =
    grid.cells.length <= SOLVED_CELLS
      ? looksOfSolution(grid, solveSync(grid, { locks, timeLimitMs: 10 }))
      : looksUntilSolved(grid);
  return drawGrid(grid, looks, 240, 180);
}

/** A button that shows the grid that it opens. */
export const card = (document: GridDocument, name: string, detail: string, open: () => void) =>
  html`<button type="button" class="card" @click=${open}>
    ${guard([document], () => thumbnail(document))}<b>${name}</b> <small>${detail}</small>
  </button>`;
