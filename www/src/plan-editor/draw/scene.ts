/** A plan from its lowest layer to its highest, on the screen or on paper. */

import type { SavedPlan } from "../../plan/index.ts";
import type { Words } from "../text/words.ts";
import { drawCameras } from "./cameras.ts";
import { drawBlind, drawCones, labelBlindAreas, outlineCone } from "./coverage.ts";
import { floorLayer } from "./floor.ts";
import type { Pen } from "./pen.ts";

export interface Shown {
  readonly document: SavedPlan;
  readonly pixels: ImageData | undefined;
  readonly words: Words;
  /** The cameras would only be in the way of measuring or tracing, or they are not planned yet. */
  readonly mode: "plan" | "floor" | "trace";
  readonly selected?: number | undefined;
  /** The camera whose cone is outlined. */
  readonly attended?: number | undefined;
}

export class Scene {
  private readonly floorLayer = floorLayer();

  draw(pen: Pen, { document, pixels, words, mode, selected, attended }: Shown): void {
    const { context, view, palette } = pen;
    const { floor, cell, picture } = document;
    const area = [view.x, view.y, floor.cols * view.side, floor.rows * view.side] as const;
    context.fillStyle = mode === "floor" ? palette.surface : palette.seen;
    context.fillRect(...area);
    if (mode === "plan") {
      drawCones(pen, document);
      drawBlind(pen, document);
    }
    const pictureCols = (picture?.trace.width ?? 0) / cell;
    context.drawImage(
      this.floorLayer(floor, pixels, pictureCols, mode === "trace", view, palette),
      0,
      0,
    );
    if (mode !== "plan") return;
    if (attended !== undefined) outlineCone(pen, document, attended);
    labelBlindAreas(pen, document, words);
    drawCameras(pen, document.cameras, selected);
  }
}
