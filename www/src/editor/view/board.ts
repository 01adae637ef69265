/** The grid itself: a canvas for the eyes, and for screen readers a grid of which one cell exists. */

import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { raysAt } from "../binding.ts";
import type { Attention, Ray } from "../draw/overlay.ts";
import { gridKey } from "../input/keyboard.ts";
import { PointerInput } from "../input/pointer.ts";
import type { Workspace } from "../input/workspace.ts";
import {
  cellAt,
  contains,
  isCamera,
  lockAt,
  nearest,
  type Place,
  samePlace,
} from "../state/document.ts";
import type { Picture } from "../state/picture.ts";
import { describeCell } from "../text/describe.ts";
import type { Strings } from "../text/strings.ts";

export class Board {
  readonly pointer: PointerInput;
  private visited = false;
  private traced: { picture: Picture; place: Place; rays: Ray[] } | undefined;
  private readonly wheel = {
    handleEvent: (e: WheelEvent) => this.pointer.wheel(e),
    passive: false,
  };
  private readonly touchMove = {
    handleEvent: (event: TouchEvent) => this.pointer.touchMove(event),
    passive: false,
  };

  constructor(
    private readonly workspace: Workspace,
    private readonly picture: () => Picture,
  ) {
    this.pointer = new PointerInput(workspace);
  }

  get attention(): Attention {
    const { cursor, cursorBy, hovered } = this.workspace.interaction;
    const { attended } = this;
    return {
      rays: attended ? this.raysAt(attended) : [],
      hovered: hovered || cursorBy === "pointer" ? attended : undefined,
      cursor: cursorBy === "keyboard" ? cursor : undefined,
    };
  }

  render(t: Strings): TemplateResult {
    const { editor, interaction, screen, readonly } = this.workspace;
    const { pointer } = this;
    const { rows, cols } = editor.document.grid;
    interaction.cursor = nearest(editor.document.grid, interaction.cursor);
    const { row, col } = interaction.cursor;
    const id = `cell-${row}-${col}`;
    const label = interaction.cursorBy
      ? this.describe(interaction.cursor, t)
      : t.place(row + 1, col + 1);
    return html`<div
        class="board ${this.mouseCursor} ${pointer.takesSwipes ? "takes-swipes" : ""}"
        part="board" role="grid" tabindex="0"
        aria-label=${t.grid(rows, cols)} aria-describedby="keys" aria-readonly=${readonly}
        aria-rowcount=${rows} aria-colcount=${cols} aria-activedescendant=${id}
        @pointerdown=${(event: PointerEvent) => pointer.down(event)}
        @pointermove=${(event: PointerEvent) => pointer.move(event)}
        @pointerup=${(event: PointerEvent) => pointer.up(event)}
        @pointercancel=${() => pointer.cancel()}
        @contextmenu=${(event: Event) => pointer.isBusy && event.preventDefault()}
        @pointerleave=${() => pointer.hover(undefined)}
        @wheel=${this.wheel} @touchmove=${this.touchMove}
        @keydown=${(event: KeyboardEvent) => this.keyDown(event)}
        @focus=${(event: Event) => this.focused((event.target as Element).matches(":focus-visible") ? "keyboard" : "pointer")}
        @blur=${() => this.focused(undefined)}
      >
        ${screen.canvas}
        <div class="spoken" role="row" aria-rowindex=${row + 1}>
          ${keyed(id, html`<div id=${id} role="gridcell" aria-colindex=${col + 1}>${label}</div>`)}
        </div>
      </div>
      <p id="keys" hidden>${readonly ? t.readKeys : t.keys}</p>
      ${this.caption(t)}`;
  }

  private get attended(): Place | undefined {
    const { attended } = this.workspace.interaction;
    return attended && contains(this.picture().grid, attended) ? attended : undefined;
  }

  private get mouseCursor(): string {
    const { editor, interaction, readonly } = this.workspace;
    const { hovered, tool } = interaction;
    if (readonly || tool === "hand") return "moving";
    return hovered && isCamera(cellAt(editor.document.grid, hovered)) ? "on-camera" : "";
  }

  private caption(t: Strings): TemplateResult {
    const { editor, interaction, screen, readonly } = this.workspace;
    const { attended } = this;
    const { cursor } = interaction;
    const { blind } = this.picture();
    const usualHint = readonly ? t.readHint : t.hint;
    const hint = blind === undefined ? usualHint : t.pictured(blind);
    // The button outlasts the pointer's visit, or the pointer could never get to it.
    const canUnlock =
      !readonly &&
      this.visited &&
      lockAt(editor.document, cursor) &&
      samePlace(attended ?? cursor, cursor);
    const subject = attended ?? (canUnlock ? cursor : undefined);
    // The button goes with the lock, and hands the focus back.
    const unlock = () => {
      editor.toggleLock(cursor);
      screen.board?.focus({ preventScroll: true });
    };
    return html`<p class="caption" part="caption">
      <span>${subject ? this.describe(subject, t) : hint}</span>
      ${canUnlock ? html`<button type="button" class="small" @click=${unlock}>${t.unlock}</button>` : nothing}
    </p>`;
  }

  private describe(place: Place, t: Strings): string {
    return describeCell(this.picture(), place, this.raysAt(place), t);
  }

  private raysAt(place: Place): Ray[] {
    const picture = this.picture();
    if (picture.staleSince !== undefined) return [];
    if (this.traced?.picture !== picture || !samePlace(this.traced.place, place)) {
      this.traced = { picture, place, rays: raysAt(picture, place) };
    }
    return this.traced.rays;
  }

  private keyDown(event: KeyboardEvent): void {
    const { pointer } = this;
    if (pointer.isBusy && event.key === "Escape") pointer.cancel();
    else if (pointer.isBusy || !gridKey(event, this.workspace)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  private focused(by: "keyboard" | "pointer" | undefined): void {
    this.visited = true;
    this.workspace.interaction.cursorBy = by;
    if (by && !this.pointer.isBusy) this.pointer.hover(undefined);
    this.workspace.updated();
  }
}
