/** Every picture of a cell, as SVG paths in a square of 24. The canvas, icons and exports share them. */

import type { Colour } from "../../board/palette.ts";
import { FLOOR, WALL } from "../state/document.ts";
import {
  cellOf,
  directionsOf,
  EAST,
  GIVEN_UP,
  NORTH,
  OUT_OF_REACH,
  SOUTH,
  UNSOLVED,
  WEST,
} from "./looks.ts";

export const UNIT = 24;

/** Filled, or stroked with round ends if it has a width. */
export interface Shape {
  readonly path: string;
  readonly colour: Colour;
  readonly width?: number;
  readonly opacity?: number;
  /** Left out of small cells, where it would only blur. */
  readonly fine?: true;
}

const ground = (colour: Colour): Shape => ({ path: "M0 0h24v24H0z", colour });
const STRIPES = "M0 6l6-6M0 18L18 0M6 24L24 6M18 24l6-6";
const DOTS = "M7.5 7.5h.1m12 0h.1m0 12h.1m-12 0h.1";
const CROSS = "M9 9l6 6m0-6l-6 6";
const circle = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

const POINTERS: [number, string][] = [
  [NORTH, "M12 1.6l2.9 3.4H9.1z"],
  [EAST, "M22.4 12L19 14.9V9.1z"],
  [SOUTH, "M12 22.4l2.9-3.4H9.1z"],
  [WEST, "M1.6 12L5 14.9V9.1z"],
];

/** Drawn, not set in a font, so that an exported picture looks the same everywhere. */
const DIGITS = [
  "M10.5 10.2l1.9-1.2v6",
  "M10.1 10.6a1.9 1.9 0 0 1 3.7.5c0 1.3-2 2.3-3.7 3.9H14",
  "M10.3 9h3.4l-2 2.4a1.85 1.85 0 1 1-1.6 2.8",
  "M13 15V9l-3.4 4.2h4.6",
  "M13.6 9h-2.9l-.3 2.7c3.9-1.3 4.7 3.4 1.5 3.4q-1.2 0-1.7-.8",
];

export function cameraShapes(type: number, facing: number, colour: Colour = "camera"): Shape[] {
  const pointers = POINTERS.map(([bit, path]) => (facing & bit ? path : "")).join("");
  return [
    { path: pointers, colour },
    { path: pointers, colour, width: 1 },
    { path: circle(12, 12, 5.8), colour },
    { path: DIGITS[type - 1] ?? "", colour: "surface", width: 1.25, fine: true },
  ];
}

/** Each kind of blind cell has a pattern as well as a colour. The first shape is the ground. */
export function shapesOf(look: number): Shape[] {
  const cell = cellOf(look);
  const directions = directionsOf(look);
  if (cell === WALL) return [ground("wall")];
  if (cell !== FLOOR) return [ground("seen"), ...cameraShapes(cell, directions)];
  if (look === UNSOLVED) return [ground("floor")];
  if (look === GIVEN_UP) return [ground("blind"), { path: STRIPES, colour: "stripe", width: 1.2 }];
  if (look === OUT_OF_REACH)
    return [ground("unreached"), { path: CROSS, colour: "cross", width: 1.2 }];
  const across = directions & (EAST | WEST) ? "M0 11.25h24v1.5H0z" : "";
  const along = directions & (NORTH | SOUTH) ? "M11.25 0h1.5v24h-1.5z" : "";
  return [ground("seen"), { path: across + along, colour: "beam", fine: true }];
}

/** A cell that is too small for its shapes shows its share of a pattern that spans many cells. */
export function speckOf(look: number): Shape[] {
  const cell = cellOf(look);
  if (cell !== FLOOR) return [ground(cell === WALL ? "wall" : "camera")];
  if (look === GIVEN_UP)
    return [ground("stripe"), { path: STRIPES, colour: "ink", width: 2, opacity: 0.4 }];
  if (look === OUT_OF_REACH)
    return [
      ground("unreached"),
      { ...ground("cross"), opacity: 0.3 },
      { path: DOTS, colour: "cross", width: 3.5 },
    ];
  return [ground(look === UNSOLVED ? "floor" : "seen")];
}

export const LOCK_BADGE: Shape[] = [
  { path: circle(19.5, 4.5, 3.9), colour: "ink" },
  { path: "M17.7 4.1h3.6v2.6h-3.6z", colour: "surface" },
  { path: "M18.4 4.2v-.8a1.1 1.1 0 0 1 2.2 0v.8", colour: "surface", width: 0.7 },
];

export const GHOST_BADGE: Shape[] = [
  { path: circle(19.5, 4.5, 3.9), colour: "highlight" },
  { path: "M17.5 4.5h4m-2-2v4", colour: "surface", width: 1.1 },
];
