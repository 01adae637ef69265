/** From a picture of a floor to its cells. */

import { mismatch } from "../host/error.ts";
import { checkOptions, type Rules } from "../host/options.ts";
import { wasmFor, withWasm } from "./engine.ts";
import type { Floor } from "./types.ts";

/** A picture. An `ImageData` is one. */
export interface Pixels {
  width: number;
  height: number;
  /** Row after row. A pixel is RGBA, RGB, grey and alpha, or grey, as the length tells. */
  data: Uint8Array | Uint8ClampedArray;
}

/** Says which pixels of a robot's map are occupied, free and unknown. `readRosYaml` gives one. */
export interface RosReading {
  mode: "trinary" | "scale" | "raw";
  negate: boolean;
  occupied: number;
  free: number;
}

/** What is left out is chosen to suit the picture. */
export interface TraceOptions {
  /** Of the whole picture, in metres. */
  width: number;
  /** The side of a cell, in metres. */
  cell?: number | undefined;
  /** How much darker than the paper a wall is at least, from 0 to 1. */
  darkness?: number | undefined;
  /** How thick a wall is at least, in metres. */
  thickness?: number | undefined;
  ros?: RosReading | undefined;
}

/** A floor that starts at the picture's top left corner, and the settings that gave it. */
export interface Traced extends Floor {
  cell: number;
  darkness: number;
  thickness: number;
}

const METRES: Rules[string] = ["a number of metres", Number.isFinite];
const RULES: Rules = {
  width: METRES,
  cell: METRES,
  darkness: ["a number from 0 to 1", Number.isFinite],
  thickness: METRES,
  ros: ["an object", (value) => typeof value === "object"],
};

/** Finds the walls and the outside in a picture of a floor. */
export function trace(pixels: Pixels, options: TraceOptions): Traced {
  const { width, height, data } = pixels ?? {};
  const isSide = (side: number) => side === side >>> 0;
  if (
    !isSide(width) ||
    !isSide(height) ||
    !ArrayBuffer.isView(data) ||
    data.BYTES_PER_ELEMENT !== 1
  ) {
    throw mismatch(
      "bad-pixels",
      "the picture",
      "{ width, height, data } with bytes as data",
      pixels,
    );
  }
  checkOptions(options, RULES);
  if (options.width === undefined) {
    throw mismatch("bad-option", "width", METRES[0], undefined, { option: "width" });
  }
  const bytes = new Uint8Array(data.buffer, data.byteOffset, data.length);
  const { floor, ...settings } = withWasm(
    (wasm) => wasm.trace(width, height, bytes, JSON.stringify(options)),
    wasmFor(width * height),
  ) as Omit<Traced, keyof Floor> & { floor: Floor };
  return { ...floor, ...settings };
}

/** The side of a cell that suits an empty room of this size. All are in metres. */
export function defaultCell(width: number, height: number): number {
  return withWasm((wasm) => wasm.defaultCell(width, height));
}
