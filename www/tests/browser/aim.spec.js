// An edit lands on the cell that the user meant, and nowhere else.

import { expect, test } from "../harness.js";
import { Driver, floor, gridText, openGrid, openHost } from "./driver.js";

const edited = (editor) =>
  editor.element.evaluate(({ grid: { cols, cells } }) =>
    [...cells].flatMap((cell, at) => (cell ? [[Math.floor(at / cols), at % cols]] : [])),
  );

async function zoomByWheel(page, turns) {
  await page.keyboard.down("Control");
  for (let n = 0; n < turns; n++) await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
}

test("each key sets the cell that is pointed at then", async ({ page }) => {
  const editor = await openGrid(page, floor(2, 3));
  await editor.board.focus();
  await editor.hover(0, 0);
  await editor.keys("1");
  await editor.hover(0, 2);
  await editor.keys("6");
  await editor.hover(0, 0);
  await editor.keys("Shift+ArrowDown", "Shift+ArrowRight");
  await editor.expectCells(["006", "010"]);
});

test("Ctrl and the wheel keep the cell under the mouse, even near a corner", async ({ page }) => {
  const editor = await openGrid(page, floor(512, 512));
  for (const [row, col] of [
    [3, 508],
    [500, 9],
  ]) {
    await editor.hover(row, col);
    await zoomByWheel(page, 9);
    await expect.poll(async () => (await editor.at(0, 0)).side).toBeGreaterThan(30);
    await expect(editor.caption).toContainText(`Row ${row + 1}, column ${col + 1}.`);
    await editor.button("Fit").click();
  }
});

test("after a pan or a scroll by the wheel, the caption and the keys follow", async ({ page }) => {
  const editor = await openGrid(page, floor(64, 64), { after: '<p style="height: 200vh">' });
  await editor.board.focus();
  for (const zooms of [0, 3]) {
    await editor.keys("Control+Home", ...Array(zooms).fill("+"));
    await editor.hover(5, 5);
    const { side } = await editor.at(5, 5);
    await page.mouse.wheel(0, 2 * side);
    await expect(editor.caption).toContainText("Row 8, column 6.");
    await editor.keys("6");
    expect(await edited(editor)).toEqual([[7, 5]]);
    await editor.keys("0");
  }
});

test("a frame that is scrolled under the mouse lets go of the old cell", async ({ page }) => {
  const source = `embed.html#${encodeURIComponent(gridText(floor(8, 8)))}`;
  await openHost(
    page,
    `<iframe src="${source}" width="700" height="720"></iframe><p style="height: 200vh">`,
  );
  const editor = new Driver(page, page.frameLocator("iframe").locator("gamsi-grid"));
  await editor.board.hover();
  await expect(editor.caption).toContainText("Row");
  await page.mouse.wheel(0, 100);
  await expect(editor.caption).toContainText("Click or drag");
});

test("a drag past the edge of a zoomed board changes nothing out of sight", async ({ page }) => {
  const editor = await openGrid(page, ["01".padEnd(64, "0"), ...floor(63, 64)]);
  await editor.board.focus();
  await editor.keys("+", "+", "+", "+");
  const box = await editor.board.boundingBox();
  const { side } = await editor.at(0, 0);
  const lastInSight = Math.ceil(box.width / side) - 1;
  await editor.drag([0, 1], [0, 3], [0, lastInSight + 3]);
  await editor.drag([1, 0], [1, lastInSight + 3]);
  const painted = Array.from({ length: lastInSight + 1 }, (_, col) => [1, col]);
  expect(await edited(editor)).toEqual([[0, 3], ...painted]);
});

test("a click that wobbles within its cell is still a click", async ({ page }) => {
  const editor = await openGrid(page, ["06"]);
  const { x, y } = await editor.at(0, 1);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 12, y);
  await page.mouse.up();
  await editor.expectCells(["00"]);
});

test("a click that ends the typing of a size edits nothing else", async ({ page }) => {
  const editor = await openGrid(page, ["0001"]);
  for (const typed of ["-3", "3"]) {
    await page.getByRole("spinbutton", { name: "Columns" }).fill(typed);
    await editor.click(0, typed === "3" ? 3 : 0);
  }
  await editor.expectCells(["000"]);
  await expect(editor.locks).toBeHidden();
  await expect(editor.count).toHaveText("3");
});

