import { readFileSync } from "node:fs";
import { expect, test } from "../harness.js";
import { Driver, floor, openPage } from "./driver.js";
import { expectSaved, fillStorage, withWork } from "./saving.js";

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");
const LINK = `index.html#${fixture("link-1.txt").trim()}`;
const FIXTURE = {
  cells: ["1006", "0230", "4005"],
  locks: [
    { row: 0, col: 0, facing: "W" },
    { row: 1, col: 2, facing: "NW" },
  ],
};

async function expectFixture(editor) {
  await editor.expectCells(FIXTURE.cells);
  expect(await editor.element.evaluate((element) => element.locks)).toEqual(FIXTURE.locks);
}

const blockStorage = (page) =>
  page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });

test("a link, an autosave and a file of format 1 open whole", async ({ page }) => {
  const editor = new Driver(page);
  await page.goto(LINK);
  await expectFixture(editor);
  await page.evaluate(
    (entries) => Object.assign(localStorage, entries),
    JSON.parse(fixture("autosave-1.json")),
  );
  await page.goto("index.html");
  await expectFixture(editor);
  await editor.button("Clear").click();
  await editor.paste(fixture("saved-1.gamsi.txt"));
  await expectFixture(editor);
});

test("a reload restores the grid and its locks, in one slot", async ({ page }) => {
  const editor = await openPage(page, ["100", "000"]);
  await editor.click(0, 0);
  await page.reload();
  await editor.click(1, 2);
  await page.reload();
  await editor.expectDrawn(["S / /", ". x #"]);
  await expectSaved(editor, ["2 × 3"]);
});

test("a reload straight after an edit of a large grid loses nothing", async ({ page }) => {
  const editor = await openPage(page, floor(600, 600));
  await editor.board.focus();
  await editor.keys("6");
  await page.reload();
  await expect(editor.count).toHaveText("359,999");
});

test("a link does not destroy the work that was there", async ({ page, context }) => {
  const editor = await withWork(page);
  await page.goto(LINK);
  await expectFixture(editor);
  await editor.button("Back to my grid").click();
  await editor.expectCells(["600"]);
  await page.goBack();
  await expectFixture(editor);

  const other = new Driver(await context.newPage());
  await other.page.goto(LINK);
  await other.click(0, 1);
  await other.page.reload();
  await other.expectCells(["1606", "0230", "4005"]);
  await expectSaved(other, ["3 × 4", "1 × 3"]);
  await other.page.getByRole("button", { name: "1 × 3" }).click();
  await other.expectCells(["600"]);
});

test("two tabs keep their own work", async ({ page, context }) => {
  const first = await withWork(page);
  const second = await openPage(await context.newPage());
  await second.expectCells(["600"]);
  await second.click(0, 2);
  await page.bringToFront();
  await first.click(0, 1);
  await page.reload();
  await second.page.reload();
  await first.expectCells(["660"]);
  await second.expectCells(["606"]);
});

test("after a link, good or damaged, a tab returns to its own work", async ({ page, context }) => {
  const first = await withWork(page);
  const second = await openPage(await context.newPage());
  await second.click(0, 2);
  await page.bringToFront();
  await page.goto(LINK);
  await first.button("Back to my grid").click();
  await first.expectCells(["600"]);
  await page.goto(LINK.slice(0, -3));
  await expect(page.locator(".notice")).toContainText("damaged");
  await first.expectCells(["600"]);
});

test("a damaged link says so, and the work stays", async ({ page }) => {
  const editor = await withWork(page);
  await page.goto(LINK.slice(0, -3));
  for (let visit = 0; visit < 2; visit++) {
    await expect(page.locator(".notice")).toContainText("damaged or cut short");
    await editor.expectCells(["600"]);
    await page.reload();
  }
});

test("a damaged autosave says so, and is not written over", async ({ page }) => {
  const editor = await withWork(page);
  await page.evaluate(() => {
    for (const key of Object.keys(localStorage)) localStorage[key] = "{broken";
  });
  await page.reload();
  await expect(page.locator(".notice")).toContainText("autosave could not be read");
  await editor.click(0, 0);
  expect(await page.evaluate(() => Object.values(localStorage))).toContain("{broken");
  await expectSaved(editor, ["7 × 8"]);
  await expect(page.getByRole("button", { name: "Damaged" })).toBeVisible();
});

