/** Cells as SVG. */

import type { Palette } from "../../board/palette.ts";
import { LOCK_BADGE, type Shape, shapesOf, UNIT } from "../../editor/draw/shapes.ts";
import type { GridDocument } from "../../editor/state/document.ts";
import { drawGrid } from "./canvas.ts";

export function paths(shapes: Shape[], palette: Palette): string {
  const path = ({ path, colour, width, opacity = 1 }: Shape) => {
    const paint = width ? `fill="none" stroke-width="${width}" stroke` : "fill";
    return `<path d="${path}" opacity="${opacity}" ${paint}="${palette[colour]}"/>`;
  };
  return shapes.map(path).join("");
}

/** Shapes in a square of their own, which clips the ends of the stripes. */
export const square = (content: string, x: number, y: number, side: number) =>
  `<svg x="${x}" y="${y}" width="${side}" height="${side}" viewBox="0 0 ${UNIT} ${UNIT}">${content}</svg>`;

export function vectorCells(
  { grid, locks }: GridDocument,
  looks: Uint8Array,
  side: number,
  palette: Palette,
) {
  const { rows, cols } = grid;
  const define = (id: string, shapes: Shape[]) =>
    `<g id="${id}">${square(paths(shapes, palette), 0, 0, side)}</g>`;
  const use = (id: string, row: number, col: number) =>
    `<use href="#${id}" x="${col * side}" y="${row * side}"/>`;
  const tiles = [...new Set(looks)].map((look) => define(`c${look}`, shapesOf(look)));
  const cells = Array.from(looks, (look, n) => use(`c${look}`, Math.floor(n / cols), n % cols));
  const lines = [
    ...Array.from({ length: rows }, (_, n) => `M0 ${n * side}h${cols * side}`),
    ...Array.from({ length: cols }, (_, n) => `M${n * side} 0v${rows * side}`),
  ];
  return [
    `<defs>${tiles.join("")}${define("lock", LOCK_BADGE)}</defs>`,
    ...cells,
    `<path d="${lines.join("")}" stroke="${palette.surface}" stroke-opacity=".6"/>`,
    ...locks.map(({ row, col }) => use("lock", row, col)),
  ].join("");
}

/** A shape for each of a million cells would open nowhere, so specks go in as one image. */
export function speckCells({ grid }: GridDocument, looks: Uint8Array, side: number): string {
  const [width, height] = [grid.cols * side, grid.rows * side];
  const image = drawGrid(grid, looks, width, height).toDataURL();
  return `<image width="${width}" height="${height}" image-rendering="pixelated" href="${image}"/>`;
}
