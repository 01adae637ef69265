/** `gamsi/plan`: cameras that see a cone, on real floors. */

export { type ErrorDetails, GamsiError } from "../host/error.ts";
export { recount, seenBy } from "./recount.ts";
export * from "./types.ts";
