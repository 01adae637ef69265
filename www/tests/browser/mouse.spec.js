import { expect, test } from "../harness.js";
import { crowdedHall, floor, openPage } from "./driver.js";

test("opens on a solved example with every kind of cell", async ({ page }) => {
  const editor = await openPage(page);
  await expect(editor.count).toHaveText("4");
  await expect(editor.status).toContainText("Proved");
  await expect
    .poll(async () => (await editor.drawn()).join("").match(/[x/]/g)?.sort())
    .toEqual([..."//xx"]);
  expect(new Set((await editor.cells()).join(""))).toEqual(new Set("0123456"));
});

test("each click is solved and drawn", async ({ page }) => {
  const editor = await openPage(page, floor(3, 4));
  await editor.expectDrawn(["x x x x", "x x x x", "x x x x"]);
  await editor.pick("Camera 1");
  await editor.click(0, 0);
  await editor.expectDrawn(["E . . .", "/ x x x", "/ x x x"]);
  await expect(editor.count).toHaveText("8");
  await editor.pick("Wall");
  await editor.click(0, 2);
  await editor.expectDrawn(["S / # x", ". x x x", ". x x x"]);
  await editor.pick("Camera 5");
  await editor.click(1, 2);
  await editor.pick("Eraser");
  await editor.click(0, 0);
  await editor.expectDrawn(["x x # x", ". . NESW .", "x x . x"]);
  await expect(editor.count).toHaveText("6");
});

test("a click on a wall with the wall tool takes it away", async ({ page }) => {
  const editor = await openPage(page, ["06"]);
  await editor.click(0, 1);
  await editor.expectCells(["00"]);
});

test("a quick stroke skips no cell, and is one step of undo", async ({ page }) => {
  const editor = await openPage(page, floor(4, 6));
  const painted = ["666666", "000066", "000660", "000600"];
  await editor.drag([0, 0], [0, 5], [1, 5], [1, 4], [2, 4], [2, 3], [3, 3]);
  await editor.expectCells(painted);
  await editor.button("Undo").click();
  await editor.expectCells(floor(4, 6));
  await expect(editor.button("Undo")).toBeDisabled();
  await editor.button("Redo").click();
  await editor.expectCells(painted);
});

test("a slanted stroke leaves no gap, and may leave the grid", async ({ page }) => {
  const editor = await openPage(page, floor(3, 3));
  await editor.drag([0, 0], [3, 3]);
  await editor.expectCells(["600", "660", "066"]);
});

test("Escape gives up a stroke", async ({ page }) => {
  const editor = await openPage(page, floor(1, 3));
  await editor.hover(0, 0);
  await page.mouse.down();
  await editor.hover(0, 2);
  await editor.expectCells(["666"]);
  await editor.keys("Escape");
  await page.mouse.up();
  await editor.expectCells(["000"]);
});

test("a camera is dragged with its lock, and lands only on floor", async ({ page }) => {
  const editor = await openPage(page, ["100", "006"]);
  await editor.click(0, 0);
  await editor.drag([0, 0], [0, 1], [0, 2], [1, 2]);
  await editor.expectCells(["001", "006"]);
  expect(await editor.element.evaluate((e) => e.locks)).toEqual([{ row: 0, col: 2, facing: "S" }]);
  await editor.keys("ControlOrMeta+z");
  await editor.expectCells(["100", "006"]);
});

test("turning a camera locks it, the others adapt, and the cost is shown", async ({ page }) => {
  const editor = await openPage(page, ["10001", "06660", "66660"]);
  await editor.expectDrawn(["E . . . S", "/ # # # .", "# # # # ."]);
  await editor.click(0, 0);
  await editor.expectDrawn(["S . . . W", ". # # # /", "# # # # /"]);
  await expect(editor.locks).toContainText("1 lock costs 1 cell");
  await expect(editor.locks).toContainText("1 blind with no locks");
  expect((await editor.colours([[16.5, 4.5]]))[0][0]).toEqual(["ink"]);
  await editor.button("Unlock").click();
  await expect(editor.count).toHaveText("1");
  await editor.click(0, 4);
  await editor.button("Unlock all").click();
  await expect(editor.locks).toBeHidden();
});

test("pointing shows a camera's rays, and who watches a cell", async ({ page }) => {
  const editor = await openPage(page, ["50060", "00000", "00500"]);
  await editor.hover(0, 0);
  await expect.poll(() => editor.highlighted()).toEqual(["0,1", "0,2", "1,0", "2,0"]);
  await expect(editor.caption).toHaveText(
    "Row 1, column 1. Camera 5, facing up, right, down and left",
  );
  await editor.hover(0, 2);
  await expect.poll(() => editor.highlighted()).toEqual(["0,1", "0,2", "1,2"]);
  await expect(editor.caption).toContainText("Watched by 2 cameras");
  await editor.hover(1, 1);
  await expect.poll(() => editor.highlighted()).toEqual([]);
  await expect(editor.caption).toContainText("Blind: out of reach");
});

