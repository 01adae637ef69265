/** index.html: the element, and around it the examples, saving and sharing. */

import "../editor/index.ts";
import { html } from "lit";
import type { GamsiGrid } from "../editor/index.ts";
import { acceptPasteAndDrop, Site, shortcuts, undoFromAnywhere } from "../site/index.ts";
import type { Page } from "./context.ts";
import { ExamplesDialog } from "./dialogs/examples.ts";
import { OpenDialog } from "./dialogs/open.ts";
import { ShareDialog } from "./dialogs/share.ts";
import { GridKeeper } from "./keeping.ts";
import { PAGE_STRINGS } from "./strings.ts";
import { followAddress } from "./view.ts";

const element = document.querySelector("gamsi-grid") as GamsiGrid;

const site: Site = new Site("index", () => {
  const { t } = page;
  return {
    title: t.title,
    tagline: html`${t.rules} <a href="practice.html">${t.practise}</a>`,
    dialogs: [examples, open, share],
    footer: html`${shortcuts(site, t.shortcuts)}<p>${t.origin}</p>`,
    drop: t.drop,
  };
});
const page: Page = {
  element,
  keeper: new GridKeeper(site, element),
  notices: site.notices,
  get language() {
    return site.language;
  },
  get t() {
    return PAGE_STRINGS[site.language];
  },
  update: () => site.update(),
};
const examples = new ExamplesDialog(page);
const open = new OpenDialog(page);
const share = new ShareDialog(page);

followAddress(element);
site.update();
void page.keeper.start();

acceptPasteAndDrop({ file: (file) => open.openFile(file), text: (text) => open.openText(text) });
// An open Share dialog waits for a solution to draw.
element.addEventListener("solution", page.update);
// A paste or a link can change the grid under a dialog, which would hide it or share the old one.
element.addEventListener("change", () => {
  examples.close();
  share.close();
});
undoFromAnywhere(element, () => element.panel !== "try");
