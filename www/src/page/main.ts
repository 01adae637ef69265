/** index.html: the element, and around it the examples, saving and sharing. */

import "../editor/index.ts";
import { html, render } from "lit";
import { historyKey } from "../board/keys.ts";
import type { GamsiGrid } from "../editor/index.ts";
import { footer, header } from "./chrome.ts";
import type { Page } from "./context.ts";
import { ExamplesDialog } from "./dialogs/examples.ts";
import { OpenDialog } from "./dialogs/open.ts";
import { ShareDialog } from "./dialogs/share.ts";
import { EXAMPLES } from "./examples.ts";
import { acceptPasteAndDrop } from "./intake.ts";
import { Keeper } from "./keep/keeper.ts";
import { Notices } from "./notices.ts";
import { applyPreferences, currentLanguage, prefersDark } from "./preferences.ts";
import { PAGE_STRINGS } from "./strings.ts";

const find = (selector: string) => document.querySelector(selector) as HTMLElement;
const element = find("gamsi-grid") as GamsiGrid;

const page: Page = {
  element,
  keeper: new Keeper(element, EXAMPLES.rules, (news) => notices.tell(news)),
  get language() {
    return currentLanguage();
  },
  get t() {
    return PAGE_STRINGS[currentLanguage()];
  },
  update() {
    document.title = page.t.title;
    render(header(page, dialogs), find("header"));
    render(footer(page), find("footer"));
    const dropZone = html`<div class="drop-zone">${page.t.drop}</div>`;
    render(
      [dialogs.map((dialog) => dialog.render()), notices.render(), dropZone],
      find("#overlays"),
    );
  },
};
const notices = new Notices(page);
const open = new OpenDialog(page, "open");
const dialogs = [new ExamplesDialog(page, "examples"), open, new ShareDialog(page, "share")];

applyPreferences();
page.keeper.start();
page.update();

acceptPasteAndDrop(open);
prefersDark.addEventListener("change", page.update);
// An open Share dialog waits for a solution to draw.
element.addEventListener("solution", page.update);
// A paste or a link can change the grid under a dialog, which would go on sharing the old one.
element.addEventListener("change", () => {
  for (const dialog of dialogs) dialog.close();
});
// Here the editor is the whole page, so undo also works after a load has left the focus outside it.
addEventListener("keydown", (event) => {
  const free = event.target !== element && !document.querySelector("dialog[open]");
  if (free && historyKey(event, element)) event.preventDefault();
});
