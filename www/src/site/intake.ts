/** Files and text on their way in: pasted or dropped anywhere on the page, or picked. */

import { html, nothing, type TemplateResult } from "lit";

type TakeFiles = (first: File, all: File[]) => void;

const isField = (event: Event) => {
  const target = event.composedPath()[0] as HTMLElement;
  return (
    target.isContentEditable || target.matches?.("textarea, input:not([type=radio], [type=file])")
  );
};

/** Text that is pasted or dropped in a field stays the field's. */
export function acceptPasteAndDrop(taker: { file: TakeFiles; text?(text: string): void }): void {
  const take = (event: Event, data: DataTransfer | null) => {
    const files = [...(data?.files ?? [])];
    const text = data?.getData("text/plain");
    // A spreadsheet puts a picture of the cells beside their text.
    const wantsText = taker.text || isField(event);
    if (files[0] && !(text && wantsText && event.type === "paste")) taker.file(files[0], files);
    else if (text && taker.text && !isField(event)) taker.text(text);
    else return;
    event.preventDefault();
  };
  const showDropZone = (shown: boolean) => document.body.classList.toggle("dropping", shown);

  // In the capture phase, ahead of any editor in the page that would take it in its own way.
  const capture = true;
  addEventListener("paste", (event) => take(event, event.clipboardData), capture);
  addEventListener("drop", (event) => take(event, event.dataTransfer), capture);
  addEventListener("dragover", (event) => {
    const hasFiles = event.dataTransfer?.types.includes("Files");
    if (!hasFiles && (isField(event) || !taker.text)) return;
    event.preventDefault();
    showDropZone(true);
  });
  addEventListener("dragleave", (event) => event.relatedTarget || showDropZone(false));
  addEventListener("drop", () => showDropZone(false), capture);
}

export function filePicker(
  label: unknown,
  take: TakeFiles,
  { accept, multiple = false }: { accept?: string; multiple?: boolean } = {},
): TemplateResult {
  const chosen = (event: Event) => {
    const input = event.target as HTMLInputElement;
    const files = [...(input.files ?? [])];
    // So that the same file can be chosen again.
    input.value = "";
    if (files[0]) take(files[0], files);
  };
  return html`<label class="button">${label}<input type="file" class="spoken" accept=${accept ?? nothing} ?multiple=${multiple} @change=${chosen} /></label>`;
}

/** `FileReader` honours a byte-order mark, which `Blob.text` does not. */
export function readText(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}
