/** Cells in reading order: 0 is floor, 6 is a wall, and 1 to 5 are cameras. */
export interface Grid {
  rows: number;
  cols: number;
  cells: Uint8Array;
}

/** The text of one grid, its rows as arrays, or a {@link Grid}. */
export type GridInput = string | readonly (readonly number[])[] | Grid;

/** 1 looks one way, 2 two opposite ways, 3 two ways at a right angle, 4 three ways, 5 all four. */
export type CameraType = 1 | 2 | 3 | 4 | 5;

/** The directions in which a camera looks. North is toward row 0. */
export type Facing =
  | ("N" | "E" | "S" | "W")
  | ("NS" | "EW")
  | ("NE" | "ES" | "SW" | "NW")
  | ("NES" | "ESW" | "NSW" | "NEW")
  | "NESW";

/** A camera that stays as it is aimed. Rows and columns count from 0. */
export interface Lock {
  row: number;
  col: number;
  facing: Facing;
}

/** An aimed camera. It can be passed back as a {@link Lock}. */
export interface Camera extends Lock {
  type: CameraType;
}

/** Facings, what they leave blind, and how few cells any facings could leave. */
export interface Solution {
  /** The floor cells that `cameras` leave unseen. */
  blind: number;
  /** No facings leave fewer blind cells. */
  lowerBound: number;
  /** Whether the answer is proved, so that it equals `lowerBound`. */
  optimal: boolean;
  rows: number;
  cols: number;
  /** Every camera, in reading order. On large grids the list is made on first use. */
  cameras: Camera[];
  /** For each floor cell, how many cameras see it, up to 255. Other cells hold 0. */
  coverage: Uint8Array;
}

/** The options of `solveSync`. */
export interface SolveSyncOptions {
  /** Cameras that stay as they are aimed. */
  locks?: readonly Lock[] | undefined;
  /** When to settle for the best answer so far. */
  timeLimitMs?: number | undefined;
}

/** The options of `solve`. */
export interface SolveOptions<Result = Solution> extends SolveSyncOptions {
  /** Aborting it ends the search, and rejects with the signal's reason. */
  signal?: AbortSignal | null | undefined;
  /** Gets the best answer so far whenever it or its bound has improved. */
  onProgress?: ((best: Result) => void) | undefined;
}

/** A solution of the grid with new cameras in it. */
export interface Placement extends Solution {
  /** The new cameras, in reading order. They are also among `cameras`. */
  added: Camera[];
  /** Given a `count`, no placement leaves fewer blind cells. With none, no fewer cameras will do. */
  lowerBound: number;
  /** Whether `lowerBound` is reached: by `blind` given a `count`, and otherwise by `added.length`. */
  optimal: boolean;
}

/** The options of `place`. */
export interface PlaceOptions extends SolveOptions<Placement> {
  /** The type of the new cameras. */
  type: CameraType;
  /** The most cameras to add. Without it, as many are added as leave no blind cell. */
  count?: number | undefined;
  /** When to settle for the best answer so far. The default is 2000. */
  timeLimitMs?: number | undefined;
}
