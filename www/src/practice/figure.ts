/** A small solved grid as a picture, in the puzzle's own shapes. */

import { html, nothing, svg, type TemplateResult } from "lit";
import { type Colour, defaultColour } from "../board/palette.ts";
import { DIRECTIONS, GIVEN_UP, lookOf } from "../editor/draw/looks.ts";
import { cameraShapes, type Shape, shapesOf, UNIT } from "../editor/draw/shapes.ts";
import { FLOOR, WALL } from "../editor/state/document.ts";
import type { SolvedGrid } from "../judge/index.ts";

const paint = (colour: Colour) => `light-dark(${defaultColour(colour).join()})`;

const path = ({ path, colour, width }: Shape) =>
  svg`<path d=${path} stroke-width=${width ?? nothing} style=${`${width ? "stroke" : "fill"}: ${paint(colour)}`}></path>`;

export const GROUNDS = {
  wall: shapesOf(lookOf(WALL)),
  seen: shapesOf(lookOf(1)).slice(0, 1),
  blind: shapesOf(GIVEN_UP),
  plain: shapesOf(lookOf(FLOOR)),
};

const bitsOf = (facing = "") =>
  DIRECTIONS.reduce((bits, bit, n) => (facing.includes("NESW".charAt(n)) ? bits | bit : bits), 0);

export const swatch = (shapes: Shape[]): TemplateResult =>
  html`<svg class="figure swatch" viewBox="0 0 ${UNIT} ${UNIT}" aria-hidden="true">${shapes.map(path)}</svg>`;

export function figure(grid: SolvedGrid, label: string, unseen = GROUNDS.blind): TemplateResult {
  const { rows, cols, cells, coverage, facings, rays } = grid;
  // A square of its own clips the ends of the stripes.
  const square = (index: number, shapes: Shape[]) =>
    svg`<svg aria-hidden="true" x=${(index % cols) * UNIT} y=${Math.floor(index / cols) * UNIT} width=${UNIT} height=${UNIT}>${shapes.map(path)}</svg>`;
  const grounds = Array.from(cells, (cell, index) => {
    if (cell === WALL) return square(index, GROUNDS.wall);
    return square(index, cell === FLOOR && coverage[index] === 0 ? unseen : GROUNDS.seen);
  });
  const cameras = [...cells.entries()]
    .filter(([, cell]) => cell !== FLOOR && cell !== WALL)
    .map(([index, type], n) => square(index, cameraShapes(type, bitsOf(facings[n]))));
  const centre = (row: number, col: number) => `${(col + 0.5) * UNIT} ${(row + 0.5) * UNIT}`;
  const beams = rays.map(([a, b, c, d]) => `M${centre(a, b)}L${centre(c, d)}`);
  const lines = [
    ...Array.from({ length: rows - 1 }, (_, n) => `M0 ${(n + 1) * UNIT}h${cols * UNIT}`),
    ...Array.from({ length: cols - 1 }, (_, n) => `M${(n + 1) * UNIT} 0v${rows * UNIT}`),
  ];
  return html`<svg class="figure" role="img" aria-label=${label} viewBox="0 0 ${cols * UNIT} ${rows * UNIT}" style="--cols: ${cols}; --rows: ${rows}">
    ${grounds}
    ${path({ path: lines.join(""), colour: "surface", width: 0.8 })}
    ${path({ path: beams.join(""), colour: "beam", width: 1.8 })}
    ${cameras}
  </svg>`;
}
