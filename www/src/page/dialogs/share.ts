/** The grid on its way out: as a link, a picture, text, a file or an embed. */

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { writeDocument } from "../../editor/binding.ts";
import { STRINGS } from "../../editor/text/strings.ts";
import { Copier, Dialog, download, selectAll } from "../../site/index.ts";
import type { Page } from "../context.ts";
import { fileName, saveFile } from "../formats.ts";
import { type Drawing, drawPuzzle, drawSolution, toPng, toSvg } from "../pictures/export.ts";
import * as snippets from "../snippets.ts";
import { type View, viewOf } from "../view.ts";

const ICON = "M12 15V4M8 7.5 12 3.5l4 4M5 12v8h14v-8";
/** Chat programs, mail and link shorteners begin to cut links at about this length. */
const LONGEST_LINK = 4000;

const isLocal = /^(|localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);

/** Without an action it is disabled. */
const button = (label: string, action: (() => unknown) | undefined, style = "") =>
  html`<button type="button" class=${style} ?disabled=${!action} @click=${action}>${label}</button>`;

export class ShareDialog extends Dialog {
  private readonly copier = new Copier(this.site);
  private packed = "";
  /** As it was when the dialog opened, though a replay may play on behind it. */
  private opened: View = {};
  private hidesAnswer = false;

  constructor(private readonly page: Page) {
    super(page, "share", ICON);
  }

  get title(): string {
    return this.page.t.share;
  }

  override show(): void {
    const { element } = this.page;
    this.packed = writeDocument(element, "link");
    this.hidesAnswer = element.panel === "try";
    this.opened = this.hidesAnswer ? {} : viewOf(element);
    this.copier.reset();
    super.show();
  }

  protected content(): TemplateResult {
    const { t, element } = this.page;
    const { packed } = this;
    const view = this.hidesAnswer ? { panel: "try" } : this.opened;
    const link = snippets.link(packed, view);
    const fits = link.length <= LONGEST_LINK;
    const copy = (text: () => string) => () => this.copier.copy(text());
    const canDraw = this.hidesAnswer || element.solution !== null;
    const drawn = (use: (drawing: Drawing) => unknown) =>
      canDraw ? () => use(this.draw()) : undefined;
    const file = button(t.saveFile, () => saveFile(element), fits ? "" : "primary");
    return html`<label class="row choice"><input type="checkbox" .checked=${live(this.hidesAnswer)} @change=${() => this.toggleAnswer()} />${t.hideAnswer}</label>
      <h3>${t.link}</h3>
      ${
        fits
          ? html`<div class="row link-row">
                <input readonly aria-label=${t.link} .value=${link} @focus=${selectAll} />
                ${button(
                  t.copyLink,
                  copy(() => link),
                  "primary",
                )}
              </div>
              <small>${t.linkHelp} ${view.panel === "replay" ? t.opensOnStep : nothing}</small>`
          : html`<p>${t.linkTooLong(link.length)}</p><div class="row">${file}</div>`
      }
      <h3>${t.picture}</h3>
      <div class="row">
        ${button(
          t.png,
          drawn((drawing) => this.savePng(drawing)),
        )}
        ${button(
          t.svg,
          drawn((drawing) => download(fileName(element, "svg"), toSvg(drawing))),
        )}
        ${canDraw ? nothing : html`<small>${t.pictureWaits}</small>`}
      </div>
      <h3>${t.text}</h3>
      <div class="row">${button(
        t.copyText,
        copy(() => writeDocument(element, "text")),
      )}${fits ? file : nothing}</div>
      <h3>${t.embed}</h3>
      <div class="embeds">
        ${button(
          t.copySnippet,
          copy(() => snippets.script(packed, view)),
        )}<small>${t.snippetHelp}</small>
        ${
          fits
            ? html`${button(
                t.copyFrame,
                copy(() => snippets.frame(packed, view)),
              )}<small>${t.frameHelp}</small>
                ${button(
                  t.copyMarkdown,
                  drawn((drawing) => this.shareMarkdown(drawing, link)),
                )}<small>${t.markdownHelp}</small>`
            : nothing
        }
      </div>
      ${isLocal ? html`<small>${t.localOnly}</small>` : nothing}
      ${this.copier.render()}`;
  }

  private toggleAnswer(): void {
    this.hidesAnswer = !this.hidesAnswer;
    this.copier.reset();
    this.page.update();
  }

  private draw(): Drawing {
    const { element, language, t } = this.page;
    const { grid, locks, solution } = element;
    return solution && !this.hidesAnswer
      ? drawSolution({ grid, locks }, solution, STRINGS[language])
      : drawPuzzle({ grid, locks }, t.puzzle, STRINGS[language]);
  }

  private async savePng(drawing: Drawing): Promise<void> {
    download(fileName(this.page.element, "png"), await toPng(drawing));
  }

  private async shareMarkdown(drawing: Drawing, link: string): Promise<void> {
    const { element, t } = this.page;
    const picture = fileName(element, "png");
    await this.copier.copy(snippets.markdown(link, picture, drawing.headline, t.openInGamsi));
    await this.savePng(drawing);
  }
}
