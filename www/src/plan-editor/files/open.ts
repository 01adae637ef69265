/** From the files that a user hands over to a document. */

import {
  readMap,
  readPgm,
  readPlan,
  readRosYaml,
  type SavedPlan,
  type TraceOptions,
} from "../../plan/index.ts";
import { type Choices, documentOf } from "../state/document.ts";
import { traceOf } from "../state/retrace.ts";
import { drawPdf } from "./pdf.ts";
import { addressOf, drawFile, drawPixels, pixelsAt } from "./picture.ts";
import { read, refusal } from "./read.ts";

export interface PdfPage {
  readonly file: File;
  readonly page: number;
  readonly pages: number;
}

export interface Opened {
  readonly document: SavedPlan;
  /** Whether its scale is a guess, which the user should be asked about. */
  readonly needsScale: boolean;
  readonly pixels?: ImageData;
  readonly pdf?: PdfPage;
}

export interface Opening {
  readonly choices: Choices;
  /** Where pdf.js is served. */
  readonly pdfjs: string | null;
  readonly page: number;
}

const MOST_MEGABYTES = 200;
/** In metres: guesses that hold until the user marks a known length. */
const GUESSED_WIDTH = 15;
const GUESSED_CELL = 0.25;

const extensionOf = ({ name }: File) => /\.([^.]+)$/.exec(name)?.[1]?.toLowerCase() ?? "";
const titleOf = ({ name }: File) => name.replace(/(\.gamsi)?\.[^.]+$/, "");

/** Opens a ROS map if there is a YAML file among them, and else the first. */
export async function openFiles(files: readonly File[], opening: Opening): Promise<Opened> {
  const yaml = files.find((file) => /^ya?ml$/.test(extensionOf(file)));
  const file = yaml ?? files[0];
  if (!file) throw refusal("bad-input", "there is no file to open");
  if (files.some(({ size }) => size > MOST_MEGABYTES * 1e6)) {
    const message = `the file is larger than ${MOST_MEGABYTES} MB`;
    throw refusal("file-too-large", message, { limit: MOST_MEGABYTES });
  }
  if (yaml) return openRosMap(yaml, files, opening);

  const extension = extensionOf(file);
  if (extension === "json")
    return { document: readPlan(await read(file, "readAsText")), needsScale: false };
  if (extension === "map") {
    const floor = readMap(await read(file, "readAsText"));
    const document = documentOf(titleOf(file), floor, GUESSED_CELL, opening.choices);
    return { document, needsScale: true };
  }
  if (extension === "pdf" || file.type === "application/pdf") {
    const { page, pdfjs } = opening;
    const { context, pages } = await drawPdf(file, page, pdfjs);
    return { ...(await traced(file, context, undefined, opening)), pdf: { file, page, pages } };
  }
  return traced(file, (await draw(file)).context, undefined, opening);
}

async function openRosMap(yaml: File, files: readonly File[], opening: Opening): Promise<Opened> {
  const { image, resolution, ros } = readRosYaml(await read(yaml, "readAsText"));
  const name = image.split(/[/\\]/).at(-1) as string;
  const others = files.filter((file) => file !== yaml);
  // A picture that was renamed is still the one that is meant, if it is the only one.
  const file = others.length === 1 ? others[0] : others.find((other) => other.name === name);
  if (!file) throw refusal("no-map-picture", `the map needs its picture, ${name}`, { name });
  const { context, width } = await draw(file);
  return traced(yaml, context, { width: width * resolution, ros }, opening);
}

async function draw(file: File) {
  const extension = extensionOf(file);
  if (extension !== "pgm") return drawFile(file, extension === "svg" || file.type.includes("svg"));
  const pixels = readPgm(new Uint8Array(await file.arrayBuffer()));
  return { context: await drawPixels(pixels), width: pixels.width };
}

/** Traces the picture as it is kept, so that it traces the same when it is opened again. */
async function traced(
  file: File,
  { canvas }: CanvasRenderingContext2D,
  known: TraceOptions | undefined,
  { choices }: Opening,
): Promise<Opened> {
  const url = await addressOf(canvas, known !== undefined);
  const pixels = await pixelsAt(url);
  const options = known ?? { width: GUESSED_WIDTH };
  const { rows, cols, cells, cell } = traceOf(pixels, options);
  const picture = { url, scaled: known !== undefined, trace: options };
  const document = { ...documentOf(titleOf(file), { rows, cols, cells }, cell, choices), picture };
  return { document, needsScale: !known, pixels };
}
