/** Text that was typed and not yet loaded, kept over a reload of the tab where storage allows. */

const KEY = "gamsi:typed";

export function recallTyped(): string {
  try {
    return sessionStorage.getItem(KEY) ?? "";
  } catch {
    return "";
  }
}

export function keepTyped(text: string): void {
  try {
    sessionStorage.setItem(KEY, text);
  } catch {
    // It is still in the field.
  }
}
