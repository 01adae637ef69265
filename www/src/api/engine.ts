/** Owns the WebAssembly instance, and replaces it when it has trapped or grown large. */

import { type Binding, instantiate } from "../../generated/instantiate.js";
import { GamsiError, type Refusal } from "./error.ts";

export type { Binding };

/** An instance's memory never shrinks, so past this size the instance is let go. */
const KEPT_BYTES = 16 * 2 ** 20;

let compile: () => WebAssembly.Module;
let compiled: WebAssembly.Module | undefined;
let kept: Binding | undefined;
/** A large instance serves further calls only until the garbage collector takes it. */
let large: WeakRef<Binding> | undefined;

/** Says where the module comes from. Each entry of the package does so before any call. */
export function useModule(source: () => WebAssembly.Module): void {
  compile = source;
  compiled = undefined;
}

function load(): Binding {
  try {
    compiled ??= compile();
    kept = instantiate(compiled);
    return kept;
  } catch (cause) {
    throw loadFailure(cause);
  }
}

function loadFailure(cause: unknown): GamsiError {
  const reason = cause instanceof Error ? cause.message : String(cause);
  // Engines tell a policy's refusal from other failures only by their wording.
  if (/unsafe-eval|CSP|Content.Security.Policy/.test(reason)) {
    const message =
      "the page's Content-Security-Policy forbids WebAssembly; add 'wasm-unsafe-eval' to its script-src";
    return new GamsiError({ code: "wasm-forbidden", message }, { cause });
  }
  const message = `WebAssembly could not be loaded: ${reason}`;
  return new GamsiError({ code: "wasm-load", message, details: { reason } }, { cause });
}

/** The instance in which new work starts. */
export function currentWasm(): Binding {
  return kept ?? large?.deref() ?? load();
}

/**
 * Calls into WebAssembly, and turns whatever goes wrong there into a `GamsiError`.
 *
 * An object of the binding lives in the instance that made it, and keeps that instance alive.
 * To call its methods, pass that instance as `wasm`.
 */
export function withWasm<T>(call: (wasm: Binding) => T, wasm = currentWasm()): T {
  try {
    return call(wasm);
  } catch (thrown) {
    if (thrown instanceof GamsiError) throw thrown;
    if (isRefusal(thrown)) throw new GamsiError(thrown);
    if (kept === wasm) kept = undefined;
    if (large?.deref() === wasm) large = undefined;
    const message = `the solver ran out of memory or hit a fault of its own (${thrown})`;
    throw new GamsiError({ code: "wasm-trap", message }, { cause: thrown });
  } finally {
    if (kept === wasm && wasm.memory.buffer.byteLength > KEPT_BYTES) {
      kept = undefined;
      large = new WeakRef(wasm);
    }
  }
}

function isRefusal(thrown: unknown): thrown is Refusal {
  return typeof thrown === "object" && thrown?.constructor === Object;
}
