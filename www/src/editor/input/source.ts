/** Grids that the host page or the clipboard hands in. */

import { copyGrid, withText } from "../../api/grid.ts";
import type { GridInput, Lock } from "../../api/index.ts";
import { mismatch } from "../../host/error.ts";
import { writeDocument } from "../binding.ts";
import type { GridDocument } from "../state/document.ts";

/**
 * Checks a grid and its locks once, so that nothing later has to. Text may be a saved file or a
 * link, whose own locks hold unless others are given.
 */
export function toDocument(input: GridInput, locks?: readonly Lock[]): GridDocument {
  checkLockList(locks ?? []);
  const read: GridDocument =
    typeof input === "string"
      ? withText(input, (wasm) => wasm.readDocument(input))
      : { grid: copyGrid(input), locks: [] };
  return writeDocument({ grid: read.grid, locks: locks ?? read.locks }, "record");
}

export function checkLockList(locks: unknown): void {
  if (!Array.isArray(locks)) throw mismatch("bad-lock", "locks", "an array", locks);
}

/** An element's text with its line breaks, which blog editors turn into `<br>` or paragraphs. */
export function textOf(node: Node): string {
  if (node.nodeType === Node.TEXT_NODE) return node.nodeValue ?? "";
  const text = [...node.childNodes].map(textOf).join("");
  // A line that ends in `<br>` is often followed by a line break in the source as well.
  if (node.nodeName === "BR") return /^\s*\n/.test(node.nextSibling?.nodeValue ?? "") ? "" : "\n";
  return /^(P|DIV)$/.test(node.nodeName) ? `${text}\n` : text;
}
