/** The frame of a page: its header and footer, and what floats over it. */

import { html, nothing, render, type TemplateResult } from "lit";
import type { Context } from "./context.ts";
import type { Dialog } from "./dialog.ts";
import { header, type PageName } from "./header.ts";
import { Notices } from "./notices.ts";
import { applyPreferences, currentLanguage, currentTheme, prefersDark } from "./preferences.ts";
import { SITE_STRINGS } from "./strings.ts";

/** What a page puts in the frame, in the current language. */
interface View {
  readonly title: string;
  readonly tagline: unknown;
  /** Each has a button in the header. */
  readonly dialogs?: readonly Dialog[];
  /** More buttons for the header. */
  readonly actions?: unknown;
  readonly footer?: unknown;
  /** Shown while a file is dragged over the page. */
  readonly drop?: string;
}

const find = (selector: string) => document.querySelector(selector) as HTMLElement;

export class Site implements Context {
  readonly notices = new Notices(this);
  private readonly overlays = find("main").appendChild(document.createElement("div"));
  private readonly listeners: (() => void)[] = [];

  constructor(
    private readonly page: PageName,
    private readonly view: () => View,
  ) {
    this.overlays.className = "overlays";
    applyPreferences();
    prefersDark.addEventListener("change", () => this.update());
  }

  get language() {
    return currentLanguage();
  }

  get theme() {
    return currentTheme();
  }

  get t() {
    return SITE_STRINGS[this.language];
  }

  onUpdate(listener: () => void): void {
    this.listeners.push(listener);
  }

  update(): void {
    const { title, tagline, dialogs = [], actions, footer, drop } = this.view();
    const buttons = [dialogs.map((dialog) => dialog.opener()), actions];
    const dropZone = drop ? html`<div class="drop-zone">${drop}</div>` : nothing;
    document.title = title;
    render(header(this, this.page, tagline, buttons), find("body > header"));
    render(footer, find("body > footer"));
    render(
      [dialogs.map((dialog) => dialog.render()), this.notices.render(), dropZone],
      this.overlays,
    );
    for (const listener of this.listeners) listener();
  }
}

/** A folded table of keys and their effects, for the footer. */
export const shortcuts = ({ t }: Context, rows: readonly (readonly string[])[]): TemplateResult =>
  html`<details>
    <summary>${t.keys}</summary>
    <dl>${rows.map(([keys, effect]) => html`<dt>${keys}</dt><dd>${effect}</dd>`)}</dl>
  </details>`;