test("an edit does not swing the cameras of another room", async ({ page }) => {
  const editor = await openPage(page, ["0006000", "0106030", "0006000"]);
  const rightRoom = async () => (await editor.drawn()).map((row) => row.split("#").at(-1));
  await expect.poll(async () => (await rightRoom()).join()).not.toContain("?");
  const before = await rightRoom();
  for (const [row, col] of [
    [0, 1],
    [1, 0],
    [2, 1],
  ]) {
    await editor.click(row, col);
    await editor.solved();
    await editor.at(0, 0);
    expect(await rightRoom()).toEqual(before);
  }
});

test("resize and clear are undone, and growing again brings back what shrinking cut", async ({
  page,
}) => {
  const start = ["106", "003"];
  const editor = await openPage(page, start);
  await editor.resize("Columns", "1");
  await editor.expectCells(["1", "0"]);
  await editor.resize("Columns", "4");
  await editor.expectCells(["1060", "0030"]);
  await editor.button("Clear").click();
  await editor.expectCells(floor(2, 4));
  for (let n = 0; n < 3; n++) await editor.button("Undo").click();
  await editor.expectCells(start);

  for (const bad of ["5000", "0", "-1", "1.5", ""]) {
    await editor.resize("Rows", bad);
    await expect(editor.error).toContainText(`size of ${bad || "?"} by 3`);
    await expect(editor.error).toContainText("4096");
    await expect(page.getByRole("spinbutton", { name: "Rows" })).toHaveValue("2");
    await editor.expectCells(start);
  }
});

test("zooms, pans and fits the largest grid", async ({ page }) => {
  const editor = await openPage(page);
  await editor.element.evaluate((element) => {
    element.grid = { rows: 1024, cols: 4096, cells: new Uint8Array(1 << 22) };
  });
  await expect(editor.count).toHaveText("4,194,304");
  const fitted = await editor.at(500, 2000);
  await page.mouse.move(fitted.x, fitted.y);
  await page.keyboard.down("Control");
  for (let n = 0; n < 12; n++) await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await expect.poll(async () => (await editor.at(0, 0)).side).toBeGreaterThan(15);

  const { x, y, width, height } = await editor.board.boundingBox();
  const before = await editor.at(0, 0);
  await editor.pick("Move");
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + 50, y + height / 2 - 30);
  await page.mouse.up();
  const after = await editor.at(0, 0);
  expect([after.x - before.x, after.y - before.y].map(Math.round)).toEqual([50, -30]);

  await editor.pick("Wall");
  await page.mouse.click(x + width / 2, y + height / 2);
  await expect(editor.count).toHaveText("4,194,303");
  await editor.button("Fit").click();
  expect(await editor.at(500, 2000)).toEqual(fitted);
});

test("a hard grid shows the best so far, and can be stopped", async ({ page }) => {
  const editor = await openPage(page, crowdedHall());
  await expect(editor.status).toContainText(/Best so far; at least [\d,]+ must be blind/);
  await editor.button("Stop").click();
  await expect(editor.status).toContainText("Stopped, not proved");
  const { blind, optimal } = await editor.element.evaluate(({ solution }) => ({
    ...solution,
    coverage: 0,
  }));
  expect(optimal).toBe(false);
  await expect(editor.count).toHaveText(blind.toLocaleString("en"));
  await editor.button("Solve again").click();
  await expect(editor.status).toContainText("Best so far");
});

test("a lock on a hard grid is set against the best found without it", async ({ page }) => {
  const editor = await openPage(page, crowdedHall());
  await expect(editor.status).toContainText("Best so far");
  await editor.element.evaluate((element) => {
    const [{ row, col }] = element.solution.cameras;
    element.locks = [{ row, col, facing: "N" }];
  });
  await expect(editor.locks).toContainText(/1 lock\s+At most [\d,]+ blind with no locks/);
});

test("a result for an older grid is never the current one", async ({ page }) => {
  const editor = await openPage(page, crowdedHall());
  await expect(editor.status).toContainText("Best so far");
  const seen = await editor.element.evaluate(async (element) => {
    const sizes = [];
    element.addEventListener("solution", ({ detail }) => sizes.push(detail.rows));
    element.grid = [[1, 0, 0]];
    const atOnce = element.solution;
    await new Promise((resolve) => setTimeout(resolve, 300));
    return { atOnce, sizes };
  });
  expect(seen).toEqual({ atOnce: null, sizes: [1] });
  await editor.expectDrawn(["E . ."]);
});
