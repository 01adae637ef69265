/** The files that an element is opening, and the decoded picture of the document that it shows. */

import type { SavedPlan } from "../../plan/index.ts";
import { type Opened, type Opening, openFiles, type PdfPage } from "./open.ts";
import { pixelsAt } from "./picture.ts";

interface OpenerListener {
  updated(): void;
  opened(opened: Opened): void;
  refused(error: unknown): void;
}

interface Picture {
  readonly url: string;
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

  /** Says whether they were opened, and neither refused nor overtaken. */
  async open(files: readonly File[], opening: Opening): Promise<boolean> {
    this.latest = opening;
    this.listener.updated();
    const opened = await openFiles(files, opening).catch((error) => {
      if (this.latest === opening) this.listener.refused(error);
    });
    if (this.latest !== opening) return false;
    this.cancel();
    if (!opened) return false;
    const { document, pixels, pdf } = opened;
    if (document.picture && pixels) this.picture = { url: document.picture.url, pixels, pdf };
    // In the same turn, or a render of the old document would decode its picture in place of this.
    this.listener.opened(opened);
    return true;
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
