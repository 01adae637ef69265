import { expect, test } from "../harness.js";
import { floor, openPage } from "./driver.js";

const spokenCell = (editor) =>
  editor.board.evaluate(
    (board) =>
      board.getRootNode().getElementById(board.getAttribute("aria-activedescendant")).textContent,
  );

test("the grid is one tab stop, and the keys do everything", async ({ page }) => {
  const editor = await openPage(page, floor(3, 4));
  await page.getByRole("radio", { name: "Wall" }).focus();
  await editor.keys("Tab");
  await expect(editor.board).toBeFocused();
  await editor.keys("1", "ArrowDown", "End", "6", "ArrowDown", "ArrowDown", "Home", "Enter");
  await editor.expectCells(["1000", "0006", "6000"]);
  await editor.keys("Delete", "Control+Home");
  expect(await spokenCell(editor)).toBe("Row 1, column 1. Camera 1, facing right");
  await expect.poll(() => editor.highlighted()).toEqual(["0,1", "0,2", "0,3"]);

  await editor.keys("r", "Shift+ArrowRight");
  await editor.expectDrawn(["/ S / /", "x . x #", "x . x x"]);
  expect(await spokenCell(editor)).toBe("Row 1, column 2. Camera 1, facing down, locked");
  await editor.keys("l");
  await expect(editor.locks).toBeHidden();
  await editor.keys("ControlOrMeta+z");
  await expect(editor.locks).toBeVisible();
  await editor.keys("ControlOrMeta+Shift+z");
  await expect(editor.locks).toBeHidden();
  await editor.keys("Tab");
  await expect(editor.button("Undo")).toBeFocused();
});

test("the tools are picked with the arrow keys", async ({ page }) => {
  const editor = await openPage(page, floor(1, 2));
  await page.getByRole("radio", { name: "Wall" }).focus();
  await editor.keys("ArrowDown", "ArrowDown", "Tab", "Space");
  await editor.expectCells(["20"]);
});

test("the blind count is announced", async ({ page }) => {
  const editor = await openPage(page, floor(1, 3));
  await editor.board.focus();
  await editor.keys("6", "ArrowRight", "6");
  await expect(editor.element.getByRole("status")).toHaveText(/^1 blind cell\. Proved/);
});

test("the keys work with a Korean input method on", async ({ page }) => {
  const editor = await openPage(page, floor(2, 3));
  const session = await page.context().newCDPSession(page);
  const press = (key, code, modifiers = 0) =>
    session.send("Input.dispatchKeyEvent", {
      type: "rawKeyDown",
      key,
      code,
      modifiers,
      windowsVirtualKeyCode: 229,
    });
  await editor.board.focus();
  await press("Process", "Digit1");
  await editor.expectDrawn(["E . .", "/ x x"]);
  await press("ㄱ", "KeyR");
  await editor.expectDrawn(["S / /", ". x x"]);
  await press("ㅋ", "KeyZ", 2);
  await editor.expectDrawn(["E . .", "/ x x"]);
  await press("Process", "KeyL");
  await expect(editor.locks).toContainText("1 lock costs nothing");
});

test("the view zooms by key and follows the cursor", async ({ page }) => {
  const editor = await openPage(page, floor(64, 64));
  const fitted = await editor.at(63, 63);
  await editor.board.focus();
  await editor.keys("+", "+", "+", "Control+End");
  const corner = await editor.at(63, 63);
  const box = await editor.board.boundingBox();
  expect(corner.side).toBeGreaterThan(3 * fitted.side);
  expect(corner.x).toBeLessThan(box.x + box.width);
  expect(corner.y).toBeLessThan(box.y + box.height);
  await editor.keys("f");
  expect(await editor.at(63, 63)).toEqual(fitted);
});

test("a key sets the cell under the mouse", async ({ page }) => {
  const editor = await openPage(page, floor(1, 3));
  await editor.click(0, 0);
  await editor.hover(0, 2);
  await editor.keys("3", "ArrowLeft", "4");
  await editor.expectCells(["643"]);
});

test("undo retraces any run of edits, and redo walks it again", async ({ page }) => {
  const editor = await openPage(page, floor(3, 4));
  const state = () =>
    editor.element.evaluate(({ grid, locks }) =>
      JSON.stringify([[...grid.cells], grid.cols, locks]),
    );
  const keys = [
    "0",
    "1",
    "3",
    "6",
    "r",
    "r",
    "l",
    "ArrowUp",
    "ArrowLeft",
    "ArrowDown",
    "Shift+ArrowRight",
  ];
  const states = [await state()];
  await editor.board.focus();
  for (let step = 0, seed = 7; step < 80; step++) {
    seed = (seed * 48271) % 2147483647;
    await editor.keys(keys[seed % keys.length]);
    const now = await state();
    if (now !== states.at(-1)) states.push(now);
  }
  expect(states.join()).toContain("facing");
  for (const [key, expected] of [
    ["ControlOrMeta+z", states.toReversed().slice(1)],
    ["ControlOrMeta+Shift+z", states.slice(1)],
  ]) {
    for (const next of expected) {
      await editor.keys(key);
      expect(await state()).toBe(next);
    }
  }
});
