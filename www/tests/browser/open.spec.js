import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/run.mjs";
import { expect, test } from "../harness.js";
import { floor, gridText, openPage } from "./driver.js";

async function chooseFile(editor, name, buffer) {
  await editor.button("Paste or open").click();
  await editor.page
    .getByLabel("Choose a file")
    .setInputFiles({ name, mimeType: "text/plain", buffer });
}

test("a paste anywhere loads a grid, and is undone", async ({ page }) => {
  const editor = await openPage(page, ["66"]);
  await editor.paste("[[1, 0], [6, 0]]");
  await editor.expectDrawn(["E .", "# x"]);
  await editor.keys("ControlOrMeta+z");
  await editor.expectCells(["66"]);
});

test("bad text is kept and pointed at, and so is the grid", async ({ page }) => {
  const editor = await openPage(page, ["66"]);
  await editor.paste("😀 예제\r\n2 3\r\n0 0 0\r\n0 O 1\r\n");
  const field = page.getByLabel("Grid as text");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("Line 4, column 3");
  await expect(page.locator("mark")).toHaveText("O");
  await expect(field).toHaveValue("😀 예제\n2 3\n0 0 0\n0 O 1\n");
  await editor.expectCells(["66"]);

  await editor.keys("Escape");
  await editor.button("Paste or open").click();
  // The place is selected, so typing mends it.
  await editor.keys("0", "ControlOrMeta+Enter");
  await editor.expectCells(["000", "001"]);
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("a refused file leaves typed text alone, and so does a good one", async ({ page }) => {
  const editor = await openPage(page, ["66"]);
  const field = page.getByLabel("Grid as text");
  await editor.button("Paste or open").click();
  await field.fill("2 2\n0 1");
  await editor.keys("Escape");
  await chooseFile(editor, "typo.txt", Buffer.from("1 2\n0 9"));
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("typo.txt: Line 2");
  await expect(page.locator("mark")).toHaveText("9");
  await expect(field).toHaveValue("2 2\n0 1");
  await editor.keys("Escape");
  await chooseFile(editor, "good.txt", Buffer.from("1 2\n0 1"));
  await editor.expectCells(["01"]);
  await editor.button("Paste or open").click();
  await expect(field).toHaveValue("2 2\n0 1");
});

test("typed text outlives a reload, until it is loaded", async ({ page }) => {
  const editor = await openPage(page);
  const field = page.getByRole("textbox");
  const reopen = async () => {
    await page.reload();
    await editor.button("Paste or open").click();
  };
  await editor.button("Paste or open").click();
  await field.fill("1 2\n0 1");
  await reopen();
  await editor.button("Load").click();
  await editor.expectCells(["01"]);
  await reopen();
  await expect(field).toHaveValue("");
});

test("a typo in a large file is shown, with the reason for the empty box", async ({ page }) => {
  const editor = await openPage(page, ["66"]);
  await chooseFile(
    editor,
    "large.txt",
    Buffer.from(gridText([...floor(499, 500), "9".repeat(500)])),
  );
  const alert = page.getByRole("dialog").getByRole("alert");
  await expect(alert).toContainText("large.txt: Line 501, column 1");
  await expect(alert).toContainText("too long to show here");
  await expect(page.locator("mark")).toHaveText("9");
});

test("one of several grids is picked", async ({ page }) => {
  const editor = await openPage(page, ["66"]);
  await editor.paste("1 2\n1 0\n\n1 3\n0 2 0\n");
  await expect(page.getByRole("dialog")).toContainText("2 grids");
  await editor.expectCells(["66"]);
  await page.getByRole("button", { name: "Grid 2" }).click();
  await editor.expectCells(["020"]);
  await editor.button("Paste or open").click();
  await page.getByRole("button", { name: "Grid 1" }).click();
  await editor.expectCells(["10"]);
});

const TEXT = "\ufeff예제\r\n1 3\r\n1 0 6\r\n";
for (const [name, buffer, cells] of [
  ["utf-8.txt", Buffer.from(TEXT), ["106"]],
  ["utf-16le.txt", Buffer.from(TEXT, "utf16le"), ["106"]],
  ["utf-16be.txt", Buffer.from(TEXT, "utf16le").swap16(), ["106"]],
  ["floor.map", Buffer.from("type octile\nheight 2\nwidth 3\nmap\n.@.\nT..\n"), ["060", "600"]],
]) {
  test(`opens ${name}`, async ({ page }) => {
    const editor = await openPage(page);
    await chooseFile(editor, name, buffer);
    await editor.expectCells(cells);
  });
}

const drop = (page, makeFile) =>
  page.evaluateHandle(makeFile).then((file) =>
    file.evaluate((file) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(file);
      document.body.dispatchEvent(
        new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
      );
    }),
  );

test("a dropped file opens, unless it is past the limit", async ({ page }) => {
  const editor = await openPage(page);
  await drop(page, () => new File(["1 2\n0 5\n"], "grid.txt"));
  await editor.expectCells(["05"]);
  await drop(page, () => new File([new Uint8Array(65 << 20)], "film.mp4"));
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("64 MiB");
  await editor.expectCells(["05"]);
});

test("a double click on a card does not draw on the grid behind it", async ({ page }) => {
  const editor = await openPage(page);
  await editor.button("Examples").dblclick();
  await page.getByRole("button", { name: "Office" }).dblclick({ delay: 40 });
  await editor.solved();
  await editor.button("Undo").click();
  expect(await editor.cells()).toHaveLength(7);
});

test("every example is proved, and a random grid has the chosen size and density", async ({
  page,
}) => {
  const editor = await openPage(page);
  for (const [name, rows] of [
    ["Greedy fails", 4],
    ["Office", 14],
    ["Warehouse", 18],
    ["The rules", 7],
  ]) {
    await editor.button("Examples").click();
    await page.getByRole("button", { name }).click();
    await editor.solved();
    expect(await editor.cells()).toHaveLength(rows);
  }
  await editor.button("Examples").click();
  const dialog = page.getByRole("dialog");
  for (const [label, value] of Object.entries({
    Rows: "10",
    Columns: "20",
    Walls: "25",
    Cameras: "5",
  })) {
    await dialog.getByLabel(label).fill(value);
  }
  await editor.keys("Enter");
  await expect(dialog).toBeHidden();
  const cells = await editor.cells();
  const count = (pattern) => cells.join("").match(pattern).length;
  expect([cells.length, count(/./g), count(/6/g), count(/[1-5]/g)]).toEqual([10, 200, 50, 10]);
});

// Other people's cases are not part of the project, and are checked where they lie beside it.
const publicCases = join(root, "../shared/cases/public.jsonl");
test("every public case is right through the page", async ({ page }) => {
  test.skip(!existsSync(publicCases), "../shared/cases is not there");
  const editor = await openPage(page);
  for (const line of readFileSync(publicCases, "utf8").trim().split("\n")) {
    const { grid, blind } = JSON.parse(line);
    await editor.paste(grid);
    await expect
      .poll(async () => (await editor.cells()).join(""))
      .toBe(grid.trim().split(/\s+/).slice(2).join(""));
    await editor.solved();
    await expect(editor.count).toHaveText(`${blind}`);
    await expect
      .poll(async () => (await editor.drawn()).join("").replace(/[^x/]/g, "").length)
      .toBe(blind);
  }
});
