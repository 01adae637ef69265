/** The grid on a board, and the caption under it. */

import { html, nothing, type TemplateResult } from "lit";
import { Board } from "../../board/board.ts";
import type { Palette } from "../../board/palette.ts";
import { cellOf, contains, nearest, type Place, samePlace } from "../../board/place.ts";
import type { Subject } from "../../board/subject.ts";
import { isFitted, type Viewport } from "../../board/viewport.ts";
import { raysAt } from "../binding.ts";
import type { Ray } from "../draw/overlay.ts";
import { Painter } from "../draw/painter.ts";
import { editKey } from "../input/keyboard.ts";
import { drag, tap, toolOf } from "../input/pointer.ts";
import type { Workspace } from "../input/workspace.ts";
import { cellAt, isCamera, lockAt } from "../state/document.ts";
import type { Picture } from "../state/picture.ts";
import { describeCell } from "../text/describe.ts";
import type { Strings } from "../text/strings.ts";

export class GridView implements Subject {
  readonly board: Board = new Board(this);
  private readonly painter = new Painter(() => this.board.screen.invalidate());
  private visited = false;
  private traced: { picture: Picture; place: Place; rays: Ray[] } | undefined;

  constructor(private readonly workspace: Workspace) {}

  size() {
    const { rows, cols } = this.workspace.editor.document.grid;
    return { rows, cols };
  }

  draw(context: CanvasRenderingContext2D, view: Viewport, palette: Palette): void {
    const { place, by, hovered } = this.board.cursor;
    const { attended } = this;
    this.painter.draw(context, view, palette, this.workspace.picture, {
      rays: attended ? this.raysAt(attended) : [],
      hovered: hovered || by === "pointer" ? attended : undefined,
      cursor: by === "keyboard" ? place : undefined,
    });
  }

  updated(): void {
    this.workspace.updated();
  }

  /** A refusal counts, since its message moves the board. */
  revision(): unknown {
    return this.workspace.refusal ?? this.workspace.editor.history.present;
  }

  hasTool(): boolean {
    return this.workspace.interaction.toolPicked && toolOf(this.workspace) !== "hand";
  }

  tap(at: Place): void {
    tap(this.workspace, cellOf(at));
  }

  drag(from: Place) {
    return drag(this.workspace, cellOf(from));
  }

  key(key: string, { shiftKey }: KeyboardEvent): boolean {
    return editKey(this.workspace, key, shiftKey);
  }

  disconnect(): void {
    this.board.disconnect();
    this.painter.release();
  }

  render(t: Strings): TemplateResult {
    const { readonly, panel } = this.workspace;
    const keys = readonly ? t.readKeys : t.keys;
    const { cursor } = this.board;
    const size = this.size();
    const place = nearest(size, cursor.place);
    this.visited ||= cursor.by !== undefined;
    const board = this.board.render({
      label: t.grid(size.rows, size.cols),
      help: panel?.aim ? t.aimKeys : keys,
      spoken: cursor.by ? this.describe(place, t) : t.place(place.row + 1, place.col + 1),
      readonly,
      pointer: this.pointer,
    });
    return html`<div class="picture">${board}${this.caption(t)}</div>`;
  }

  private get attended(): Place | undefined {
    const { attended } = this.board.cursor;
    return attended && contains(this.size(), attended) ? attended : undefined;
  }

  private get pointer(): string {
    const { workspace, board } = this;
    const { hovered } = board.cursor;
    const tool = toolOf(workspace);
    const onCamera = hovered && isCamera(cellAt(workspace.picture.grid, hovered));
    if (onCamera && (workspace.panel?.aim || !workspace.readonly)) return "pointer";
    if (tool !== "hand") return "crosshair";
    return isFitted(board.screen.view) ? "default" : "grab";
  }

  private caption(t: Strings): TemplateResult {
    const { editor, readonly } = this.workspace;
    const { attended } = this;
    const { place } = this.board.cursor;
    // The button outlasts the pointer's visit, or the pointer could never get to it.
    const canUnlock =
      !readonly &&
      this.visited &&
      lockAt(editor.document, place) &&
      samePlace(attended ?? place, place);
    const subject = attended ?? (canUnlock ? place : undefined);
    // The button goes with the lock, and hands the focus back.
    const unlock = () => {
      editor.toggleLock(place);
      this.board.focus();
    };
    return html`<p class="caption" part="caption">
      <span>${subject ? this.describe(subject, t) : this.hint(t)}</span>
      ${canUnlock ? html`<button type="button" class="small" @click=${unlock}>${t.unlock}</button>` : nothing}
    </p>`;
  }

  private hint(t: Strings): string {
    const { panel, picture, readonly } = this.workspace;
    if (panel?.aim) return t.aimHint;
    if (picture.blind !== undefined) return t.pictured(picture.blind);
    return readonly ? t.readHint : t.hint;
  }

  private describe(place: Place, t: Strings): string {
    return describeCell(this.workspace.picture, place, this.raysAt(place), t);
  }

  private raysAt(place: Place): Ray[] {
    const { picture } = this.workspace;
    if (picture.staleSince !== undefined) return [];
    if (this.traced?.picture !== picture || !samePlace(this.traced.place, place)) {
      this.traced = { picture, place, rays: raysAt(picture, place) };
    }
    return this.traced.rays;
  }
}
