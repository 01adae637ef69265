// What the tests of saved work share.

import { expect } from "../harness.js";
import { openPage } from "./driver.js";

/** A page on which the user has drawn "600". */
export async function withWork(page) {
  const editor = await openPage(page, ["000"]);
  await editor.click(0, 0);
  return editor;
}

/** Opens the list, and leaves it open. */
export async function expectSaved(editor, sizes) {
  await editor.button("Paste or open").click();
  await expect(editor.page.locator(".recent b")).toHaveText(sizes);
}

export const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {}
    }
  });
