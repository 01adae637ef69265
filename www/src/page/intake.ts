/** Pasting and dropping anywhere on the page. */

import type { OpenDialog } from "./dialogs/open.ts";

const isField = (event: Event) =>
  (event.composedPath()[0] as Element).matches?.("textarea, input:not([type=radio], [type=file])");

export function acceptPasteAndDrop(open: OpenDialog): void {
  const take = (event: Event, data: DataTransfer | null) => {
    const file = data?.files[0];
    const text = data?.getData("text/plain");
    if (!(file || text) || (text && isField(event))) return;
    event.preventDefault();
    // A spreadsheet puts a picture of the cells beside their text.
    if (text && (event.type === "paste" || !file)) open.openText(text);
    else if (file) open.openFile(file);
  };
  const showDropZone = (shown: boolean) => document.body.classList.toggle("dropping", shown);

  // In the capture phase, ahead of the element, which could not offer a choice of grids.
  addEventListener("paste", (event) => take(event, event.clipboardData), { capture: true });
  addEventListener("dragover", (event) => {
    event.preventDefault();
    showDropZone(true);
  });
  addEventListener("dragleave", (event) => showDropZone(event.relatedTarget !== null));
  addEventListener("drop", (event) => {
    showDropZone(false);
    take(event, event.dataTransfer);
  });
}
