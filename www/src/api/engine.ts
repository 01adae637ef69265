/**
 * Owns the WebAssembly instances.
 *
 * An instance's memory never shrinks, and a trap may leave it unsound. So small work shares one
 * instance, which is replaced if it traps or grows. Large work shares another, which is only weakly
 * held: the next large call finds its pages warm, or else the garbage collector gives them back.
 */

import { type Binding, instantiate } from "../../generated/instantiate.js";
import { GamsiError, type Refusal } from "./error.ts";

export type { Binding };

/** Work on more cells or characters than this is large. */
const SMALL_SIZE = 2 ** 18;
/** The most memory that the instance for small work may keep. */
const SMALL_BYTES = 32 * 2 ** 20;

let compile = (): WebAssembly.Module => {
  throw new Error('"gamsi/core" needs a call of init(module) first');
};
let compiled: WebAssembly.Module | undefined;
let small: Binding | undefined;
let large: WeakRef<Binding> | undefined;

/** Says where the module comes from. Each entry of the package does so before any call. */
export function useModule(source: () => WebAssembly.Module): void {
  compile = source;
  compiled = undefined;
}

function load(): Binding {
  try {
    compiled ??= compile();
    return instantiate(compiled);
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

/** The instance in which to start work on this many cells or characters. */
export function wasmFor(size: number): Binding {
  if (size <= SMALL_SIZE) {
    small ??= load();
    return small;
  }
  const wasm = large?.deref() ?? load();
  large = new WeakRef(wasm);
  return wasm;
}

/**
 * Calls into WebAssembly, and turns whatever goes wrong there into a `GamsiError`.
 *
 * An object of the binding lives in the instance that made it, and keeps that instance alive.
 * To call its methods, pass that instance as `wasm`.
 */
export function withWasm<T>(call: (wasm: Binding) => T, wasm = wasmFor(0)): T {
  try {
    return call(wasm);
  } catch (thrown) {
    if (thrown instanceof GamsiError) throw thrown;
    if (isRefusal(thrown)) throw new GamsiError(thrown);
    if (small === wasm) small = undefined;
    if (large?.deref() === wasm) large = undefined;
    const message = `the solver ran out of memory or hit a fault of its own (${thrown})`;
    throw new GamsiError({ code: "wasm-trap", message }, { cause: thrown });
  } finally {
    if (small === wasm && wasm.memory.buffer.byteLength > SMALL_BYTES) small = undefined;
  }
}

function isRefusal(thrown: unknown): thrown is Refusal {
  return typeof thrown === "object" && thrown?.constructor === Object;
}
