/** What cameras see as they are aimed, at once. */

import { packCameras } from "./cameras.ts";
import { wasmFor, withWasm } from "./engine.ts";
import { copyFloor } from "./floor.ts";
import type { Camera, FloorInput, Recount } from "./types.ts";

/** Counts the wanted and the blind cells, and the cameras that see each cell. */
export function recount(floor: FloorInput, cameras: readonly Camera[]): Recount {
  const { rows, cols, cells } = copyFloor(floor);
  const packed = packCameras(cameras, "needed");
  return withWasm(
    (wasm) => wasm.recount(rows, cols, cells, packed) as Recount,
    wasmFor(cells.length),
  );
}

/** The cells that one camera sees, wanted or not, each as `row * cols + col`, in rising order. */
export function seenBy(floor: FloorInput, camera: Camera): Uint32Array {
  const { rows, cols, cells } = copyFloor(floor);
  const packed = packCameras([camera], "needed");
  return withWasm((wasm) => wasm.seenBy(rows, cols, cells, packed), wasmFor(cells.length));
}
