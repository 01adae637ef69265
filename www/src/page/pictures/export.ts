/** The grid as a picture with a headline and a legend. The PNG is the SVG, rasterized. */

import { facingNames } from "../../api/facings.ts";
import type { Solution } from "../../api/index.ts";
import type { Palette } from "../../board/palette.ts";
import { looksOfSolution } from "../../editor/binding.ts";
import { lookOf, looksUntilSolved } from "../../editor/draw/looks.ts";
import {
  cameraShapes,
  LOCK_BADGE,
  type Shape,
  shapesOf,
  speckOf,
} from "../../editor/draw/shapes.ts";
import { SMALLEST_TILE } from "../../editor/draw/tiles.ts";
import { cellAt, type GridDocument, indexOf } from "../../editor/state/document.ts";
import type { Strings } from "../../editor/text/strings.ts";
import { POSES } from "../../editor/view/controls.ts";
import { legendEntries } from "../../editor/view/legend.ts";
import { headlineOf } from "../../editor/view/summary.ts";
import { pagePalette } from "./canvas.ts";
import { paths, speckCells, square, vectorCells } from "./cells.ts";

const MARGIN = 24;
const HEADER = 92;
const LEGEND_LINE = 30;
const LEGEND_WIDTH = 440;
/** The longer side of the grid aims at this many pixels. */
const EXTENT = 1024;

export interface Drawing {
  readonly svg: string;
  readonly headline: string;
  readonly width: number;
  readonly height: number;
}

interface Caption {
  readonly headline: string;
  readonly status: string;
}

interface Subject extends Caption {
  readonly document: GridDocument;
  readonly looks: Uint8Array;
  /** The looks of floor that the legend explains. */
  readonly key: ReturnType<typeof legendEntries>;
}

const label = (text: string, x: number, y: number, size: number, colour: string, weight = 400) =>
  `<text x="${x}" y="${y}" font-size="${size}" font-weight="${weight}" fill="${colour}">${text}</text>`;

function legend(
  { document, key }: Subject,
  detailed: boolean,
  palette: Palette,
  t: Strings,
): string {
  const floors = key.map(({ look, name }) => ({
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
  return [
    ...floors.map(column(0)),
    ...cameras.map(column(floors.length ? LEGEND_WIDTH / 2 : 0)),
  ].join("");
}

export function drawSolution(document: GridDocument, solution: Solution, t: Strings): Drawing {
  const proof = document.locks.length > 0 ? t.provedLocked : t.proved;
  const status = solution.optimal ? proof : t.bestSoFar(solution.lowerBound);
  const looks = looksOfSolution(document.grid, solution);
  const headline = headlineOf(solution.blind, t);
  return draw({ document, looks, headline, status, key: legendEntries(t) }, t);
}

/** With no answer in it: only the locked cameras are aimed. */
export function drawPuzzle(document: GridDocument, caption: Caption, t: Strings): Drawing {
  const looks = looksUntilSolved(document.grid);
  for (const lock of document.locks) {
    const index = indexOf(document.grid, lock);
    looks[index] = lookOf(cellAt(document.grid, lock), facingNames().indexOf(lock.facing));
  }
  return draw({ document, looks, ...caption, key: [] }, t);
}

function draw(subject: Subject, t: Strings): Drawing {
  const { document, looks, headline, status } = subject;
  const { grid } = document;
  const palette = pagePalette();
  const side = Math.max(1, Math.min(64, Math.floor(EXTENT / Math.max(grid.rows, grid.cols))));
  const detailed = side >= SMALLEST_TILE;
  const width = Math.max(grid.cols * side, LEGEND_WIDTH) + 2 * MARGIN;
  const legendTop = HEADER + grid.rows * side + MARGIN;
  const height = legendTop + POSES.length * LEGEND_LINE + MARGIN - 6;
  const cells = detailed
    ? vectorCells(document, looks, side, palette)
    : speckCells(document, looks, side);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="system-ui, sans-serif" stroke-linecap="round" stroke-linejoin="round">
<title>${headline}</title>
<rect width="${width}" height="${height}" fill="${palette.surface}"/>
${label(headline, MARGIN, 48, 28, palette.ink, 700)}${label(status, MARGIN, 73, 14, palette.muted)}
<g transform="translate(${MARGIN} ${HEADER})">${cells}</g>
<g transform="translate(${MARGIN} ${legendTop})">${legend(subject, detailed, palette, t)}</g>
</svg>
`;
  return { svg, headline, width, height };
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
