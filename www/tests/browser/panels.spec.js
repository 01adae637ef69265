// A panel changes the picture, so the two must be in sight together.

import { expect, test } from "../harness.js";
import { Driver, gridText, openGrid, openPage } from "./driver.js";

const EIGHT_CAMERAS = [
  ...["10000003", "00400000", "00000100", "03000060"],
  ...["00004000", "00600000", "00000000", "10000004"],
];
const WHOLE = { ratio: 0.99 };
const MAIN_BUTTONS = { replay: "Play", place: "Add to the grid", try: "Check" };

test("in a frame of any width, an open panel's controls are in sight", async ({ page }) => {
  const editor = new Driver(page);
  for (const [panel, name] of Object.entries(MAIN_BUTTONS)) {
    await page.goto(`embed.html?panel=${panel}#${encodeURIComponent(gridText(EIGHT_CAMERAS))}`);
    for (const width of [340, 560, 640, 760, 1000]) {
      await page.setViewportSize({ width, height: 720 });
      await editor.at(0, 0);
      await expect(editor.board, `${panel}, ${width} px`).toBeInViewport(WHOLE);
      await expect(editor.button(name), `${panel}, ${width} px`).toBeInViewport(WHOLE);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  }
});

test("the headline says whose count it is while a panel draws", async ({ page }) => {
  const editor = await openGrid(page, ["0100"]);
  for (const [name, words] of [
    ["How it works", "Answer: 1 blind cell"],
    ["Add cameras", "Now: 1 blind cell"],
    ["Add cameras", "1 blind cell"],
  ]) {
    await editor.button(name).click();
    await expect(page.locator(".headline")).toHaveText(words);
  }
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("opening the replay brings its controls, table and picture into sight", async ({ page }) => {
    const editor = await openPage(page, EIGHT_CAMERAS);
    await editor.button("How it works").evaluate((button) => button.scrollIntoView());
    await editor.button("How it works").tap();
    await expect(editor.board).toBeInViewport(WHOLE);
    const playIsUncovered = async () => {
      const { y, height } = await editor.caption.boundingBox();
      await expect(editor.button("Play")).toBeInViewport(WHOLE);
      expect((await editor.button("Play").boundingBox()).y).toBeGreaterThan(y + height);
    };
    await playIsUncovered();

    const table = page.getByRole("table");
    await table.evaluate((table) => table.scrollIntoView({ block: "end" }));
    await expect(editor.board).toBeInViewport(WHOLE);
    await expect(table).toBeInViewport(WHOLE);
    await playIsUncovered();
  });
});
