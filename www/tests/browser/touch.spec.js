import { expect, test } from "../harness.js";
import { floor, openGrid, openPage } from "./driver.js";

test.use({
  viewport: { width: 360, height: 640 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
});

/** Each path is one finger's start and end. */
async function swipe(page, paths, { holdSeconds = 0 } = {}) {
  const start = Date.now() / 1000;
  const session = await page.context().newCDPSession(page);
  const touch = (type, share) => {
    // Stated, so that a busy machine cannot turn a swipe into a hold.
    const timestamp = start + (share && holdSeconds + share / 4);
    const along = (from, to) => from + (to - from) * share;
    const touchPoints = paths.map(([from, to], id) => ({
      id,
      x: along(from.x, to.x),
      y: along(from.y, to.y),
    }));
    return session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  };
  await touch("touchStart", 0);
  for (let step = 1; step <= 10; step++) await touch("touchMove", step / 10);
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

const openPost = (page, rows) => openGrid(page, rows, { after: '<p style="height: 200vh">' });
const scrolled = (page) => page.evaluate(() => scrollY);

test("fits a phone, and a tap edits", async ({ page }) => {
  const editor = await openPage(page, ["1000", "0000"]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  for (const [row, col] of [
    [0, 3],
    [0, 0],
  ]) {
    const { x, y } = await editor.at(row, col);
    await page.touchscreen.tap(x, y);
    await editor.solved();
  }
  await editor.expectDrawn(["S / / #", ". x x x"]);
});

test("a swipe over the grid scrolls the page and paints nothing", async ({ page }) => {
  const editor = await openPost(page, floor(8, 8));
  await swipe(page, [[await editor.at(5, 3), await editor.at(1, 3)]]);
  await expect.poll(() => scrolled(page)).toBeGreaterThan(50);
  await editor.expectCells(floor(8, 8));
});

test("a swipe that starts on a camera, or goes sideways, edits nothing", async ({ page }) => {
  const rows = [...floor(3, 4), "0001"];
  const editor = await openPost(page, rows);
  for (const tool of [undefined, "Move"]) {
    if (tool) await page.getByRole("radio", { name: tool }).tap();
    await swipe(page, [[await editor.at(3, 3), await editor.at(3, 0)]]);
    await swipe(page, [[await editor.at(2, 0), await editor.at(2, 3)]]);
    await editor.expectCells(rows);
  }
  await swipe(page, [[await editor.at(3, 3), await editor.at(0, 3)]]);
  await expect.poll(() => scrolled(page)).toBeGreaterThan(50);
  await editor.expectCells(rows);
});

test("a tap that ends the typing of a size leaves no lock off the grid", async ({ page }) => {
  const editor = await openPost(page, ["0001"]);
  await page.getByRole("spinbutton", { name: "Columns" }).fill("3");
  const { x, y } = await editor.at(0, 3);
  await page.touchscreen.tap(x, y);
  await editor.expectCells(["000"]);
  await expect(editor.count).toHaveText("3");
  await expect(editor.locks).toBeHidden();
});

test("with no tool picked, a finger carries and paints after a hold", async ({ page }) => {
  const editor = await openPost(page, [...floor(3, 4), "0001"]);
  await swipe(page, [[await editor.at(3, 3), await editor.at(1, 3)]], { holdSeconds: 0.4 });
  await swipe(page, [[await editor.at(3, 0), await editor.at(0, 0)]], { holdSeconds: 0.4 });
  await editor.expectCells(["6000", "6001", "6000", "6000"]);
  expect(await scrolled(page)).toBe(0);
});

test("with a tool in hand a finger paints and carries, and Move gives scrolling back", async ({
  page,
}) => {
  const editor = await openPost(page, ["0001", ...floor(3, 4)]);
  await page.getByRole("radio", { name: "Wall" }).tap();
  await swipe(page, [[await editor.at(3, 0), await editor.at(0, 0)]]);
  await swipe(page, [[await editor.at(0, 3), await editor.at(2, 3)]]);
  await editor.expectCells(["6000", "6000", "6001", "6000"]);
  expect(await scrolled(page)).toBe(0);
  await page.getByRole("radio", { name: "Move" }).dispatchEvent("click");
  await swipe(page, [[await editor.at(3, 1), await editor.at(0, 1)]]);
  await expect.poll(() => scrolled(page)).toBeGreaterThan(50);
});

for (const picked of [false, true]) {
  test(`a pinch zooms and paints nothing, ${picked ? "with" : "before"} a picked tool`, async ({
    page,
  }) => {
    const editor = await openPost(page, floor(32, 32));
    if (picked) await page.getByRole("radio", { name: "Wall" }).tap();
    const { side } = await editor.at(0, 0);
    await swipe(page, [
      [await editor.at(12, 12), await editor.at(4, 4)],
      [await editor.at(18, 18), await editor.at(26, 26)],
    ]);
    await expect.poll(async () => (await editor.at(0, 0)).side).toBeGreaterThan(2.5 * side);
    await editor.expectCells(floor(32, 32));
    expect(await page.evaluate(() => [scrollY, visualViewport.scale])).toEqual([0, 1]);
  });
}
