import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "../harness.js";
import { floor, gridText, openGrid, openHost, openPage } from "./driver.js";

/** A corridor that turns a corner, and a closed room of one cell. */
const CORNER = ["000", "066", "060"];

const outcome = (page) => page.locator(".place").getByRole("status");
const choose = (page, name, label) => page.getByRole("combobox", { name }).selectOption({ label });

async function openPanel(page, rows) {
  const editor = await openPage(page, rows);
  await editor.solved();
  await editor.button("Add cameras").click();
  return editor;
}

test("a suggestion is a ghost with the counts before and after, and changes nothing", async ({
  page,
}) => {
  const editor = await openPanel(page, CORNER);
  await expect(outcome(page)).toContainText(
    /6 → 1\s+with 1 new camera\s+Proved.*\s+Row 1, column 1/,
  );
  await expect
    .poll(async () => (await editor.drawn()).join("|"))
    .toMatch(/^\? \. \.\|\. # #\|\. # x$/);
  await editor.hover(0, 0);
  await expect(editor.caption).toContainText("Camera 3, facing right and down, only suggested");
  await editor.expectCells(CORNER);
  await expect(editor.count).toHaveText("6");
  await editor.button("Add cameras").click();
  await editor.expectDrawn(["x x x", "x # #", "x # x"]);
});

test("a click, a drag or Enter on a ghost draws no wall", async ({ page }) => {
  const editor = await openPanel(page, CORNER);
  await expect(outcome(page)).toContainText("6 → 1");
  await editor.click(0, 0);
  await editor.keys("Enter");
  await editor.drag([0, 0], [0, 1]);
  await editor.expectCells(CORNER);
});

test("it links to the floor planner only where the host names one", async ({ page }) => {
  const editor = await openGrid(page, CORNER, { attributes: 'panel="place" plan-url="plan.html"' });
  const link = page.getByRole("link", { name: "floor planner" });
  await expect(link).toHaveAttribute("href", new URL("plan.html", page.url()).href);
  for (const planUrl of [null, "javascript:void 0"]) {
    await editor.element.evaluate(
      (element, planUrl) => Object.assign(element, { planUrl }).updateComplete,
      planUrl,
    );
    await expect(link).toHaveCount(0);
  }
});

test("accepting is one step of undo", async ({ page }) => {
  const editor = await openPanel(page, CORNER);
  await choose(page, "Type", "5 · All four ways");
  await choose(page, "Goal", "No blind cell");
  await expect(outcome(page)).toContainText(/6 → 0\s+with 2 new cameras\s+Proved: no fewer/);
  await editor.button("Add to the grid").click();
  await editor.expectCells(["500", "066", "065"]);
  await expect(editor.count).toHaveText("0");
  await editor.button("Undo").click();
  await editor.expectCells(CORNER);
});

test("the keyboard alone asks and accepts, and keeps its place", async ({ page }) => {
  const editor = await openPage(page, CORNER);
  await editor.button("Add cameras").focus();
  await editor.keys("Enter");
  await expect(outcome(page)).toContainText("6 → 1");
  await editor.keys("Tab", "Tab", "Tab", "ArrowDown", "ArrowDown", "Tab", "Tab", "2");
  await expect(outcome(page)).toContainText("6 → 0");
  await editor.keys("Enter");
  await editor.expectCells(CORNER);
  await editor.keys("Tab", "Enter");
  await editor.expectCells(["500", "066", "065"]);
  await expect(editor.button("Add cameras")).toBeFocused();
  await editor.keys("ControlOrMeta+z");
  await editor.expectCells(CORNER);
});

test("the suggestion follows edits and honours locks", async ({ page }) => {
  const editor = await openPanel(page, ["100"]);
  await expect(outcome(page)).toHaveText("No cell is blind, so no camera is needed");
  await expect(editor.button("Add to the grid")).toBeDisabled();
  const locks = [{ row: 0, col: 0, facing: "W" }];
  await editor.element.evaluate((element, locks) => Object.assign(element, { locks }), locks);
  await expect(outcome(page)).toContainText("2 → 0");
  await editor.button("Add to the grid").click();
  await expect(editor.count).toHaveText("0");
  expect(await editor.element.evaluate((element) => element.locks)).toEqual(locks);
});

test("a count that is not one leaves no ghost to accept", async ({ page }) => {
  const editor = await openPanel(page, CORNER);
  for (const typed of ["", "0", "1.5"]) {
    await page.getByRole("spinbutton", { name: "At most" }).fill(typed);
    await expect(outcome(page)).toContainText("1 or more");
    await editor.keys("Enter");
    await editor.expectDrawn(["x x x", "x # #", "x # x"]);
  }
});

test("with no proof it says so, and can search longer and be stopped", async ({ page }) => {
  const cell = (at) => ((at * at) % 97 < 8 ? "6" : "0");
  const pillars = floor(40, 40).map((cells, row) =>
    cells.replace(/0/g, (_, col) => cell(40 * row + col)),
  );
  const editor = await openPanel(page, pillars);
  await choose(page, "Goal", "No blind cell");
  await editor.button("Search longer").click();
  await expect(outcome(page)).toContainText(/\d+ new cameras\s+Searching; it takes at least/);
  await editor.button("Stop").click();
  await expect(outcome(page)).toContainText(/→ 0\s+with \d+ new cameras\s+Not proved/);
});

test("an embed can open it, unless it is read-only", async ({ page }) => {
  const embed = (more) => `<gamsi-grid panel="place" ${more}>${gridText(CORNER)}</gamsi-grid>`;
  await openHost(page, embed("") + embed("readonly"));
  await expect(outcome(page)).toContainText("6 → 1");
  await expect(page.getByRole("button", { name: "Add cameras" })).toHaveCount(1);
});

for (const [locale, colorScheme, width, words] of [
  ["en-US", "light", 1280, "with 1 new camera"],
  ["ko-KR", "dark", 320, "카메라 1대를 추가할 때"],
]) {
  test.describe(`${locale}, ${colorScheme}, ${width} px`, () => {
    test.use({ locale, colorScheme, viewport: { width, height: 740 } });

    test("axe finds no violation, and nothing overflows", async ({ page }) => {
      await openPage(page, CORNER);
      await page.getByRole("button", { name: /Add cameras|카메라 추가/ }).click();
      await expect(outcome(page)).toContainText(words);
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
      const overflow = (node) => node.scrollWidth - node.clientWidth;
      expect(await page.locator(".place").evaluate(overflow)).toBe(0);
    });
  });
}
