/** Robots' maps, `.map` files and saved plans. */

import { mismatch } from "../host/error.ts";
import { type Binding, wasmFor, withWasm } from "./engine.ts";
import { copyFloor } from "./floor.ts";
import type { Pixels, RosReading, TraceOptions } from "./trace.ts";
import type { Camera, Floor } from "./types.ts";

/** What the YAML of a ROS map says. */
export interface RosMap {
  /** The picture's path, as it is written. */
  image: string;
  /** The side of a pixel, in metres. */
  resolution: number;
  /** For the option of `trace` that has this name. */
  ros: RosReading;
}

export interface NamedCamera extends Camera {
  name: string;
  /** Whether it stays when the floor is planned again. */
  pinned: boolean;
}

export interface SavedPicture {
  /** A PNG, JPEG or WebP as a `data:` URL in base 64. */
  url: string;
  /** Whether the user has set its width, which is a guess until then. */
  scaled: boolean;
  trace: TraceOptions;
}

/** A user's whole work on a floor. */
export interface SavedPlan {
  name: string;
  floor: Floor;
  /** The side of a cell, in metres. */
  cell: number;
  /** In which lengths are shown. They are always kept in metres. */
  unit: "m" | "ft";
  /** Of the cameras to add, in degrees and metres. */
  lens: { angle: number; range: number };
  /** A share from 0 to 1, a count that includes the pinned cameras, or neither for everything. */
  goal: { share?: number | undefined; count?: number | undefined };
  mount: "wall" | "anywhere";
  cameras: readonly NamedCamera[];
  picture?: SavedPicture | undefined;
}

/** The picture in a PGM file, as RGBA so that a canvas can show it. */
export function readPgm(bytes: Uint8Array): Pixels & { data: Uint8ClampedArray<ArrayBuffer> } {
  if (!ArrayBuffer.isView(bytes)) throw mismatch("bad-input", "the file", "a Uint8Array", bytes);
  const [width, height, tones] = withWasm((wasm) => wasm.readPgm(bytes), wasmFor(bytes.length));
  const data = new Uint8ClampedArray(4 * tones.length).fill(255);
  for (let at = 0; at < tones.length; at++) {
    data[4 * at] = data[4 * at + 1] = data[4 * at + 2] = tones[at] as number;
  }
  return { width, height, data };
}

export function readRosYaml(text: string): RosMap {
  return readText(text, (wasm) => wasm.readRosYaml(text) as RosMap);
}

/** The floor in a Moving AI `.map`. */
export function readMap(text: string): Floor {
  return readText(text, (wasm) => wasm.readMap(text) as Floor);
}

export function readPlan(text: string): SavedPlan {
  const [floor, setup] = readText(text, (wasm) => wasm.readPlan(text));
  return { ...JSON.parse(setup), floor };
}

/** The text of a file. A plan that could not be read again is refused. */
export function writePlan({ floor, ...setup }: SavedPlan): string {
  const { rows, cols, cells } = copyFloor(floor);
  // A name that was cut inside an emoji ends in half a character, which UTF-8 cannot hold.
  const json = JSON.stringify(setup, (key, value) =>
    key === "name" && typeof value === "string"
      ? value.replace(/\p{Surrogate}/gu, "\uFFFD")
      : value,
  );
  return withWasm(
    (wasm) => wasm.writePlan(rows, cols, cells, json),
    wasmFor(cells.length + json.length),
  );
}

function readText<T>(text: string, read: (wasm: Binding) => T): T {
  if (typeof text !== "string") throw mismatch("bad-input", "the file", "a string", text);
  return withWasm(read, wasmFor(text.length));
}
