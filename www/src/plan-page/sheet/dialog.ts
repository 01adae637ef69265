/** The installer's sheet, and the ways to take it away. */

import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { GamsiPlan } from "../../plan-editor/index.ts";
import { LONGEST_NAME } from "../../plan-editor/state/document.ts";
import { Dialog, download, type Site } from "../../site/index.ts";
import { PLAN_STRINGS } from "../strings.ts";
import { fileName, saveCsv, saveFile } from "./files.ts";
import { sheetPage } from "./page.ts";
import { sheetPng } from "./png.ts";
import { sheetOf } from "./sheet.ts";

const ICON = "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z";

export class SheetDialog extends Dialog {
  constructor(
    site: Site,
    private readonly element: GamsiPlan,
  ) {
    super(site, "sheet", ICON);
    element.addEventListener("solution", () => this.node.open && site.update());
  }

  get title(): string {
    return PLAN_STRINGS[this.site.language].sheet;
  }

  protected content(): TemplateResult {
    const { element } = this;
    const { language } = this.site;
    const t = PLAN_STRINGS[language];
    const rename = (event: Event) =>
      element.rename((event.target as HTMLInputElement).value.trim());
    const savePng = async () =>
      download(fileName(element.saved, "png"), await sheetPng(sheetOf(element, language)));
    return html`<div class="row outlets">
        <button type="button" class="primary" @click=${() => print()}>${t.print}</button>
        <button type="button" @click=${savePng}>PNG</button>
        <button type="button" @click=${() => saveCsv(element.saved)}>CSV</button>
        <button type="button" @click=${() => saveFile(element.saved)}>${this.site.t.saveFile}</button>
        <input type="text" maxlength=${LONGEST_NAME} aria-label=${t.planName} placeholder=${t.planName} .value=${element.saved.name} @change=${rename} />
      </div>
      ${guard([element.solution, language], () => sheetPage(sheetOf(element, language)))}`;
  }
}
