/** What both entries of the package export. */

export { type ErrorDetails, GamsiError } from "../host/error.ts";
export { parse } from "./grid.ts";
export { place } from "./place.ts";
export { solve, solveSync } from "./solve.ts";
export type * from "./types.ts";
