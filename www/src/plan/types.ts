/** The types of `gamsi/plan`. */

import type { SearchOptions } from "../host/search.ts";

/** The kinds of cell, by the numbers that a floor holds. */
export const Cell = Object.freeze({
  /** Wanted. */
  Watch: 0,
  /** Blocks sight. */
  Wall: 1,
  /** Neither wanted nor in the way: the outside, a window, a private room. */
  Skip: 2,
  /** Wanted before any Watch cell: a door, a till. */
  Must: 3,
});
export type Cell = (typeof Cell)[keyof typeof Cell];

export interface Floor {
  rows: number;
  cols: number;
  /** A `Cell` for each, in reading order. */
  cells: Uint8Array;
}

/** A floor, its rows, or the text of a Moving AI `.map`. */
export type FloorInput = Floor | readonly (readonly number[])[] | string;

export interface Lens {
  /** In whole degrees, from 1 to 360. */
  angle: number;
  /** In whole cells, from 1 to 256. */
  range: number;
}

export interface Camera extends Lens {
  row: number;
  col: number;
  /** In whole degrees clockwise from up. */
  heading: number;
}

/** A camera that is already mounted. With a heading it stays as aimed, and without one it is aimed. */
export interface GivenCamera extends Lens {
  row: number;
  col: number;
  heading?: number | undefined;
}

/** Where new cameras may stand: on wanted cells beside a wall, on any, or on those that are marked. */
export type Mount = "wall" | "anywhere" | Uint8Array;

/** The cameras to add. With no `count` and no `share`, the fewest that see all that is in reach. */
export interface Add extends Lens {
  /** At most this many, to leave the fewest blind cells. */
  count?: number | undefined;
  /** The fewest that see this share of the wanted cells, from 0 to 1. */
  share?: number | undefined;
  /** `"wall"` by default. */
  mount?: Mount | undefined;
}

export interface PlanOptions extends SearchOptions<Plan> {
  cameras?: readonly GivenCamera[] | undefined;
  /** Without it, the cameras are only aimed. */
  add?: Add | undefined;
}

export interface Plan {
  /** The given ones in their order, then the added. */
  cameras: Camera[];
  /** In reading order. */
  added: Camera[];
  /** The wanted cells that `cameras` do not see. */
  blind: number;
  /** The wanted cells that no allowed camera could see. */
  outOfReach: number;
  /** No plan has fewer added cameras or, with a count or with nothing to add, fewer blind cells. */
  lowerBound: number;
  /** Whether it is proved that no plan does better. */
  optimal: boolean;
  /** How many cameras see each cell, wanted or not, up to 255. */
  coverage: Uint8Array;
}

export interface Recount {
  /** The Watch and Must cells. */
  wanted: number;
  /** Those that no camera sees. */
  blind: number;
  /** The Must cells among those. */
  blindMust: number;
  /** How many cameras see each cell, wanted or not, up to 255. */
  coverage: Uint8Array;
}

export interface CurveOptions extends SearchOptions<Curve> {
  cameras?: readonly GivenCamera[] | undefined;
  add: Omit<Add, "count" | "share">;
}

export type CurvePoint = Pick<Plan, "cameras" | "added" | "blind">;

export interface Curve {
  wanted: number;
  outOfReach: number;
  /** From no added camera to a full cover. Each has more cameras than the last. */
  points: CurvePoint[];
}