test.describe("a button that moves the board under it", () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true });

  for (const [name, press] of Object.entries({
    click: (page, x, y) => page.mouse.click(x, y),
    tap: (page, x, y) => page.touchscreen.tap(x, y),
  })) {
    test(`is not edited through by a double ${name}`, async ({ page }) => {
      const editor = await openGrid(page, floor(6, 6), { attributes: 'panel="try"' });
      const box = await editor.button("Stop, and see the answer").boundingBox();
      const [x, y] = [box.x + 100, box.y + 10];
      await press(page, x, y);
      await press(page, x, y);
      const board = await editor.board.boundingBox();
      expect(y).toBeLessThan(board.y + board.height);
      await editor.click(0, 0);
      expect(await edited(editor)).toEqual([[0, 0]]);
    });
  }
});

test("an arrow key starts from the cell that is pointed at", async ({ page }) => {
  const editor = await openGrid(page, floor(4, 4));
  await editor.click(0, 0);
  await editor.hover(2, 2);
  await editor.keys("ArrowRight", "6");
  await editor.expectCells(["6000", "0000", "0006", "0000"]);
});

test("Escape in a size field, or a scroll over it, leaves the size alone", async ({ page }) => {
  const editor = await openGrid(page, floor(3, 2), { after: '<p style="height: 200vh">' });
  const rows = page.getByRole("spinbutton", { name: "Rows" });
  await rows.fill("1");
  await rows.press("Escape");
  await rows.click();
  await page.mouse.wheel(0, 100);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await rows.blur();
  await editor.expectCells(floor(3, 2));
});

test("Ctrl+Z in a number field leaves the grid alone", async ({ page }) => {
  const editor = await openGrid(page, floor(1, 2));
  await editor.click(0, 0);
  const rows = page.getByRole("spinbutton", { name: "Rows" });
  await rows.press("5");
  await rows.press("ControlOrMeta+z");
  await expect(rows).toHaveValue("1");
  await editor.expectCells(["60"]);
});

test("on AZERTY the minus key zooms out, and its digit needs Shift", async ({ page }) => {
  const editor = await openGrid(page, floor(32, 32));
  const fitted = await editor.at(0, 0);
  await editor.board.focus();
  await editor.keys("+");
  await editor.board.dispatchEvent("keydown", { key: "-", code: "Digit6" });
  expect(await editor.at(0, 0)).toEqual(fitted);
  expect(await edited(editor)).toEqual([]);
  await editor.board.dispatchEvent("keydown", { key: "6", code: "Digit6", shiftKey: true });
  expect(await edited(editor)).toEqual([[0, 0]]);
});

test("the page scrolls to keep the keyboard's cursor in the window", async ({ page }) => {
  await page.setViewportSize({ width: 700, height: 400 });
  const editor = await openGrid(page, floor(20, 20), { after: '<p style="height: 200vh">' });
  await editor.element.evaluate((element) => element.focus({ preventScroll: true }));
  await editor.keys("Control+End");
  expect((await editor.at(19, 19)).y).toBeLessThan(400);
  await page.evaluate(() => scrollBy(0, 300));
  await editor.keys("Control+Home");
  expect((await editor.at(0, 0)).y).toBeGreaterThan(0);
});

test("a flat board grows as it is zoomed, under buttons that hold still", async ({ page }) => {
  const editor = await openGrid(page, floor(6, 60));
  const fitted = await editor.board.boundingBox();
  const button = await editor.button("Zoom in").boundingBox();
  for (let n = 0; n < 3; n++) await editor.button("Zoom in").click();
  const { y, side } = await editor.at(0, 30);
  const box = await editor.board.boundingBox();
  expect(side).toBeGreaterThan(40);
  expect([y - side / 2, box.height]).toEqual([box.y, 6 * side]);
  expect(await editor.button("Zoom in").boundingBox()).toEqual(button);
  await editor.button("Fit").click();
  await expect.poll(() => editor.board.boundingBox()).toEqual(fitted);

  await editor.hover(4, 50);
  await zoomByWheel(page, 4);
  await expect.poll(async () => (await editor.at(0, 0)).side).toBeGreaterThan(40);
  await expect(editor.caption).toContainText("Row 5, column 51.");
});
