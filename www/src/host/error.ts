/** The facts behind an error's message, by name, for those who word it themselves. */
export type ErrorDetails = Readonly<Record<string, string | number>>;

/** An error as the binding throws it. */
export interface Refusal {
  code: string;
  message: string;
  details?: ErrorDetails;
}

/** Bad input, or WebAssembly that failed. The next call is not affected. */
export class GamsiError extends Error {
  override readonly name = "GamsiError";
  /** A stable name for this kind of error, such as `bad-cell`. */
  readonly code: string;
  /** For text, the line at fault, from 1. */
  readonly line: number | undefined;
  /** For text, the column at fault, from 1. */
  readonly column: number | undefined;
  readonly details: ErrorDetails;

  constructor({ code, message, details = {} }: Refusal, options?: { cause: unknown }) {
    super(message, options);
    this.code = code;
    this.line = details.line as number | undefined;
    this.column = details.column as number | undefined;
    this.details = details;
  }
}

/** Names a value in a message, briefly and without running any code of its own. */
export function inWords(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 20));
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  return Array.isArray(value) ? "an array" : "an object";
}

/** The error for a value that is not what its place calls for. */
export function mismatch(code: string, what: string, expected: string, value: unknown, place = {}) {
  const found = inWords(value);
  const message = `${what}: found ${found}, expected ${expected}`;
  return new GamsiError({ code, message, details: { ...place, found } });
}
