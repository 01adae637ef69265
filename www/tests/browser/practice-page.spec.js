// The statement, the keeping of code, and the page's use by everyone.

import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "../harness.js";
import { Learner, program, stoppingAtCameras } from "./learner.js";

async function expectEarlier(learner, text) {
  await learner.button("Earlier code").click();
  await learner.page.locator(".card", { hasText: text }).first().click();
  await expect(learner.code).toContainText(text);
}

test("a right program prints each sample's output", async ({ page }) => {
  const learner = await Learner.arrive(page);
  await learner.open("main.js", program("backtrack.js"));
  const samples = await page.locator("article .case").all();
  expect(samples).toHaveLength(3);
  for (const [n, sample] of samples.entries()) {
    const [input, output] = await sample.locator("pre").allTextContents();
    await learner.button(`Use sample ${n + 1}`).click();
    await expect(page.locator("#input")).toHaveValue(input);
    await learner.finish("#run");
    await expect(learner.output).toHaveText(output);
  }
});

test("each language keeps its code and its undo, and a reload keeps the code", async ({ page }) => {
  const learner = await Learner.arrive(page);
  await learner.type("#snake");
  await learner.choose("C++");
  await learner.type("//plus");
  await learner.choose("Python");
  await learner.code.press("ControlOrMeta+z");
  await expect(learner.code).not.toContainText("#snake");
  await learner.code.press("ControlOrMeta+Shift+z");
  await learner.choose("C++");
  await page.reload();
  await expect(learner.code).toContainText("//plus");
  await learner.choose("Python");
  await expect(learner.code).toContainText("#snake");
});

test("a file picks its language, and the code that it replaces is not lost", async ({ page }) => {
  const learner = await Learner.arrive(page);
  await learner.open("main.py", "typed = 1");
  await learner.choose("Java");
  await learner.open("감시.PY", "from_file = 2");
  await expect(page.getByRole("radio", { name: "Python" })).toBeChecked();
  await learner.button("Undo").click();
  await expect(learner.code).toHaveText("typed = 1");

  await learner.button("Start over").click();
  await page.reload();
  await expect(learner.code).toContainText("import sys");
  await expectEarlier(learner, "typed = 1");
  await expectEarlier(learner, "from_file = 2");

  await learner.code.press("ControlOrMeta+a");
  await page.keyboard.insertText("pasted = 3");
  await page.reload();
  await expectEarlier(learner, "from_file = 2");
});

test("files are read as Windows saves them, and others are refused by name", async ({ page }) => {
  const learner = await Learner.arrive(page);
  for (const encoding of ["utf8", "utf16le"]) {
    await learner.pick("main.js", Buffer.from(`\ufeff// 가\r\n${encoding}\r\n`, encoding));
    await expect(page.locator(".cm-line")).toHaveText(["// 가", encoding, ""]);
  }
  for (const [name, content, reason] of [
    ["main.rs", "fn main() {}", "ends in .py"],
    ["big.py", "#".repeat(300_000), "over 256 kB"],
    ["binary.cpp", "\0\0", "as text"],
  ]) {
    await learner.pick(name, content);
    await expect(page.locator(".notice", { hasText: name })).toContainText(reason);
    await expect(learner.code).toContainText("utf16le");
  }
});

test("two tabs do not write over each other", async ({ page, context }) => {
  const first = await Learner.arrive(page);
  await first.open("main.py", "shared");
  const second = await Learner.arrive(await context.newPage());
  await second.type("second_");
  await first.type("first_");
  for (const [learner, text] of [
    [first, "first_shared"],
    [second, "second_shared"],
  ]) {
    await learner.page.reload();
    await expect(learner.code).toHaveText(text);
  }
  await second.page.close();
  await expectEarlier(first, "second_shared");
});

test("the keyboard judges, indents and leaves the code", async ({ page }) => {
  const learner = await Learner.arrive(page);
  await learner.open("main.js", "console.log(99)");
  await learner.code.press("Tab");
  expect(await learner.code.textContent()).toBe("    console.log(99)");
  await page.keyboard.press("ControlOrMeta+Shift+Enter");
  await expect(learner.output).toHaveText("99");
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(learner.result).toHaveAttribute("data-verdict", "wrong-answer");
  await expect(page.locator(".cm-line")).toHaveCount(1);
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(learner.button("Judge")).toBeFocused();
});

for (const [locale, colorScheme, width] of [
  ["en-US", "light", 1280],
  ["ko-KR", "dark", 360],
]) {
  test.describe(`${locale}, ${colorScheme}, ${width} px`, () => {
    test.use({ locale, colorScheme, viewport: { width, height: 740 } });

    test("axe finds no violation, and nothing overflows", async ({ page }) => {
      const check = async () => {
        const { violations } = await new AxeBuilder({ page }).exclude("iframe").analyze();
        const found = violations.flatMap(({ id, nodes }) => nodes.map((n) => `${id}: ${n.html}`));
        expect(found).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      };
      const learner = await Learner.arrive(page);
      await learner.choose("Java");
      await check();
      await learner.open(
        "main.js",
        `${stoppingAtCameras(program("backtrack.js"))}console.error(m)`,
      );
      await learner.judge();
      await check();
      await page.locator("[aria-haspopup]").click();
      await expect(page.locator(".card").first()).toBeVisible();
      await check();
    });
  });
}
