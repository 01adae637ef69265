// Nothing that was listed as saved goes, unless the user deletes it, and a delete can be undone.

import { expect, test } from "../harness.js";
import { openPage } from "./driver.js";
import { expectSaved, fillStorage, withWork } from "./saving.js";

/** The cells of every stored grid that is not deleted, in no particular order. */
const stored = (page) =>
  page.evaluate(() => {
    const reader = document.createElement("gamsi-grid");
    const cellsOf = ([, value]) => {
      reader.grid = value.split(" ")[1];
      return reader.grid.cells.join("");
    };
    const isKept = ([key, value]) => key.startsWith("gamsi:grid:") && /^\d+ /.test(value);
    return Object.entries(localStorage).filter(isKept).map(cellsOf).sort();
  });

const cardButton = (editor, name) => editor.page.locator(".recent").getByRole("button", { name });

async function openExample(editor, name) {
  await editor.button("Examples").click();
  await editor.page.getByRole("button", { name }).click();
}

async function setColumns(editor, cols) {
  await editor.element.getByRole("spinbutton", { name: "Columns" }).fill(`${cols}`);
  await editor.keys("Enter");
}

test("work outlives a shrink and examples, which leave nothing behind", async ({ page }) => {
  const editor = await withWork(page);
  for (const cols of [2, 1]) await setColumns(editor, cols);
  for (const name of ["Office", "Greedy fails"]) await openExample(editor, name);
  await page.reload();
  await expectSaved(editor, ["4 × 5", "1 × 1", "1 × 3"]);
});

test("an example, a generated grid and a resized one stay once they are listed", async ({
  page,
}) => {
  const editor = await openPage(page);
  await openExample(editor, "Office");
  await expectSaved(editor, ["14 × 24"]);
  await editor.keys("Escape");
  await openExample(editor, "Generate");
  for (const cols of [15, 14]) {
    await setColumns(editor, cols);
    await editor.button("Paste or open").click();
    await editor.keys("Escape");
  }
  await openExample(editor, "Warehouse");
  await expectSaved(editor, ["18 × 36", "16 × 14", "16 × 15", "16 × 16", "14 × 24"]);
});

test("what another tab has listed is not written over", async ({ page, context }) => {
  const editor = await withWork(page);
  await expectSaved(await openPage(await context.newPage()), ["1 × 3"]);
  await page.bringToFront();
  await editor.click(0, 0);
  await editor.click(0, 1);
  expect(await stored(page)).toEqual(["060", "600"]);
});

test("undoing back to earlier work keeps the later work whole", async ({ page }) => {
  const editor = await withWork(page);
  await editor.button("Clear").click();
  await editor.click(0, 1);
  await editor.click(0, 2);
  for (let n = 0; n < 3; n++) await editor.button("Undo").click();
  await editor.expectCells(["600"]);
  expect(await stored(page)).toEqual(["066", "600"]);
  for (const name of ["Redo", "Redo", "Undo", "Undo"]) await editor.button(name).click();
  await page.reload();
  await editor.expectCells(["600"]);
  expect(await stored(page)).toEqual(expect.arrayContaining(["066", "600"]));
});

test("undoing a slip makes no second card", async ({ page }) => {
  const editor = await withWork(page);
  await editor.click(0, 1);
  await editor.button("Undo").click();
  await editor.click(0, 2);
  expect(await stored(page)).toEqual(["606"]);
});

test("reopening a card stores no copy", async ({ page }) => {
  const editor = await withWork(page);
  await editor.paste("1 2\n1 0");
  await editor.expectCells(["10"]);
  for (const name of ["1 × 3", "1 × 2", "1 × 3", "1 × 3"]) {
    await editor.button("Paste or open").click();
    await cardButton(editor, name).click();
  }
  await page.reload();
  await editor.expectCells(["600"]);
  expect(await stored(page)).toEqual(["10", "600"]);
});

test("a double click deletes one card, and that can be undone after a reload", async ({ page }) => {
  const editor = await withWork(page);
  for (const text of ["1 2\n1 0", "1 1\n5"]) await editor.paste(text);
  await expectSaved(editor, ["1 × 1", "1 × 2", "1 × 3"]);
  await cardButton(editor, "Delete").nth(1).dblclick();
  await expect(page.locator(".recent b")).toHaveText(["1 × 1", "1 × 3"]);
  await page.reload();
  await expectSaved(editor, ["1 × 1", "1 × 3"]);
  await cardButton(editor, "Undo").click();
  await cardButton(editor, "1 × 2").click();
  await editor.expectCells(["10"]);
});

test("a deleted grid leaves the screen, and Undo brings it back there", async ({ page }) => {
  const editor = await withWork(page);
  await editor.paste("1 2\n1 0");
  await expectSaved(editor, ["1 × 2", "1 × 3"]);
  await cardButton(editor, "Delete").first().click();
  await editor.expectCells(["600"]);
  await cardButton(editor, "Undo").click();
  await editor.expectCells(["10"]);
  await page.reload();
  await editor.expectCells(["10"]);
  expect(await stored(page)).toEqual(["10", "600"]);
});

test("a tab keeps what it shows, though another tab deleted it", async ({ page, context }) => {
  const editor = await withWork(page);
  const other = await openPage(await context.newPage());
  await other.button("Paste or open").click();
  await cardButton(other, "Delete").click();
  await expect(cardButton(other, "Undo")).toBeVisible();
  await page.reload();
  await editor.expectCells(["600"]);
  await expectSaved(editor, ["1 × 3"]);
});

test("in a full storage, a delete makes room and can still be undone", async ({ page }) => {
  // Slots have random names of different lengths, so the deleted work is well the larger.
  const large = "0123456".repeat(9);
  const editor = await openPage(page, [large]);
  await editor.click(0, 0);
  await expectSaved(editor, ["1 × 63"]);
  await editor.keys("Escape");
  await fillStorage(page);
  await editor.paste("1 1\n5");
  await expect(page.locator(".notice")).toContainText("storage is full");
  await expectSaved(editor, ["1 × 63"]);
  await cardButton(editor, "Delete").click();
  await expect.poll(() => stored(page)).toEqual(["5"]);
  await page.evaluate(() => localStorage.removeItem("filler"));
  await cardButton(editor, "Undo").click();
  await expect.poll(() => stored(page)).toEqual(["5", `6${large.slice(1)}`]);
});
