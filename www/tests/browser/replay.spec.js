import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "../harness.js";
import { Driver, floor, gridText, openGrid, openHost, openPage } from "./driver.js";

/** The first camera sees most to the east, where the second could have looked for it. */
const GREEDY_TRAP = ["1001", "0666"];
const EIGHT_CAMERAS = ["10000003", "00400000", "00000100", "03000060", "00004000", "10000004"];

class Replay extends Driver {
  constructor(page) {
    super(page);
    this.step = page.getByRole("spinbutton", { name: "Step" });
    this.slider = page.getByRole("slider");
    this.narration = page.locator(".narration");
    this.counts = page.getByRole("definition");
    this.bits = page.locator(".bits");
    this.chosen = page.locator("td[aria-current=true]");
  }

  async press(...names) {
    for (const name of names) await this.button(name).click();
  }
}

async function openReplay(page, rows, method) {
  await openPage(page, rows);
  const replay = new Replay(page);
  await replay.solved();
  await replay.press("How it works", method);
  return replay;
}

test("the counter turns the first camera first, and carries into the second", async ({ page }) => {
  const replay = await openReplay(page, GREEDY_TRAP, "Counter");
  await replay.expectDrawn(["N / / N", "/ # # #"]);
  await expect(replay.bits).toHaveText("00 00 = 0");
  await replay.press("Step forward");
  await replay.expectDrawn(["E . . N", "/ # # #"]);
  await expect(replay.narration).toHaveText("These facings leave 1 blind cell. A new best!");
  await replay.press("Step forward", "Step forward", "Step forward");
  await expect(replay.bits).toHaveText("01 00 = 4");
  await expect(replay.counts).toHaveText(["3", "1"]);
  await replay.press("Step back");
  await expect(replay.bits).toHaveText("00 11 = 3");

  await replay.press("Next improvement");
  await expect(replay.bits).toHaveText("11 10 = 14");
  await replay.expectDrawn(["S . . W", ". # # #"]);
  await expect(replay.button("Next improvement")).toBeDisabled();
});

test("a step's picture is not left to pass for the answer's", async ({ page }) => {
  const replay = await openReplay(page, GREEDY_TRAP, "Counter");
  await expect(replay.caption).toHaveText("In this picture: 3 blind cells");
  await expect(replay.count).toHaveText("0");
  await replay.press("How it works");
  await expect(replay.caption).toContainText("Click or drag");
});

test("any of 65,536 steps can be reached at once", async ({ page }) => {
  const replay = await openReplay(page, EIGHT_CAMERAS, "Counter");
  await replay.slider.fill("58596");
  await expect(replay.bits).toHaveText("11 10 01 00 11 10 01 00 = 58,596");
  await replay.step.fill("27");
  await expect(replay.bits).toHaveText("00 00 00 00 00 01 10 11 = 27");
  await replay.step.fill("999999");
  await replay.step.blur();
  await expect(replay.step).toHaveValue("65535");
  await expect(replay.narration).toContainText(`The answer is ${await replay.count.innerText()}.`);
});

test("backtracking pushes choices, and returns from each leaf", async ({ page }) => {
  const replay = await openReplay(page, ["200", "002"], "Backtracking");
  await expect(replay.counts).toHaveText(["4", "–"]);
  for (const [words, stack] of [
    [/^Aim the camera at \(1,\s1\)/, [/up.+down/]],
    [/^A leaf.* 2 blind cells/, [/up.+down/, /up.+down/]],
    [/^Return.*\(2,\s3\)/, [/up.+down/]],
    [/^A leaf/, [/up.+down/, /right.+left/]],
    [/^Return.*\(2,\s3\)/, [/up.+down/]],
    [/^Return.*\(1,\s1\)/, []],
  ]) {
    await replay.press("Step forward");
    await expect(replay.narration).toHaveText(words);
    await expect(replay.chosen).toHaveText(stack);
  }
  await replay.press("Last step");
  await expect(replay.narration).toContainText("The answer is 0.");
  await replay.expectDrawn(["EW . .", ". . EW"]);
  await expect(replay.counts).toHaveText(["0", "0"]);
});

test("greedy ends beside the optimum, and its mistake is named", async ({ page }) => {
  const replay = await openReplay(page, GREEDY_TRAP, "Greedy");
  await replay.press("Last step");
  await expect(replay.narration).toHaveText(/1 cell too many.* camera at \(1,\s1\)/);
  await replay.expectDrawn(["E . . N", "/ # # #"]);
  await replay.press("Optimum 0");
  await replay.expectDrawn(["S . . W", ". # # #"]);
  await replay.press("Greedy 1");
  await replay.expectDrawn(["E . . N", "/ # # #"]);

  await replay.set(["100"]);
  await expect(replay.step).toHaveValue("0");
  await replay.press("Last step");
  await expect(replay.narration).toContainText("happens to find the optimum");
});