test("blocked storage says so, and a reload still restores the work", async ({ page }) => {
  await blockStorage(page);
  const editor = await withWork(page);
  await expect(page.locator(".notice")).toContainText("blocks storage");
  await expect(editor.button("Save file")).toBeVisible();
  await page.reload();
  await editor.expectCells(["600"]);
  await expect(page.locator(".notice")).toContainText("blocks storage");
});

test("with storage blocked, leaving the page asks first", async ({ page }) => {
  await blockStorage(page);
  await withWork(page);
  const questions = [];
  page.on("dialog", (dialog) => {
    questions.push(dialog.type());
    dialog.accept();
  });
  await page.goto("embed.html");
  expect(questions).toEqual(["beforeunload"]);
});

test("with storage blocked, work outlives a link, a load and a reload", async ({ page }) => {
  await blockStorage(page);
  const editor = await withWork(page);
  await editor.click(0, 1);
  await page.goto(LINK);
  await page.reload();
  await editor.button("Back to my grid").click();
  await editor.expectCells(["660"]);
  await editor.paste("1 2\n1 0");
  await editor.expectCells(["10"]);
  await page.reload();
  await page.goBack();
  await editor.expectCells(["660"]);
});

for (const file of ["index.html", "embed.html"]) {
  test(`${file} with no storage keeps the last of many quick edits`, async ({ page }) => {
    await blockStorage(page);
    await page.goto(`${file}#1%202%200%200`);
    const editor = new Driver(page);
    await editor.solved();
    const writes = await editor.element.evaluate((element) => {
      let writes = 0;
      navigation.addEventListener("currententrychange", () => writes++);
      element.load([[6, 6, 6]]);
      for (let n = 0; n < 150; n++) {
        element.undo();
        element.redo();
      }
      return writes;
    });
    // Browsers refuse more than 100 or 200 changes of the history in ten seconds.
    expect(writes).toBeLessThan(10);
    await editor.click(0, 0);
    await editor.click(0, 2);
    await page.reload();
    await editor.expectCells(["060"]);
  });
}

test("full storage says so, keeps what it held, and saves once there is room", async ({ page }) => {
  const editor = await withWork(page);
  await fillStorage(page);
  await editor.paste("2 2\n1 0\n0 0");
  await expect(page.locator(".notice")).toContainText("storage is full");
  await page.reload();
  await editor.expectCells(["10", "00"]);
  await page.evaluate(() => localStorage.removeItem("filler"));
  await editor.click(1, 1);
  await expectSaved(editor, ["2 × 2", "1 × 3"]);
});

test("a grid that cannot be written is never lost in silence", async ({ page }) => {
  const editor = await withWork(page);
  await editor.element.evaluate((element) => {
    const detail = { grid: element.grid, locks: [{ row: 9, col: 9, facing: "N" }], cause: "edit" };
    element.dispatchEvent(new CustomEvent("change", { detail }));
  });
  await expect(page.locator(".notice")).toContainText("could not be saved");
  await editor.click(0, 1);
  await expect(page.locator(".notice")).toBeHidden();
  await page.reload();
  await editor.expectCells(["660"]);
});

test("persistent storage is asked for, and `pagehide` alone saves a large grid", async ({
  page,
}) => {
  const editor = await openPage(page, floor(600, 600));
  await page.evaluate(() => {
    navigator.storage.persist = async () => (window.asked = true);
    addEventListener("change", () => setTimeout(() => dispatchEvent(new Event("pagehide"))));
    // No pause ever comes.
    const wait = setTimeout;
    window.setTimeout = (task, ms) => (ms > 500 ? 0 : wait(task, ms));
  });
  await editor.board.focus();
  await editor.keys("6");
  await expect.poll(() => page.evaluate(() => window.asked)).toBe(true);
  await expectSaved(await openPage(await page.context().newPage()), ["600 × 600"]);
});
