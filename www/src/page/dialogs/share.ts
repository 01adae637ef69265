/** The grid on its way out: as a link, a picture, text, a file or an embed. */

import { html, nothing, type TemplateResult } from "lit";
import { writeDocument } from "../../editor/binding.ts";
import { STRINGS } from "../../editor/text/strings.ts";
import { Copier, Dialog, download, selectAll } from "../../site/index.ts";
import type { Page } from "../context.ts";
import { fileName, saveFile } from "../formats.ts";
import { drawSolution, toPng, toSvg } from "../pictures/export.ts";

const ICON = "M12 15V4M8 7.5 12 3.5l4 4M5 12v8h14v-8";
/** Chat programs, mail and link shorteners begin to cut links at about this length. */
const LONGEST_LINK = 4000;
/** Up to this many cells, an embed holds the grid as text that its author can read and change. */
const READABLE_CELLS = 32 * 32;

const address = (file: string) => new URL(file, location.href).href;
const attribute = (text: string) => text.replaceAll("&", "&amp;").replaceAll('"', "&quot;");

export class ShareDialog extends Dialog {
  private packed = "";
  private readonly copier = new Copier(this.site);

  constructor(private readonly page: Page) {
    super(page, "share", ICON);
  }

  get title(): string {
    return this.page.t.share;
  }

  override show(): void {
    this.packed = writeDocument(this.page.element, "link");
    this.copier.reset();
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
      button(label, () => this.copier.copy(text()), style);
    const solved = element.solution !== null;
    const file = button(t.saveFile, () => saveFile(element), fits ? "" : "primary");
    return html`<h3>${t.link}</h3>
      ${
        fits
          ? html`<div class="row link-row">
                <input readonly aria-label=${t.link} .value=${link} @focus=${selectAll} />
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
      ${this.copier.render()}`;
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

  private async savePicture(format: "png" | "svg"): Promise<void> {
    const { element, language } = this.page;
    const { grid, locks, solution } = element;
    if (!solution) return;
    const drawing = drawSolution({ grid, locks }, solution, STRINGS[language]);
    download(fileName(element, format), format === "png" ? await toPng(drawing) : toSvg(drawing));
  }
}
