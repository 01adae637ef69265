/**
 * Owns the instances of one WebAssembly module.
 *
 * An instance's memory never shrinks, and a trap may leave it unsound. So small work shares one
 * instance, which is replaced if it traps or grows. Large work shares another, which is only weakly
 * held: the next large call finds its pages warm, or else the garbage collector gives them back.
 */

import { GamsiError, type Refusal } from "./error.ts";

/** Work on more cells or characters than this is large. */
const SMALL_SIZE = 2 ** 18;
/** The most memory that the instance for small work may keep. */
const SMALL_BYTES = 32 * 2 ** 20;

export interface Instance {
  memory: WebAssembly.Memory;
}

export interface Engine<Binding extends Instance> {
  /** Says where the module comes from, in place of the engine's first source. */
  useModule(source: () => WebAssembly.Module): void;
  /** The instance in which to start work on this many cells or characters. */
  wasmFor(size: number): Binding;
  /**
   * Calls into WebAssembly, and turns whatever goes wrong there into a `GamsiError`.
   *
   * An object of the binding lives in the instance that made it, and keeps that instance alive.
   * To call its methods, pass that instance as `wasm`.
   */
  withWasm<T>(call: (wasm: Binding) => T, wasm?: Binding): T;
}

/** Nothing is compiled before the first call. */
export function createEngine<Binding extends Instance>(
  instantiate: (compiled: WebAssembly.Module) => Binding,
  compile: () => WebAssembly.Module,
): Engine<Binding> {
  let compiled: WebAssembly.Module | undefined;
  let small: Binding | undefined;
  let large: WeakRef<Binding> | undefined;

  function useModule(source: () => WebAssembly.Module): void {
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

  function wasmFor(size: number): Binding {
    if (size <= SMALL_SIZE) {
      small ??= load();
      return small;
    }
    const wasm = large?.deref() ?? load();
    large = new WeakRef(wasm);
    return wasm;
  }

  function withWasm<T>(call: (wasm: Binding) => T, wasm = wasmFor(0)): T {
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

  return { useModule, wasmFor, withWasm };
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

function isRefusal(thrown: unknown): thrown is Refusal {
  return typeof thrown === "object" && thrown?.constructor === Object;
}
