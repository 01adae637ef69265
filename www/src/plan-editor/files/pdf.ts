/** A page of a PDF, drawn by pdf.js. The host serves that, and it is loaded only here. */

import type * as PdfJs from "pdfjs-dist";
import { LONGEST_SIDE, paper } from "./picture.ts";
import { refusal } from "./read.ts";

/** `folder` is laid out like the package `pdfjs-dist`. */
async function load(folder: string | null) {
  if (!folder) throw refusal("no-pdf-reader", "the `pdfjs` attribute is not set");
  const at = (path: string) =>
    new URL(`${folder.replace(/\/$/, "")}/${path}`, document.baseURI).href;
  try {
    const url = at("legacy/build/pdf.min.mjs");
    const pdfjs: typeof PdfJs = await import(/* @vite-ignore */ /* webpackIgnore: true */ url);
    pdfjs.GlobalWorkerOptions.workerSrc = at("legacy/build/pdf.worker.min.mjs");
    return { pdfjs, at };
  } catch {
    throw refusal("no-pdf-reader", `pdf.js could not be loaded from ${folder}`);
  }
}

/** Pages count from 1. */
export async function drawPdf(file: Blob, number: number, folder: string | null) {
  const { pdfjs, at } = await load(folder);
  const task = pdfjs.getDocument({
    data: await file.arrayBuffer(),
    cMapUrl: at("cmaps/"),
    standardFontDataUrl: at("standard_fonts/"),
    wasmUrl: at("wasm/"),
    isEvalSupported: false,
    verbosity: pdfjs.VerbosityLevel.ERRORS,
  });
  try {
    const pdf = await task.promise;
    const page = await pdf.getPage(number);
    const { width, height } = page.getViewport({ scale: 1 });
    const viewport = page.getViewport({ scale: LONGEST_SIDE / Math.max(width, height) });
    const context = paper(viewport.width, viewport.height);
    await page.render({ canvas: context.canvas, viewport }).promise;
    return { context, pages: pdf.numPages };
  } catch (error) {
    const isLocked = (error as Error).name === "PasswordException";
    throw isLocked
      ? refusal("locked-pdf", "the PDF is locked")
      : refusal("damaged-pdf", "the PDF is damaged");
  } finally {
    void task.destroy();
  }
}