test("it plays at the chosen speed, pauses, and stops at the end", async ({ page }) => {
  await page.clock.install();
  const replay = await openReplay(page, GREEDY_TRAP, "Counter");
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await replay.press("Play");
  await page.clock.runFor(2100);
  await expect(replay.step).toHaveValue("6");
  await replay.press("Pause");
  await page.clock.runFor(2000);
  await expect(replay.step).toHaveValue("6");
  await page.getByRole("combobox", { name: "Speed" }).selectOption("100");
  await replay.press("Play");
  await page.clock.runFor(200);
  await expect(replay.step).toHaveValue("15");
  await expect(replay.button("Play")).toBeVisible();
});

test("after an edit the answer comes first, and then the replay starts over", async ({ page }) => {
  await page.clock.install();
  const replay = await openReplay(page, ["0100"], "Counter");
  await replay.press("Step forward");
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await replay.set(["00010"]);
  await page.clock.runFor(50);
  await replay.expectDrawn([". . . W /"]);
  await page.clock.resume();
  await replay.expectDrawn(["/ / / N /"]);
  await expect(replay.count).toHaveText("1");
  await replay.press("How it works");
  await replay.expectDrawn([". . . W /"]);
});

test("past the problem's limits it says why, and with no camera it has one step", async ({
  page,
}) => {
  const replay = await openReplay(page, floor(9, 2), "Counter");
  for (const rows of [floor(2, 9), ["555", "555", "555"]]) {
    await expect(replay.element).toContainText("at most 8 rows, 8 columns and 8 cameras");
    await expect(replay.slider).toHaveCount(0);
    await replay.set(floor(2, 2));
    await expect(replay.narration).toContainText("The answer is 4.");
    await replay.set(rows);
  }
  await expect(replay.slider).toHaveCount(0);
});

test("a lock is ignored, with a word on it, and keeps the place", async ({ page }) => {
  const replay = await openReplay(page, ["0100"], "Counter");
  await replay.press("Last step");
  await replay.click(0, 1);
  await expect(replay.element).toContainText("locked or not");
  await replay.expectDrawn([". W / /"]);
  await replay.press("Backtracking", "Last step");
  await expect(replay.narration).toContainText("The answer is 1.");
  await expect(replay.count).not.toHaveText("1");
});

test("the keyboard alone drives it", async ({ page }) => {
  const replay = await openReplay(page, GREEDY_TRAP, "Counter");
  await replay.button("Step forward").focus();
  await replay.keys("Enter", "Space");
  await expect(replay.step).toHaveValue("2");
  await replay.keys("Tab", "Tab", "Tab", "End", "ArrowLeft");
  await expect(replay.step).toHaveValue("14");
  await replay.keys("Tab", "1", "Tab", "Enter");
  await expect(replay.step).toHaveValue("14");
  await expect(replay.button("Next improvement")).toBeFocused();
});

test("it opens at a method and step, and reports where the user has gone", async ({ page }) => {
  await openGrid(page, GREEDY_TRAP, { attributes: 'panel="replay" method="greedy" step="last"' });
  const replay = new Replay(page);
  const position = () => replay.element.evaluate(({ method, step }) => [method, step]);
  await expect(replay.narration).toContainText("1 cell too many");
  expect(await position()).toEqual(["greedy", 11]);
  await replay.press("Counter", "Step forward");
  expect(await position()).toEqual(["counter", 1]);

  await replay.element.evaluate((element, grid) => {
    element.step = 27;
    element.load(grid);
  }, gridText(EIGHT_CAMERAS));
  await expect(replay.bits).toHaveText("00 00 00 00 00 01 10 11 = 27");
  await replay.press("Step back");
  expect(await position()).toEqual(["counter", 26]);
  await replay.element.evaluate((element) => Object.assign(element, { method: "?", step: "?" }));
  await expect(replay.step).toHaveValue("0");
});

test("a read-only embed can open on it, under a strict policy", async ({ page }) => {
  const policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'";
  const body = `<gamsi-grid readonly panel="replay">${gridText(GREEDY_TRAP)}</gamsi-grid>`;
  await openHost(page, body, { "content-security-policy": policy });
  const replay = new Replay(page);
  await replay.expectDrawn(["N / / N", "/ # # #"]);
  await replay.press("Next improvement");
  await replay.expectDrawn(["E . . N", "/ # # #"]);
});

for (const [locale, colorScheme, width, words] of [
  ["en-US", "light", 360, "A camera has at most four facings"],
  ["ko-KR", "dark", 1280, "카메라의 방향은 많아야 네 가지"],
]) {
  test.describe(`${locale}, ${colorScheme}, ${width} px`, () => {
    test.use({ locale, colorScheme, viewport: { width, height: 740 } });

    test("axe finds no violation in any method, and nothing overflows", async ({ page }) => {
      await openPage(page, EIGHT_CAMERAS);
      await page.getByRole("button", { name: /How it works|풀이 과정/ }).click();
      const panel = page.locator(".replay");
      await expect(panel).toContainText(words);
      for (const method of await panel.locator(".methods button").all()) {
        await method.click();
        await page.getByRole("slider").press("End");
        expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
        expect(await panel.evaluate((node) => node.scrollWidth - node.clientWidth)).toBe(0);
      }
    });
  });
}
