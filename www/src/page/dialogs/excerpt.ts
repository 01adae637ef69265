/** Finds an error's place in the text that it is about. */

import { GamsiError } from "../../api/index.ts";

export interface Excerpt {
  readonly line: number;
  readonly before: string;
  readonly found: string;
  readonly after: string;
  /** Of `found` in the text. */
  readonly start: number;
  readonly end: number;
}

const CONTEXT = 16;

export function excerptOf(text: string, error: unknown): Excerpt | undefined {
  if (!(error instanceof GamsiError) || !error.line) return undefined;
  // Both count from 1, the column in code points.
  const { line, column = 1 } = error;
  let lineStart = 0;
  for (let n = 1; n < line; n++) lineStart = text.indexOf("\n", lineStart) + 1 || text.length;
  const lineEnd = (text.indexOf("\n", lineStart) + 1 || text.length + 1) - 1;
  const width = (at: number) => ((text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1);
  let start = lineStart;
  for (let n = 1; n < column && start < lineEnd; n++) start += width(start);
  const end = Math.min(start + width(start), lineEnd);
  const from = Math.max(lineStart, start - CONTEXT);
  const to = Math.min(lineEnd, end + CONTEXT);
  return {
    line,
    before: (from > lineStart ? "…" : "") + text.slice(from, start),
    found: text.slice(start, end) || " ",
    after: text.slice(end, to) + (to < lineEnd ? "…" : ""),
    start,
    end,
  };
}
