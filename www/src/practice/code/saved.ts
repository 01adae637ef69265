/** The dialog of earlier code: what a file or a paste replaced, and what other tabs wrote. */

import { html, nothing, type TemplateResult } from "lit";
import { Dialog, SavedList, type Site } from "../../site/index.ts";
import { STRINGS } from "../strings.ts";
import type { Draft } from "./draft.ts";
import { CODE_LANGUAGES, LANGUAGES, starterOf } from "./languages.ts";
import type { Notebook } from "./notebook.ts";

const CLOCK = "M4 12a8 8 0 1 0 2.4-5.7L4 8.5M4 4v4.5h4.5M12 8v4.5l3 1.5";
const PREVIEW_LINES = 9;

export class SavedDialog extends Dialog {
  private readonly list: SavedList<Draft>;

  constructor(site: Site, notebook: Notebook) {
    super(site, "saved", CLOCK);
    this.list = new SavedList(site, notebook.keeper, {
      describe: (draft) => this.describe(draft),
      open: (draft) => {
        notebook.openDraft(draft);
        this.close();
      },
    });
  }

  get title(): string {
    return STRINGS[this.site.language].earlier;
  }

  override show(): void {
    void this.list.refresh().then(() => super.show());
  }

  protected content(): TemplateResult {
    const list = this.list.render();
    const t = STRINGS[this.site.language];
    return html`<p>${list === nothing ? t.nothingEarlier : t.earlierHelp}</p>${list}`;
  }

  private describe({ language, sources }: Draft) {
    const written = CODE_LANGUAGES.filter((code) => sources[code] !== undefined);
    const shown = written.includes(language) ? language : (written[0] ?? language);
    const source = sources[shown] ?? starterOf(shown, this.site.language);
    // Programs begin alike, so the end tells them apart better.
    const lines = source.split("\n").filter((line) => line.trim());
    const ending = lines.slice(-PREVIEW_LINES).map((line) => line.slice(0, 80));
    return {
      name: [...new Set([shown, ...written])].map((code) => LANGUAGES[code].name).join(", "),
      picture: html`<span class="preview" aria-hidden="true">${ending.join("\n")}</span>`,
    };
  }
}
