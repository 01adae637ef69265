/** The files that an element is opening, and the decoded picture of the document that it shows. */

import type { SavedPlan } from "../../plan/index.ts";
import { type Opened, type Opening, openFiles, type PdfPage } from "./open.ts";
import { pixelsAt } from "./picture.ts";

interface OpenerListener {
  updated(): void;
  refused(error: unknown): void;
}

interface Picture {
  readonly url: string | undefined;
  pixels?: ImageData | undefined;
  readonly pdf?: PdfPage | undefined;
}

export class Opener {
  /** Only the last files that were asked for are opened, however long each takes. */
  private latest: object | undefined;
  private picture: Picture | undefined;

  constructor(private readonly listener: OpenerListener) {}

  get isBusy(): boolean {
    return this.latest !== undefined;
  }

  /** Gives nothing if the files are refused, or overtaken. */
  async open(files: readonly File[], opening: Opening): Promise<Opened | undefined> {
    this.latest = opening;
    this.listener.updated();
    const opened = await openFiles(files, opening).catch((error) => {
      if (this.latest === opening) this.listener.refused(error);
    });
    if (this.latest !== opening) return undefined;
    this.cancel();
    if (opened?.pixels) this.picture = { ...opened, url: opened.document.picture?.url };
    return opened ?? undefined;
  }

  cancel(): void {
    this.latest = undefined;
    this.listener.updated();
  }

  /** Starts to decode the picture if it is new, and gives nothing until that is done. */
  pixelsOf({ picture: wanted }: SavedPlan): ImageData | undefined {
    if (!wanted) return undefined;
    if (this.picture?.url !== wanted.url) {
      const picture: Picture = { url: wanted.url };
      this.picture = picture;
      const keep = (pixels: ImageData) => {
        picture.pixels = pixels;
        this.listener.updated();
      };
      pixelsAt(wanted.url).then(
        keep,
        (error) => this.picture === picture && this.listener.refused(error),
      );
    }
    return this.picture?.pixels;
  }

  pdfOf({ picture }: SavedPlan): PdfPage | undefined {
    return this.picture?.url === picture?.url ? this.picture?.pdf : undefined;
  }
}
