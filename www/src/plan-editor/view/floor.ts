/** The floor as the board's subject: what it draws, and what pointers and keys do on it. */

import type { Palette } from "../../board/palette.ts";
import { cellOf, nearest, type Place, samePlace } from "../../board/place.ts";
import type { Subject } from "../../board/subject.ts";
import type { Extent, Viewport } from "../../board/viewport.ts";
import { drawBrush, drawCursor, drawRoom, drawRuler, drawSpan } from "../draw/overlay.ts";
import type { Pen } from "../draw/pen.ts";
import { Scene, type Shown } from "../draw/scene.ts";
import { cameraAt, isOnHandle } from "../input/camera-strokes.ts";
import { eraserReach, rulerOf } from "../input/floor-strokes.ts";
import { floorKey } from "../input/keyboard.ts";
import { FILLS, press, strokeFrom } from "../input/tools.ts";
import type { Workspace } from "../input/workspace.ts";
import { centreOf, lengthOf, type Stroke } from "../state/interaction.ts";
import { boundsOf, roomAt } from "../state/survey.ts";
import { describeCamera, describeCell } from "../text/status.ts";

/** In CSS pixels. */
const LARGEST_CELL = 40;

export class FloorView implements Subject {
  private readonly scene = new Scene();

  constructor(private readonly workspace: Workspace) {}

  render() {
    const { editor, interaction, board, words } = this.workspace;
    const { document } = editor;
    const { top, left, bottom, right } = boundsOf(editor.step.document.floor);
    const { place } = board.cursor;
    const isAt = (index: number) => samePlace(document.cameras[index], place);
    const camera = [interaction.selected ?? -1, ...document.cameras.keys()].find(isAt);
    return board.render({
      label: words.t.floor(
        words.size((right - left) * document.cell, (bottom - top) * document.cell),
      ),
      help: words.t.keys,
      spoken:
        camera === undefined
          ? describeCell(document, nearest(document.floor, place), words)
          : describeCamera(document, camera, words),
      readonly: false,
      pointer: this.pointer,
    });
  }

  size(): Extent {
    const { rows, cols } = this.workspace.editor.document.floor;
    return { rows, cols, largestCell: LARGEST_CELL, smooth: true };
  }

  draw(context: CanvasRenderingContext2D, view: Viewport, palette: Palette): void {
    const { editor, interaction, pixels, words } = this.workspace;
    const { document } = editor;
    const { selected } = interaction;
    const pen = { context, view, palette };
    context.fillStyle = palette.floor;
    context.fillRect(0, 0, view.width, view.height);
    const attended = selected ?? this.hoveredCamera;
    this.scene.draw(pen, { document, pixels, words, mode: this.mode, selected, attended });
    this.drawTool(pen);
  }

  updated(): void {
    this.workspace.updated();
  }

  revision(): number {
    return this.workspace.editor.revision;
  }

  hasTool(): boolean {
    return !["move", "trace"].includes(this.workspace.interaction.tool);
  }

  /** Only a camera that was tapped first, so that a swipe to scroll never carries one off. */
  grabs(at: Place): boolean {
    const { selected } = this.workspace.interaction;
    return (
      selected !== undefined &&
      (isOnHandle(this.workspace, at) || cameraAt(this.workspace, at) === selected)
    );
  }

  tap(at: Place): void {
    press(this.workspace, at);
  }

  drag(from: Place): Stroke | undefined {
    const { interaction } = this.workspace;
    const stroke = strokeFrom(this.workspace, from);
    const move = (path: readonly Place[]) => {
      interaction.dropPending();
      stroke?.move(path);
    };
    return stroke && { ...stroke, move };
  }

  hover(at: Place | undefined): void {
    const { interaction } = this.workspace;
    const before = this.pointer;
    interaction.hovered = at;
    if (at) interaction.pending?.move([at]);
    if (this.pointer !== before) this.updated();
  }

  key(key: string, { shiftKey }: KeyboardEvent): boolean {
    return floorKey(this.workspace, key, shiftKey);
  }

  private get mode(): Shown["mode"] {
    const { editor, interaction } = this.workspace;
    const { document, search } = editor.step;
    if (interaction.tool === "trace" && document.picture) return "trace";
    const isUnplanned = search === "replace" && document.cameras.length === 0;
    return interaction.tool === "scale" || isUnplanned ? "floor" : "plan";
  }

  private get hoveredCamera(): number | undefined {
    const { tool, hovered } = this.workspace.interaction;
    return tool === "move" && hovered ? cameraAt(this.workspace, hovered) : undefined;
  }

  private get pointer(): string {
    const { hovered } = this.workspace.interaction;
    if (this.hasTool()) return "crosshair";
    const isOnCamera =
      this.hoveredCamera !== undefined || (hovered && isOnHandle(this.workspace, hovered));
    return isOnCamera ? "grab" : "default";
  }

  private drawTool(pen: Pen): void {
    const { editor, interaction, board, words } = this.workspace;
    const { document } = editor;
    const { tool, span } = interaction;
    const { attended, by, place } = board.cursor;
    const at = interaction.hovered ?? (by === "keyboard" && attended && centreOf(attended));
    if (at && tool === "eraser") drawBrush(pen, at, eraserReach(pen.view));
    if (at && tool in FILLS && !editor.isDrafting)
      drawRoom(pen, document.floor, roomAt(document, cellOf(at)));
    if (tool === "scale") {
      const ruler = rulerOf(this.workspace);
      const isGuess = document.picture?.scaled === false;
      drawRuler(
        pen,
        ruler,
        isGuess ? `? ${document.unit}` : words.length(lengthOf(ruler) * document.cell, 2),
      );
    }
    if (span) drawSpan(pen, span, span.size);
    if (by === "keyboard" && !samePlace(document.cameras[interaction.selected ?? -1], place))
      drawCursor(pen, place);
  }
}
