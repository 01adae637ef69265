/** plan.html: the element, and around it opening, keeping and the installer's sheet. */

import "../plan-editor/index.ts";
import { html, render } from "lit";
import { icon } from "../board/icons.ts";
import type { GamsiPlan } from "../plan-editor/index.ts";
import {
  acceptPasteAndDrop,
  filePicker,
  Site,
  shortcuts,
  undoFromAnywhere,
} from "../site/index.ts";
import { PlanKeeper } from "./keeping.ts";
import { SheetDialog } from "./sheet/dialog.ts";
import { sheetPage } from "./sheet/page.ts";
import { sheetOf } from "./sheet/sheet.ts";
import { StartDialog } from "./start.ts";
import { PLAN_STRINGS } from "./strings.ts";

const PICTURE_ICON = "M4 5h16v14H4zm0 11 5-5 4 4 2.5-2.5L20 17M15 9h.01";
const ACCEPT = "image/*,.png,.jpg,.jpeg,.webp,.svg,.pdf,.pgm,.yaml,.yml,.map,.json";

const element = document.querySelector("gamsi-plan") as GamsiPlan;

function open(_: File, files: File[]): void {
  start.close();
  sheet.close();
  void element.open(files);
}

const site: Site = new Site("plan", () => {
  const t = PLAN_STRINGS[site.language];
  return {
    title: t.title,
    tagline: t.tagline,
    dialogs: [start, sheet],
    actions: filePicker([icon(PICTURE_ICON), t.open], open, { accept: ACCEPT, multiple: true }),
    footer: html`${shortcuts(site, t.shortcuts)}<p>${t.model}</p>`,
    drop: t.drop,
  };
});
const keeper = new PlanKeeper(site, element);
const start = new StartDialog(site, element, keeper);
const sheet = new SheetDialog(site, element);

site.update();
// The example would show for a moment before the user's own work.
void keeper.start().finally(() => element.classList.remove("restoring"));

acceptPasteAndDrop({ file: open });
undoFromAnywhere(element);
// Printing gives the sheet, whether it is asked for in the dialog or by the browser's own menu.
const printed = document.getElementById("printed") as HTMLElement;
const renderSheet = () => render(sheetPage(sheetOf(element, site.language)), printed);
addEventListener("beforeprint", renderSheet);
matchMedia("print").addEventListener("change", ({ matches }) => matches && renderSheet());
