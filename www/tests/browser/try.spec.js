import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "../harness.js";
import { crowdedHall, Driver, openGrid, openPage } from "./driver.js";

/** The first camera sees most to the east, but the optimum of 7 has it look south. */
const TRAP = ["1001600", "0666600", "6666000"];
const START = ["N / / N # x x", "/ # # # # x x", "# # # # x x x"];

const verdict = (page) => page.locator(".verdict");
const openExercise = (page, rows = TRAP, more = "") =>
  openGrid(page, rows, { attributes: `panel="try" ${more}` });

test("the student aims, is checked against the optimum, and changes no document", async ({
  page,
}) => {
  const editor = await openExercise(page);
  await editor.element.evaluate((element) => {
    element.addEventListener("change", () => element.remove());
  });
  await editor.expectDrawn(START);
  await expect(editor.count).toHaveText("10");
  await editor.click(0, 0);
  await editor.click(0, 1);
  await editor.drag([0, 3], [0, 2]);
  await editor.keys("6", "l", "Delete", "Shift+ArrowLeft");
  await expect(editor.count).toHaveText("8");
  await editor.button("Check").click();
  await expect(verdict(page)).toHaveText(/You leave 8 blind cells, and the fewest possible is 7/);

  await editor.button("Show the answer").click();
  await expect(editor.count).toHaveText("7");
  await editor.button("Show the answer").click();
  await expect(editor.count).toHaveText("8");
  for (const col of [0, 3, 3, 3]) await editor.click(0, col);
  await expect(verdict(page)).toContainText("hidden");
  await editor.button("Check").click();
  await expect(verdict(page)).toHaveText("Right! 7 is the fewest possible.");
  await editor.button("Start over").click();
  await editor.expectDrawn(START);
});

test("nothing gives the answer away, from the first frame on", async ({ page }) => {
  const editor = await openGrid(page, ["0"]);
  const texts = await page.evaluate(async (rows) => {
    const element = document.createElement("gamsi-grid");
    const grid = rows.map((row) => [...row].map(Number));
    Object.assign(element, { grid, locks: [{ row: 0, col: 3, facing: "W" }], panel: "try" });
    document.body.replaceChildren(element);
    const texts = new Set();
    for (let frame = 0; frame < 10; frame++) {
      await new Promise(requestAnimationFrame);
      texts.add(element.shadowRoot.textContent);
    }
    return [...texts].join();
  }, TRAP);
  expect(await editor.element.evaluate(({ solution }) => solution.blind)).toBe(7);
  expect(texts).toContain("8 blind cells");
  expect(texts).not.toMatch(/\b7\b|Proved|cost|How it works|Add cameras/);
  await editor.click(0, 3);
  await expect(editor.caption).toContainText("facing left, locked");
  await editor.hover(0, 0);
  await expect(editor.caption).toContainText("facing up");
});

test("the keyboard alone does it, and closing the panel keeps the attempt", async ({ page }) => {
  const editor = await openGrid(page, TRAP, { attributes: "readonly" });
  await editor.button("Try it yourself").press("Enter");
  await editor.board.focus();
  await editor.keys("r", "Enter", "ArrowRight", "ArrowRight", "ArrowRight", "Space", "r", "r");
  await expect(editor.element.getByRole("status").last()).toHaveText("Yours: 7 blind cells");
  await editor.keys("Tab", "Enter");
  await expect(editor.status).toContainText("Proved");
  await editor.keys("Enter", "Tab", "Enter");
  await expect(verdict(page)).toContainText("Right!");
});

test("another grid starts another attempt", async ({ page }) => {
  const editor = await openExercise(page);
  await editor.button("Check").click();
  await editor.button("Show the answer").click();
  await editor.set(["010"]);
  await editor.expectDrawn(["/ N /"]);
  await expect(verdict(page)).toContainText("hidden");
});

test("a double click that opens it does not check, and its button warns of the answer", async ({
  page,
}) => {
  const editor = await openPage(page);
  await editor.button("Try it yourself").dblclick({ delay: 50, position: { x: 40, y: 20 } });
  await expect(verdict(page)).toContainText("hidden");
  await editor.button("Stop, and see the answer").click();
  await expect(editor.status).toContainText("Proved");
});

test("on the page, Ctrl+Z takes back neither the grid nor the attempt", async ({ page }) => {
  const editor = await openPage(page, ["010"]);
  await editor.click(0, 0);
  await editor.button("Try it yourself").click();
  await editor.click(0, 1);
  await editor.board.blur();
  await editor.keys("ControlOrMeta+z");
  await editor.expectDrawn(["# E ."]);
});

for (const file of ["index.html", "embed.html"]) {
  test(`the next exercise's link hides its answer too, in ${file}`, async ({ page }) => {
    const editor = new Driver(page);
    await page.goto(`${file}?panel=try#g1.AAIAA9Ue67e3c902`);
    await editor.button("Stop, and see the answer").click();
    await page.goto(`${file}?panel=try#g1.AAEAA8c22b8f701`);
    await expect(verdict(page)).toContainText("hidden");
  });
}

test("with no proof, the best that was found is not called the optimum", async ({ page }) => {
  const editor = await openExercise(page, crowdedHall());
  await editor.button("Check").click();
  await expect(verdict(page)).toContainText("the search has found");
});

test.describe("on a phone, in Korean", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, colorScheme: "dark" });

  test("opening it on the page brings the count and Check into sight", async ({ page }) => {
    const editor = await openPage(page);
    await editor.button("Try it yourself").tap();
    await expect(editor.count).toBeInViewport({ ratio: 1 });
    await expect(editor.button("Check")).toBeInViewport({ ratio: 1 });
  });

  test("a tap aims, the verdict is in sight, and axe finds no violation", async ({ page }) => {
    const editor = await openExercise(page, TRAP, 'lang="ko" readonly');
    const { x, y } = await editor.at(0, 0);
    await page.touchscreen.tap(x, y);
    await editor.button("채점하기").tap();
    await expect(verdict(page)).toContainText("지금은 8칸이고, 최솟값은 7칸");
    await expect(verdict(page)).toBeInViewport({ ratio: 1 });
    expect((await new AxeBuilder({ page }).include("gamsi-grid").analyze()).violations).toEqual([]);
  });
});
