import { historyKey, type Undoable } from "../board/keys.ts";

/** Where an editor is the whole page, undo also works after a load has left the focus outside it. */
export function undoFromAnywhere(editor: Element & Undoable): void {
  addEventListener("keydown", (event) => {
    const isFree = event.target !== editor && !document.querySelector("dialog[open]");
    if (isFree && historyKey(event, editor)) event.preventDefault();
  });
}
