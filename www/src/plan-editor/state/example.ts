/** The floor that a first visit shows: a corner shop. Its lengths are cells of 20 cm. */

import { Cell, type SavedPlan } from "../../plan/index.ts";
import { documentOf, USUAL } from "./document.ts";

type Box = readonly [x: number, y: number, width: number, height: number];

const [COLS, ROWS, CELL] = [102, 70, 0.2];
const PIXELS_A_CELL = 14;

const INSIDE: Box[] = [
  [3, 3, 96, 46],
  [3, 49, 68, 18],
];
// biome-ignore format: a group to a line
const WALLS: Box[] = [
  // The outer walls, with gaps for the windows and the two doors.
  [3, 3, 96, 1], [3, 3, 1, 64], [98, 3, 1, 10], [98, 18, 1, 31], [70, 48, 29, 1], [70, 48, 1, 19],
  [3, 66, 5, 1], [26, 66, 4, 1], [39, 66, 4, 1], [66, 66, 5, 1],
  // The stockroom, the office and the toilet.
  [70, 3, 1, 15], [70, 23, 1, 26], [70, 28, 4, 1], [78, 28, 13, 1], [95, 28, 4, 1], [87, 28, 1, 21],
  // Shelves that are too tall to see over.
  [13, 13, 4, 26], [26, 13, 4, 26], [39, 13, 4, 26], [80, 11, 11, 3],
];
// biome-ignore format: as above
const MARKS: [Cell, Box][] = [
  [Cell.Must, [30, 59, 9, 7]], [Cell.Must, [56, 50, 11, 9]], [Cell.Skip, [88, 28, 10, 20]],
];

const rectangle = ([x, y, width, height]: Box) => `M${x} ${y}h${width}v${height}h${-width}z`;
const circle = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0 ${-2 * r} 0`;
const row = (count: number, at: (n: number) => string) =>
  Array.from({ length: count }, (_, n) => at(n)).join("");

/** What is drawn in thin lines: windows, doors and furniture. */
const FITTINGS = [
  "M8 66.15h18m0 .7H8M43 66.15h23m0 .7H43",
  "M30 66.5v-4.5a4.5 4.5 0 0 1 4.5 4.5a4.5 4.5 0 0 1 4.5-4.5v4.5",
  "M71 23h5a5 5 0 0 0-5-5M98 13h-5a5 5 0 0 0 5 5M74 29v4a4 4 0 0 0 4-4M95 29v4a4 4 0 0 1-4-4",
  row(8, (n) => rectangle([8 + 7 * n, 4.4, 7, 3.2])),
  "M57 51h9v3h-6v4h-3z",
  rectangle([61.5, 51.6, 2.4, 1.6]),
  circle(63, 56.4, 1.1),
  row(2, (n) => rectangle([52, 15 + 13 * n, 9, 9]) + rectangle([53, 16 + 13 * n, 7, 7])),
  row(
    2,
    (n) =>
      circle(11 + 10 * n, 58, 2) + circle(7.8 + 10 * n, 58, 0.9) + circle(14.2 + 10 * n, 58, 0.9),
  ),
  row(3, (n) => `${rectangle([78 + 5 * n, 22.5, 4, 4.5])}l4 4.5m0-4.5l-4 4.5`),
  rectangle([74, 43, 9, 4]),
  circle(78.5, 41, 1.3),
  `${rectangle([91.2, 46, 3.6, 1.5])}M91.7 46v-1.6a1.3 1.6 0 0 1 2.6 0V46`,
  rectangle([88.4, 36, 2.4, 3.4]),
].join("");

function picture(): string {
  const canvas = document.createElement("canvas");
  canvas.width = COLS * PIXELS_A_CELL;
  canvas.height = ROWS * PIXELS_A_CELL;
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.scale(PIXELS_A_CELL, PIXELS_A_CELL);
  context.fillStyle = "#fff";
  context.fillRect(0, 0, COLS, ROWS);
  context.fillStyle = "#000";
  for (const box of WALLS) context.fillRect(...box);
  context.lineWidth = 0.14;
  context.stroke(new Path2D(FITTINGS));
  return canvas.toDataURL();
}

let drawn: string | undefined;

export function example(): SavedPlan {
  const cells = new Uint8Array(ROWS * COLS).fill(Cell.Skip);
  const fill = (kind: Cell, [x, y, width, height]: Box) => {
    for (let at = y * COLS + x; at < (y + height) * COLS; at += COLS)
      cells.fill(kind, at, at + width);
  };
  for (const box of INSIDE) fill(Cell.Watch, box);
  fill(Cell.Skip, [3, 66, 68, 1]);
  fill(Cell.Skip, [98, 3, 1, 46]);
  for (const [kind, box] of MARKS) fill(kind, box);
  for (const box of WALLS) fill(Cell.Wall, box);
  drawn ??= picture();
  return {
    ...documentOf("", { rows: ROWS, cols: COLS, cells }, CELL, USUAL),
    picture: { url: drawn, scaled: true, trace: { width: COLS * CELL, cell: CELL } },
  };
}
