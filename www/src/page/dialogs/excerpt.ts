/** Finds an error's place in the text that it is about. */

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

/** `line` and `column` count from 1, the column in code points. */
export function excerptAt(text: string, line: number, column: number): Excerpt {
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
