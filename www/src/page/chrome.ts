/** The page's header and footer. */

import { html, type TemplateResult } from "lit";
import { icon, iconButton } from "../board/icons.ts";
import type { Page } from "./context.ts";
import type { Dialog } from "./dialogs/dialog.ts";
import { currentTheme, switchLanguage, switchTheme } from "./preferences.ts";

const ICONS = {
  examples: "M4 4h6.5v6.5H4zm9.5 0H20v6.5h-6.5zM4 13.5h6.5V20H4zm9.5 0H20V20h-6.5z",
  open: "M9 5H6v16h12V5h-3M9 3h6v4H9zm0 9h6m-6 4h4",
  share: "M12 15V4M8 7.5 12 3.5l4 4M5 12v8h14v-8",
  moon: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
  sun: "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zm0-5v1.5m0 15V21m9-9h-1.5m-15 0H3m15.4-6.4-1.1 1.1M6.7 17.3l-1.1 1.1m12.8 0-1.1-1.1M6.7 6.7 5.6 5.6",
};

export function header(page: Page, dialogs: Dialog[]): TemplateResult {
  const { t, language } = page;
  const dark = currentTheme() === "dark";
  const andUpdate = (action: () => void) => () => {
    action();
    page.update();
  };
  const opener = (dialog: Dialog) =>
    html`<button type="button" aria-haspopup="dialog" @click=${() => dialog.show()}>${icon(ICONS[dialog.name])}${t[dialog.name]}</button>`;
  return html`<h1><img src="icon.svg" alt="" width="30" height="30" />Gamsi</h1>
    <p class="rules">${t.rules}</p>
    <div class="row actions">${dialogs.map(opener)}</div>
    <div class="row preferences">
      <button type="button" class="plain" lang=${language === "ko" ? "en" : "ko"} @click=${andUpdate(switchLanguage)}>${t.otherLanguage}</button>
      ${iconButton(dark ? ICONS.sun : ICONS.moon, dark ? t.lightTheme : t.darkTheme, andUpdate(switchTheme))}
    </div>`;
}

export const footer = ({ t }: Page): TemplateResult =>
  html`<details>
      <summary>${t.keys}</summary>
      <dl>${t.shortcuts.map(([keys, effect]) => html`<dt>${keys}</dt><dd>${effect}</dd>`)}</dl>
    </details>
    <p>${t.origin}</p>`;
