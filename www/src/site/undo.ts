import { historyKey, type Undoable } from "../board/keys.ts";

/** Where an editor is the whole page, undo also works after a load has left the focus outside it. */
export function undoFromAnywhere(editor: Element & Undoable, isEditable = () => true): void {
  addEventListener("keydown", (event) => {
    const isFree = event.target !== editor && !document.querySelector("dialog[open]");
    if (isFree && isEditable() && historyKey(event, editor)) event.preventDefault();
  });
}
