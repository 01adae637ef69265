/** The grid on its way out: as a link, a picture, text, a file or an embed. */

import { html, nothing, type TemplateResult } from "lit";
import { writeDocument } from "../../editor/binding.ts";
import { STRINGS } from "../../editor/text/strings.ts";
import type { Page } from "../context.ts";
import { download } from "../formats.ts";
import { drawSolution, toPng, toSvg } from "../pictures/export.ts";
import { Dialog } from "./dialog.ts";

/** Chat programs, mail and link shorteners begin to cut links at about this length. */
const LONGEST_LINK = 4000;
/** Up to this many cells, an embed holds the grid as text that its author can read and change. */
const READABLE_CELLS = 32 * 32;

const address = (file: string) => new URL(file, location.href).href;
const attribute = (text: string) => text.replaceAll("&", "&amp;").replaceAll('"', "&quot;");

function fileName({ element }: Page, ending: string): string {
  const { rows, cols } = element.grid;
  return `grid-${rows}x${cols}.${ending}`;
}

export function saveFile(page: Page): void {
  download(fileName(page, "gamsi.txt"), writeDocument(page.element, "file"));
}

export class ShareDialog extends Dialog {
  private packed = "";
  private status = "";
  private uncopied: string | undefined;

  override show(): void {
    this.packed = writeDocument(this.page.element, "link");
    this.status = "";
    this.uncopied = undefined;
    super.show();
  }

  protected content(): TemplateResult {
    const { t, element } = this.page;
    const link = `${location.href.replace(/[?#].*/, "")}#${this.packed}`;
    const fits = link.length <= LONGEST_LINK;
    const isLocal = /^(|localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);
    const button = (label: string, action: () => void, style = "", enabled = true) =>
      html`<button type="button" class=${style} ?disabled=${!enabled} @click=${action}>${label}</button>`;
    const copier = (label: string, text: () => string, style = "") =>
      button(label, () => this.copy(text()), style);
    const solved = element.solution !== null;
    const select = (event: Event) => (event.target as HTMLInputElement).select();
    const file = button(t.saveFile, () => saveFile(this.page), fits ? "" : "primary");
    return html`<h3>${t.link}</h3>
      ${
        fits
          ? html`<div class="row link-row">
                <input readonly aria-label=${t.link} .value=${link} @focus=${select} />
                ${copier(t.copyLink, () => link, "primary")}
              </div>
              <small>${t.linkHelp} ${isLocal ? t.localOnly : nothing}</small>`
          : html`<p>${t.linkTooLong(link.length)}</p><div class="row">${file}</div>`
      }
      <h3>${t.picture}</h3>
      <div class="row">
        ${button(t.png, () => this.savePicture("png"), "", solved)}
        ${button(t.svg, () => this.savePicture("svg"), "", solved)}
        ${solved ? nothing : html`<small>${t.pictureWaits}</small>`}
      </div>
      <h3>${t.text}</h3>
      <div class="row">${copier(t.copyText, () => writeDocument(element, "text"))}${fits ? file : nothing}</div>
      <h3>${t.embed}</h3>
      <div class="row">${copier(t.copySnippet, () => this.snippet())}${fits ? copier(t.copyFrame, () => this.frame()) : nothing}</div>
      <p class="status" role="status">${this.status}</p>
      ${this.uncopied === undefined ? nothing : html`<textarea readonly rows="4" aria-label=${t.copyByHand} .value=${this.uncopied} @focus=${select}></textarea>`}`;
  }

  private snippet(): string {
    const { grid, locks, panel } = this.page.element;
    const opened = panel ? ` panel="${attribute(panel)}"` : "";
    const readable = grid.cells.length <= READABLE_CELLS;
    const text = readable
      ? `\n${writeDocument({ grid, locks }, locks.length > 0 ? "file" : "text")}`
      : this.packed;
    return `<script src="${attribute(address("gamsi.js"))}"></script>\n<gamsi-grid${opened}>${text}</gamsi-grid>\n`;
  }

  private frame(): string {
    const { panel } = this.page.element;
    const query = panel ? `?${new URLSearchParams({ panel })}` : "";
    const source = attribute(`${address("embed.html")}${query}#${this.packed}`);
    return `<iframe src="${source}" title="Gamsi" width="100%" height="720" frameborder="0"></iframe>\n`;
  }

  private async copy(text: string): Promise<void> {
    const { t } = this.page;
    this.status = "";
    this.page.update();
    try {
      await navigator.clipboard.writeText(text);
      [this.status, this.uncopied] = [t.copied, undefined];
    } catch {
      [this.status, this.uncopied] = [t.copyByHand, text];
    }
    this.page.update();
    this.node.querySelector("textarea")?.focus();
  }

  private async savePicture(format: "png" | "svg"): Promise<void> {
    const { element, language } = this.page;
    const { grid, locks, solution } = element;
    if (!solution) return;
    const drawing = drawSolution({ grid, locks }, solution, STRINGS[language]);
    download(fileName(this.page, format), format === "png" ? await toPng(drawing) : toSvg(drawing));
  }
}
