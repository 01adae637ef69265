/** Edits that trace the picture again. Corrections and pinned cameras stay where they were on it. */

import { nearest } from "../../board/place.ts";
import {
  type Floor,
  type Pixels,
  type SavedPlan,
  type TraceOptions,
  trace,
} from "../../plan/index.ts";
import { correctLike } from "../binding.ts";
import { lastOf } from "../memo.ts";
import { type Edit, rangeInCells, withFloor } from "./document.ts";

export const traceOf = lastOf(trace);

/** The trace that a floor came from, which is usually the last one made. */
function tracedAs(pixels: Pixels, options: TraceOptions, cell: number): Floor {
  const last = traceOf(pixels, options);
  return last.cell === cell ? last : trace(pixels, { ...options, cell });
}

interface Corrections {
  readonly traced: Floor;
  readonly corrected: Floor;
  /** The share of the picture's width that a cell of theirs takes. */
  readonly side: number;
}

/**
 * What each retraced floor took its corrections from. Going back to that keeps them from blurring
 * with each new scale, and from vanishing when one trace on the way happens to agree with them.
 */
const origins = new WeakMap<Floor, Corrections>();

export const retracing =
  (pixels: Pixels, change: Partial<TraceOptions>, scaled?: true): Edit =>
  (document) => {
    const { picture } = document;
    if (!picture) return document;
    const side = document.cell / picture.trace.width;
    const origin = origins.get(document.floor) ?? {
      traced: tracedAs(pixels, picture.trace, document.cell),
      corrected: document.floor,
      side,
    };
    const options = { ...picture.trace, cell: document.cell, ...change };
    const { rows, cols, cells, cell } = traceOf(pixels, options);
    const newSide = cell / options.width;
    const floor = correctLike(
      { rows, cols, cells },
      origin.traced,
      origin.corrected,
      origin.side / newSide,
    );
    origins.set(document.floor, origin).set(floor, origin);

    const moved = (place: number) => Math.floor(((place + 0.5) * side) / newSide);
    const cameras = rescaled(document, cell).map((camera) => ({
      ...camera,
      ...nearest(floor, { row: moved(camera.row), col: moved(camera.col) }),
    }));
    const retraced = { ...picture, trace: options, scaled: scaled ?? picture.scaled };
    return withFloor({ ...document, cell, picture: retraced }, floor, cameras);
  };

/** Makes every length `factor` times what it was. With no picture, the cells stay as they are. */
export const scaling =
  (pixels: Pixels | undefined, factor: number): Edit =>
  (document) => {
    if (pixels && document.picture) {
      const width = document.picture.trace.width * factor;
      return retracing(pixels, { width, cell: undefined }, true)(document);
    }
    const cell = document.cell * factor;
    return { ...document, cell, cameras: rescaled(document, cell) };
  };

/** A lens sees as many metres as before. */
const rescaled = (document: SavedPlan, cell: number) =>
  document.cameras.map((camera) => ({
    ...camera,
    range: rangeInCells(camera.range * document.cell, cell),
  }));
