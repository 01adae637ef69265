/** Messages about saving and links. They float, so that none moves the grid under the pointer. */

import { html, type TemplateResult } from "lit";
import { ICONS, iconButton } from "../board/icons.ts";
import { explain } from "../editor/text/errors.ts";
import type { Page } from "./context.ts";
import { saveFile } from "./dialogs/share.ts";
import type { KeeperNews } from "./keep/keeper.ts";

export class Notices {
  private shown: KeeperNews[] = [];
  /** Trouble with storage comes up again at every edit, and is said only once. */
  private storage: KeeperNews["kind"] = "saved";

  constructor(private readonly page: Page) {}

  tell(news: KeeperNews): void {
    const { kind } = news;
    if (kind === "saved" || kind === "full" || kind === "blocked") {
      if (kind === this.storage && kind !== "saved") return;
      this.storage = kind;
      this.shown = kind === "saved" ? [] : [news];
    } else if (kind === "navigated") {
      this.shown = this.shown.filter((old) => old.kind === this.storage);
    } else {
      this.shown.push(news);
    }
    this.page.update();
  }

  render(): TemplateResult {
    return html`<div class="notices" role="alert">${this.shown.map((news) => this.notice(news))}</div>`;
  }

  private notice(news: KeeperNews): TemplateResult {
    const dismiss = () => {
      this.shown = this.shown.filter((other) => other !== news);
      this.page.update();
    };
    return html`<div class="notice">${this.content(news)}${iconButton(ICONS.close, this.page.t.close, dismiss)}</div>`;
  }

  private content(news: KeeperNews): TemplateResult {
    const { page } = this;
    const { t } = page;
    switch (news.kind) {
      case "link-opened":
        return html`<p>${t.linkOpened}</p><button type="button" @click=${() => page.keeper.leaveLink()}>${t.backToMine}</button>`;
      case "damaged-link":
        return html`<p>${explain(news.error, page.language)}</p>`;
      case "damaged-autosave":
        return html`<p>${t.autosaveDamaged}</p>`;
      default:
        return html`<p>${news.kind === "full" ? t.storageFull : t.storageBlocked}</p><button type="button" @click=${() => saveFile(page)}>${t.saveFile}</button>`;
    }
  }
}
