/** The solved grid as a picture with its count and legend. The PNG is the SVG, rasterized. */

import type { Solution } from "../../api/index.ts";
import type { Palette } from "../../board/palette.ts";
import { looksOfSolution } from "../../editor/binding.ts";
import { lookOf } from "../../editor/draw/looks.ts";
import {
  cameraShapes,
  LOCK_BADGE,
  type Shape,
  shapesOf,
  speckOf,
  UNIT,
} from "../../editor/draw/shapes.ts";
import { SMALLEST_TILE } from "../../editor/draw/tiles.ts";
import type { GridDocument } from "../../editor/state/document.ts";
import type { Strings } from "../../editor/text/strings.ts";
import { POSES } from "../../editor/view/controls.ts";
import { legendEntries } from "../../editor/view/legend.ts";
import { headlineOf } from "../../editor/view/summary.ts";
import { drawGrid, pagePalette } from "./canvas.ts";

const MARGIN = 24;
const HEADER = 92;
const LEGEND_LINE = 30;
const LEGEND_WIDTH = 440;
/** The longer side of the grid aims at this many pixels. */
const EXTENT = 1024;

export interface Drawing {
  readonly svg: string;
  readonly width: number;
  readonly height: number;
}

function paths(shapes: Shape[], palette: Palette): string {
  const path = ({ path, colour, width, opacity = 1 }: Shape) => {
    const paint = width ? `fill="none" stroke-width="${width}" stroke` : "fill";
    return `<path d="${path}" opacity="${opacity}" ${paint}="${palette[colour]}"/>`;
  };
  return shapes.map(path).join("");
}

/** Shapes in a square of their own, which clips the ends of the stripes. */
const square = (content: string, x: number, y: number, side: number) =>
  `<svg x="${x}" y="${y}" width="${side}" height="${side}" viewBox="0 0 ${UNIT} ${UNIT}">${content}</svg>`;

const label = (text: string, x: number, y: number, size: number, colour: string, weight = 400) =>
  `<text x="${x}" y="${y}" font-size="${size}" font-weight="${weight}" fill="${colour}">${text}</text>`;

function vectorCells(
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
function speckCells({ grid }: GridDocument, looks: Uint8Array, side: number): string {
  const [width, height] = [grid.cols * side, grid.rows * side];
  const image = drawGrid(grid, looks, width, height).toDataURL();
  return `<image width="${width}" height="${height}" image-rendering="pixelated" href="${image}"/>`;
}

function legend(document: GridDocument, detailed: boolean, palette: Palette, t: Strings): string {
  const floors = legendEntries(t).map(({ look, name }) => ({
    name,
    shapes: detailed ? shapesOf(look) : speckOf(look),
  }));
  if (detailed && document.locks.length > 0) {
    floors.push({
      name: t.locks(document.locks.length),
      shapes: [...cameraShapes(1, 0), ...LOCK_BADGE],
    });
  }
  const cameras = detailed
    ? POSES.map((pose, n) => ({ name: t.cameraLooks[n] ?? "", shapes: cameraShapes(n + 1, pose) }))
    : [{ name: t.cameras, shapes: speckOf(lookOf(1)) }];
  const column = (x: number) => (entry: { name: string; shapes: Shape[] }, n: number) =>
    square(paths(entry.shapes, palette), x, n * LEGEND_LINE, 24) +
    label(entry.name, x + 34, n * LEGEND_LINE + 17, 14, palette.ink);
  return [...floors.map(column(0)), ...cameras.map(column(LEGEND_WIDTH / 2))].join("");
}

export function drawSolution(document: GridDocument, solution: Solution, t: Strings): Drawing {
  const { grid, locks } = document;
  const palette = pagePalette();
  const looks = looksOfSolution(grid, solution);
  const side = Math.max(1, Math.min(64, Math.floor(EXTENT / Math.max(grid.rows, grid.cols))));
  const detailed = side >= SMALLEST_TILE;
  const width = Math.max(grid.cols * side, LEGEND_WIDTH) + 2 * MARGIN;
  const legendTop = HEADER + grid.rows * side + MARGIN;
  const height = legendTop + POSES.length * LEGEND_LINE + MARGIN - 6;
  const headline = headlineOf(solution.blind, t);
  const proof = locks.length > 0 ? t.provedLocked : t.proved;
  const status = solution.optimal ? proof : t.bestSoFar(solution.lowerBound);
  const cells = detailed
    ? vectorCells(document, looks, side, palette)
    : speckCells(document, looks, side);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="system-ui, sans-serif" stroke-linecap="round" stroke-linejoin="round">
<title>${headline}</title>
<rect width="${width}" height="${height}" fill="${palette.surface}"/>
${label(headline, MARGIN, 48, 28, palette.ink, 700)}${label(status, MARGIN, 73, 14, palette.muted)}
<g transform="translate(${MARGIN} ${HEADER})">${cells}</g>
<g transform="translate(${MARGIN} ${legendTop})">${legend(document, detailed, palette, t)}</g>
</svg>
`;
  return { svg, width, height };
}

export const toSvg = ({ svg }: Drawing): Blob => new Blob([svg], { type: "image/svg+xml" });

export async function toPng(drawing: Drawing): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(toSvg(drawing));
  await image.decode();
  const scale = Math.max(drawing.width, drawing.height) < 1.5 * EXTENT ? 2 : 1;
  const canvas = new OffscreenCanvas(drawing.width * scale, drawing.height * scale);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}
