/** Fills an image with the visible cells. The cost follows the image's size, not the grid's. */

import type { Viewport } from "../../board/viewport.ts";
import { UNSOLVED } from "./looks.ts";
import { PATTERN, type Tiles } from "./tiles.ts";

/** The pixels that the grid covers. */
interface Area {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

export function rasterize(image: ImageData, looks: Uint8Array, view: Viewport, tiles: Tiles): void {
  const pixels = new Uint32Array(image.data.buffer).fill(0);
  const area = {
    left: Math.max(0, view.x),
    right: Math.min(view.width, view.x + Math.ceil(view.cols * view.side)),
    top: Math.max(0, view.y),
    bottom: Math.min(view.height, view.y + Math.ceil(view.rows * view.side)),
  };
  if (area.left >= area.right) return;
  (tiles.side > PATTERN ? copyTiles : sampleSpecks)(pixels, looks, view, tiles, area);
}

function copyTiles(
  pixels: Uint32Array,
  looks: Uint8Array,
  view: Viewport,
  tiles: Tiles,
  { left, right, top, bottom }: Area,
): void {
  const { side, width } = view;
  for (let row = Math.floor((top - view.y) / side); view.y + row * side < bottom; row++) {
    const y0 = view.y + row * side;
    const yEnd = Math.min(y0 + side, bottom);
    for (let col = Math.floor((left - view.x) / side); view.x + col * side < right; col++) {
      const tile = tiles.get(looks[row * view.cols + col] as number);
      const x0 = view.x + col * side;
      const xStart = Math.max(x0, left);
      const length = Math.min(x0 + side, right) - xStart;
      for (let y = Math.max(y0, top); y < yEnd; y++) {
        const from = (y - y0) * side + xStart - x0;
        const to = y * width + xStart;
        for (let n = 0; n < length; n++) pixels[to + n] = tile[from + n] as number;
      }
    }
  }
}

/** Each pixel is the mean of four samples, so that walls thinner than a pixel still show. */
function sampleSpecks(
  pixels: Uint32Array,
  looks: Uint8Array,
  view: Viewport,
  tiles: Tiles,
  { left, right, top, bottom }: Area,
): void {
  const { side, width, rows, cols } = view;
  // By pixel of the pattern, then by look: a quarter of each channel, so that four add up safely.
  const quarters = Int32Array.from(
    { length: (PATTERN * PATTERN) << 8 },
    (_, n) => ((tiles.get(Math.min(n & 255, UNSOLVED))[n >> 8] as number) >>> 2) & 0x3f3f3f,
  );
  const sample = (pixel: number, count: number) => Math.min(Math.floor(pixel / side), count - 1);
  const columns = Int32Array.from({ length: 2 * (right - left) }, (_, n) =>
    sample(left - view.x + n / 2 + 0.25, cols),
  );
  for (let y = top; y < bottom; y++) {
    const upper = sample(y - view.y + 0.25, rows) * cols;
    const lower = sample(y - view.y + 0.75, rows) * cols;
    const start = y * width + left;
    const patternRow = ((y - view.y) % PATTERN) * PATTERN;
    for (let n = 0; n < right - left; n++) {
      const first = columns[2 * n] as number;
      const second = columns[2 * n + 1] as number;
      const shade = (patternRow + ((left - view.x + n) & (PATTERN - 1))) << 8;
      pixels[start + n] =
        0xff000000 |
        ((quarters[shade + (looks[upper + first] as number)] as number) +
          (quarters[shade + (looks[upper + second] as number)] as number) +
          (quarters[shade + (looks[lower + first] as number)] as number) +
          (quarters[shade + (looks[lower + second] as number)] as number));
    }
  }
}
