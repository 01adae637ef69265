/** Java has no well-kept runtime for a page, so its judge is a file to take away. */

import { html, type TemplateResult } from "lit";
import { javaJudge } from "../judge/index.ts";
import { Copier, download, type Site } from "../site/index.ts";
import { puzzleUrl } from "./result/evidence.ts";
import { STRINGS } from "./strings.ts";

const COMMAND = "java Judge.java Main.java";

export class JavaPanel {
  private readonly copier: Copier;

  constructor(
    private readonly site: Site,
    private readonly saveCode: () => void,
  ) {
    this.copier = new Copier(site);
  }

  render(): TemplateResult {
    const t = STRINGS[this.site.language];
    const saveJudge = async () => download("Judge.java", await javaJudge({ site: puzzleUrl() }));
    return html`<div class="java">
      <p><b>${t.javaWhy}</b></p>
      <ol>
        <li>
          <p>${t.javaSave}</p>
          <div class="row">
            <button type="button" class="primary" @click=${saveJudge}>${t.download("Judge.java")}</button>
            <button type="button" @click=${this.saveCode}>${t.download("Main.java")}</button>
          </div>
        </li>
        <li>
          <p>${t.javaRun}</p>
          <div class="row">
            <pre>${COMMAND}</pre>
            <button type="button" @click=${() => this.copier.copy(COMMAND)}>${t.copy}</button>
            ${this.copier.render()}
          </div>
        </li>
      </ol>
    </div>`;
  }
}
