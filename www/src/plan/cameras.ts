/** Cameras cross the binding as five numbers each. Rust checks their limits. */

import { mismatch } from "../host/error.ts";
import type { Camera, GivenCamera } from "./types.ts";

const FIELDS = ["row", "col", "heading", "angle", "range"] as const;
/** In place of the heading of a camera that is to be aimed. */
const UNAIMED = 2 ** 16 - 1;

/** Whether a value crosses unchanged as a field of a camera or a lens. */
export function isField(value: unknown): value is number {
  return Number.isInteger(value) && Number(value) >= 0 && Number(value) < UNAIMED;
}

export function packCameras(cameras: readonly GivenCamera[], headings: "needed" | "optional") {
  if (!Array.isArray(cameras)) throw mismatch("bad-input", "the cameras", "an array", cameras);
  const packed = new Uint16Array(FIELDS.length * cameras.length);
  let at = 0;
  for (const [index, camera] of cameras.entries()) {
    if (typeof camera !== "object" || camera === null) {
      const expected = `{ ${FIELDS.join(", ")} }`;
      throw mismatch("bad-camera", `cameras[${index}]`, expected, camera, { index });
    }
    for (const field of FIELDS) {
      const value = camera[field];
      const unaimed = value === undefined && field === "heading" && headings === "optional";
      if (!unaimed && !isField(value)) {
        const what = `cameras[${index}].${field}`;
        throw mismatch("bad-camera", what, "a whole number within its limits", value, {
          index,
          field,
        });
      }
      packed[at++] = value ?? UNAIMED;
    }
  }
  return packed;
}

export function unpackCameras(packed: Uint16Array): Camera[] {
  return Array.from({ length: packed.length / FIELDS.length }, (_, index) => {
    const [row = 0, col = 0, heading = 0, angle = 0, range = 0] = packed.subarray(
      FIELDS.length * index,
    );
    return { row, col, heading, angle, range };
  });
}
