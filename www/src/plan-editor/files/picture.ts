/** Pictures: from a file to the address that a document holds, and from that to pixels. */

import { GamsiError, type Pixels } from "../../plan/index.ts";
import { read, refusal } from "./read.ts";

/** The longest side that is kept, in pixels. Tracing gains nothing from more. */
export const LONGEST_SIDE = 2048;
/** Decoding takes four bytes a pixel, which a phone must have to spare. */
const MOST_MEGAPIXELS = 120;
/** A larger PNG is a photograph or a scan, which JPEG holds in a fraction of the room. */
const LARGEST_PNG = 1 << 20;

/** White, as the paper under whatever is transparent. */
export function paper(width: number, height: number): CanvasRenderingContext2D {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(width));
  canvas.height = Math.max(1, Math.round(height));
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.fillStyle = "#fff";
  context.fillRect(0, 0, canvas.width, canvas.height);
  return context;
}

/** Only a drawing that has no pixels of its own is enlarged. */
function onPaper(source: HTMLImageElement | ImageBitmap, enlarge = false) {
  const { width, height } = source;
  const scale = Math.min(LONGEST_SIDE / Math.max(width, height), enlarge ? Infinity : 1);
  const context = paper(width * scale, height * scale);
  context.imageSmoothingQuality = "high";
  context.drawImage(source, 0, 0, context.canvas.width, context.canvas.height);
  return context;
}

/** Reads no more than the picture's size. */
async function imageAt(url: string): Promise<HTMLImageElement> {
  const image = new Image();
  await new Promise((resolve, reject) => {
    Object.assign(image, { onload: resolve, onerror: reject, src: url });
  });
  const { width, height } = image;
  if (width * height <= MOST_MEGAPIXELS * 1e6) return image;
  const message = `the picture is ${width} × ${height}, more than ${MOST_MEGAPIXELS} megapixels`;
  throw refusal("picture-too-large", message, { width, height, limit: MOST_MEGAPIXELS });
}

function unreadable(error: unknown): never {
  throw error instanceof GamsiError ? error : refusal("bad-picture", "the picture is unreadable");
}

async function drawBitmap(source: ImageBitmapSource): Promise<CanvasRenderingContext2D> {
  const bitmap = await createImageBitmap(source);
  const context = onPaper(bitmap);
  bitmap.close();
  return context;
}

export const drawPixels = ({ width, height, data }: Pixels) =>
  drawBitmap(new ImageData(Uint8ClampedArray.from(data), width, height));

/** Also gives the file's own width in pixels. An SVG is drawn as an image, so it runs and loads nothing. */
export async function drawFile(file: Blob, isSvg: boolean) {
  const url = URL.createObjectURL(isSvg ? new Blob([file], { type: "image/svg+xml" }) : file);
  try {
    const image = await imageAt(url);
    // A bitmap is decoded off the thread, and is refused if the file was cut short.
    return { context: isSvg ? onPaper(image, true) : await drawBitmap(file), width: image.width };
  } catch (error) {
    return unreadable(error);
  } finally {
    URL.revokeObjectURL(url);
  }
}

/** Encoding it anew also leaves behind what a camera notes in a file, such as where it stood. */
export async function addressOf(canvas: HTMLCanvasElement, isExact: boolean): Promise<string> {
  const encode = (type: string) =>
    new Promise<Blob>((resolve) => canvas.toBlob((blob) => resolve(blob as Blob), type, 0.9));
  const png = await encode("image/png");
  const blob = isExact || png.size <= LARGEST_PNG ? png : await encode("image/jpeg");
  return read(blob, "readAsDataURL");
}

export async function pixelsAt(url: string): Promise<ImageData> {
  const context = await imageAt(url).then(onPaper).catch(unreadable);
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}
