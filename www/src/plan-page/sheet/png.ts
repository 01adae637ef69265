/** The sheet as one picture, to send in a message. */

import { defaultColour } from "../../board/palette.ts";
import { blank, FONT_FAMILY } from "../../plan-editor/draw/pen.ts";
import type { Sheet } from "./sheet.ts";

/** In CSS pixels. The drawing takes the whole width between the margins. */
const WIDTH = 720;
const MARGIN = 28;
const ROW = 24;
/** Where each column of the table starts, and where the last ends. */
const EDGES = [0, 44, 330, 400, 470, 566, 630, WIDTH];
/** The most that Safari lets a canvas hold. A long table lowers the resolution to fit. */
const MOST_PIXELS = 4096 * 4096;

const [ink, muted, rule, alert] = (["ink", "muted", "line", "alert"] as const).map(
  (colour) => defaultColour(colour)[0],
) as [string, string, string, string];

export function sheetPng(sheet: Sheet): Promise<Blob> {
  const width = WIDTH + 2 * MARGIN;
  const height = draw(blank(1, 1), sheet) + 2 * MARGIN;
  const density = Math.min(sheet.drawing.width / WIDTH, Math.sqrt(MOST_PIXELS / (width * height)));
  const context = blank(width * density, height * density);
  context.scale(density, density);
  context.fillStyle = "#fff";
  context.fillRect(0, 0, width, height);
  context.translate(MARGIN, MARGIN);
  draw(context, sheet);
  return new Promise((resolve) => context.canvas.toBlob((blob) => resolve(blob as Blob)));
}

/** Returns the height that it took. */
function draw(context: CanvasRenderingContext2D, sheet: Sheet): number {
  let y = 0;
  const style = (size: number, weight: number, colour: string) => {
    context.font = `${weight} ${size}px ${FONT_FAMILY}`;
    context.fillStyle = colour;
  };
  const paragraph = (text: string, size: number, weight: number, colour: string) => {
    style(size, weight, colour);
    for (const line of wrap(context, text)) {
      y += 1.45 * size;
      context.fillText(line, 0, y - 0.4 * size, WIDTH);
    }
    y += 3;
  };
  const row = (cells: readonly string[], weight: number) => {
    y += ROW;
    style(12.5, weight, ink);
    cells.forEach((cell, index) => {
      const [start = 0, end = 0] = EDGES.slice(index);
      context.fillText(cell, start, y - 8, end - start - 6);
    });
    context.fillStyle = rule;
    context.fillRect(0, y - 1, WIDTH, 1);
  };

  paragraph(sheet.title, 22, 700, ink);
  paragraph(sheet.summary, 15, 400, ink);
  for (const warning of sheet.warnings) paragraph(warning, 13, 700, alert);
  const drawn = (WIDTH * sheet.drawing.height) / sheet.drawing.width;
  context.drawImage(sheet.drawing, 0, y + 6, WIDTH, drawn);
  y += drawn + 12;
  row(sheet.columns, 700);
  for (const cells of sheet.rows) row(cells, 400);
  y += 10;
  for (const note of sheet.notes) paragraph(note, 11, 400, muted);
  return y;
}

function wrap(context: CanvasRenderingContext2D, text: string): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && context.measureText(longer).width <= WIDTH)
      lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}
