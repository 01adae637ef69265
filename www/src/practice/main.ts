/** practice.html: the problem, and beside it the learner's code and its verdict. */

import { html, render } from "lit";
import { acceptPasteAndDrop, Site, shortcuts } from "../site/index.ts";
import { SavedDialog } from "./code/saved.ts";
import { Desk } from "./desk.ts";
import { illustrate } from "./statement/grids.ts";
import { statement } from "./statement/view.ts";
import { STRINGS } from "./strings.ts";

const find = (selector: string) => document.querySelector(selector) as HTMLElement;

const site: Site = new Site("practice", () => {
  const t = STRINGS[site.language];
  return {
    title: t.title,
    tagline: t.tagline,
    dialogs: [saved],
    drop: t.drop,
    footer: html`${shortcuts(site, t.shortcuts)}
      <p>${t.origin} <a href="runtimes/licenses/NOTICE.txt">${t.licences}</a></p>`,
  };
});
const desk = new Desk(site, find("#desk"));
const saved = new SavedDialog(site, desk.notebook);

async function start(): Promise<void> {
  site.update();
  await desk.notebook.keeper.start();
  site.onUpdate(() => desk.render());
  site.update();
  acceptPasteAndDrop({ file: (file) => desk.notebook.openFile(file) });
  addEventListener("keydown", (event) => {
    const { key, ctrlKey, metaKey, shiftKey } = event;
    if (key !== "Enter" || !(ctrlKey || metaKey) || find("dialog[open], a:focus")) return;
    event.preventDefault();
    if (shiftKey) desk.run();
    else desk.judge();
  });

  const pictures = await illustrate();
  const toCode = () => {
    find("#desk").scrollIntoView();
    find("#desk input:checked").focus({ preventScroll: true });
  };
  site.onUpdate(() => render(statement(site.language, pictures, toCode), find("#statement")));
  site.update();
}

void start();
