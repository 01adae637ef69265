/** Checks options by name and kind, so that a misspelt one is never ignored. */

import { GamsiError, inWords, mismatch } from "./error.ts";

/** For each option, what it must be and the test for that. */
export type Rules = Record<string, [expected: string, test: (value: unknown) => boolean]>;

export const SYNC_RULES: Rules = {
  timeLimitMs: ["a number, 0 or more", (value) => typeof value === "number" && value >= 0],
};

export const ASYNC_RULES: Rules = {
  ...SYNC_RULES,
  signal: ["an AbortSignal", (value) => value === null || "aborted" in Object(value)],
  onProgress: ["a function", (value) => typeof value === "function"],
};

/** An option that is `undefined` counts as absent. */
export function checkOptions(options: unknown, rules: Rules): void {
  if (typeof options !== "object" || options === null || Symbol.iterator in options) {
    throw mismatch("bad-option", "the options", "an object", options);
  }
  for (const option in options) {
    const rule = Object.hasOwn(rules, option) && rules[option];
    if (!rule) {
      const known = Object.keys(rules).join(", ");
      const message = `unknown option ${inWords(option)}; the options are ${known}`;
      throw new GamsiError({ code: "unknown-option", message, details: { option } });
    }
    const value = (options as Record<string, unknown>)[option];
    if (value !== undefined && !rule[1](value)) {
      throw mismatch("bad-option", option, rule[0], value, { option });
    }
  }
}
