/** The header: the way to the other pages, this page's actions, and the preferences. */

import { html, nothing, type TemplateResult } from "lit";
import { iconButton } from "../board/icons.ts";
import type { Context } from "./context.ts";
import { currentTheme, switchLanguage, switchTheme } from "./preferences.ts";

const PAGES = ["index", "practice", "plan"] as const;
export type PageName = (typeof PAGES)[number];

const ICONS = {
  moon: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
  sun: "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zm0-5v1.5m0 15V21m9-9h-1.5m-15 0H3m15.4-6.4-1.1 1.1M6.7 17.3l-1.1 1.1m12.8 0-1.1-1.1M6.7 6.7 5.6 5.6",
};

export function header(
  site: Context,
  current: PageName,
  tagline: unknown,
  actions: unknown,
): TemplateResult {
  const { t, language } = site;
  const dark = currentTheme() === "dark";
  const andUpdate = (action: () => void) => () => {
    action();
    site.update();
  };
  // The current page is no link: loading it again would only cost the undo history.
  const link = (page: PageName) =>
    html`<a href=${page === current ? nothing : `${page}.html`} aria-current=${page === current ? "page" : nothing}>${t.pages[page]}</a>`;
  return html`<div class="masthead">
      <h1><img src="icon.svg" alt="" width="30" height="30" /><span>Gamsi</span></h1>
      <nav>${PAGES.map(link)}</nav>
      <div class="preferences">
        <button type="button" class="plain" lang=${language === "ko" ? "en" : "ko"} @click=${andUpdate(switchLanguage)}>${t.otherLanguage}</button>
        ${iconButton(dark ? ICONS.sun : ICONS.moon, dark ? t.lightTheme : t.darkTheme, andUpdate(switchTheme))}
      </div>
    </div>
    <p class="tagline">${tagline}</p>
    <div class="row actions">${actions}</div>`;
}
