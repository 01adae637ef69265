/** `gamsi/plan`: cameras that see a cone, on real floors. */

export { type ErrorDetails, GamsiError } from "../host/error.ts";
export * from "./files.ts";
export { curve, plan } from "./plan.ts";
export { recount, seenBy } from "./recount.ts";
export * from "./trace.ts";
export * from "./types.ts";
