/** Documents to and from text, links and files. */

import { wasmFor, withWasm } from "../api/engine.ts";
import { withText } from "../api/grid.ts";
import { checkSize, writeDocument } from "../editor/binding.ts";
import { toDocument } from "../editor/input/source.ts";
import type { GridDocument } from "../editor/state/document.ts";
import { download, readText } from "../site/index.ts";

export const readDocuments = (text: string): GridDocument[] =>
  withText(text, (wasm) => wasm.readDocuments(text));

export const readLink = (link: string): GridDocument =>
  withText(link, (wasm) => wasm.readLink(link));

/** A fragment is a link that the page made, or a grid's text that someone encoded by hand. */
export function readFragment(fragment: string): GridDocument {
  const isText = /%(20|0a|2c)|,/i.test(fragment) && !/^#g\d/.test(fragment);
  // Unlike `decodeURIComponent`, this does not throw on a stray `%`.
  const text = () => new URLSearchParams(`text=${fragment.slice(1)}`).get("text") ?? "";
  return isText ? toDocument(text()) : readLink(fragment);
}

export async function readFile(file: File): Promise<string> {
  withWasm((wasm) => wasm.checkLength(Math.min(file.size, 2 ** 31)));
  return readText(file);
}

export interface Recipe {
  rows: number;
  cols: number;
  wallPercent: number;
  cameraPercent: number;
}

export function randomDocument({ rows, cols, wallPercent, cameraPercent }: Recipe): GridDocument {
  checkSize(rows, cols);
  const cameras = Math.ceil((rows * cols * cameraPercent) / 100);
  const seed = Math.random() * 2 ** 32;
  return withWasm(
    (wasm) => wasm.randomDocument(rows, cols, wallPercent, cameras, seed),
    wasmFor(rows * cols),
  );
}

export const fileName = ({ grid }: GridDocument, ending: string): string =>
  `grid-${grid.rows}x${grid.cols}.${ending}`;

export const saveFile = (document: GridDocument): void =>
  download(fileName(document, "gamsi.txt"), writeDocument(document, "file"));
