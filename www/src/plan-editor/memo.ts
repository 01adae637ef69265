/** Documents never change, so what is worked out from one can be kept by its identity. */

/** Remembers a result for as long as the object that it came from lives. */
export function remembered<From extends object, Result>(work: (from: From) => Result) {
  const results = new WeakMap<From, Result>();
  return (from: From): Result => {
    if (!results.has(from)) results.set(from, work(from));
    return results.get(from) as Result;
  };
}

/** Remembers the last result only, for what is too large to keep with every step of undo. */
export function lastOf<From extends unknown[], Result>(work: (...from: From) => Result) {
  let last: { from: From; result: Result } | undefined;
  return (...from: From): Result => {
    if (!last?.from.every((each, index) => each === from[index])) {
      last = { from, result: work(...from) };
    }
    return last.result;
  };
}
