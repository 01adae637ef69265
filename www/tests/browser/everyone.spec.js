import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { root } from "../../scripts/run.mjs";
import { expect, siteFolder, test } from "../harness.js";
import { Driver, floor, openPage } from "./driver.js";

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual(
    [],
  );
}

for (const [locale, colorScheme, width] of [
  ["en-US", "light", 1280],
  ["ko-KR", "dark", 1280],
  ["en-US", "dark", 360],
  ["ko-KR", "light", 360],
]) {
  test.describe(`${locale}, ${colorScheme}, ${width} px`, () => {
    test.use({ locale, colorScheme, viewport: { width, height: 740 } });

    test("axe finds no violation, and nothing overflows", async ({ page }) => {
      const editor = await openPage(page);
      await editor.click(1, 0);
      await page.locator("summary").click();
      await expectAccessible(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      await editor.paste("1 2\n0 9");
      await editor.keys("Escape");
      for (const opener of await page.locator("[aria-haspopup]").all()) {
        await opener.click();
        await expectAccessible(page);
        expect(
          await page.getByRole("dialog").evaluate((node) => node.scrollWidth - node.clientWidth),
        ).toBe(0);
        await editor.keys("Escape");
      }
      await page.goto("embed.html#1%202%201%200");
      await editor.solved();
      await expectAccessible(page);
    });
  });
}

test.describe("in a Korean browser", () => {
  test.use({ locale: "ko-KR" });

  test("the page and its errors are Korean until the user switches", async ({ page }) => {
    const editor = await openPage(page);
    await expect(editor.element).toContainText("사각지대 4칸");
    await editor.paste("1 2\n0 9");
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText(
      "2번째 줄 3번째 글자: 칸에는",
    );
    await editor.keys("Escape");
    await editor.button("English").click();
    await expect(editor.element).toContainText("4 blind cells");
    await page.reload();
    await expect(editor.button("Examples")).toBeVisible();
  });
});

test("every error of the grid crate has Korean wording", () => {
  const read = (path) => readFileSync(join(root, path), "utf8");
  const codes = [...read("crates/grid/src/error.rs").matchAll(/\("([a-z-]+)", &\[/g)].map(
    (match) => match[1],
  );
  const korean = read("www/src/editor/text/errors.ts");
  expect(codes).toContain("bad-cell");
  expect(codes.filter((code) => !new RegExp(`^  "?${code}"?:`, "m").test(korean))).toEqual([]);
});

test("blind cells have a pattern even when they are specks", async ({ page }) => {
  const editor = await openPage(page, floor(300, 300));
  const shadesInTheMiddle = () =>
    editor.element.locator("canvas").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(canvas.width / 2, 99, 8, 8);
      return new Set(new Uint32Array(data.buffer)).size;
    });
  await expect(editor.count).toHaveText("90,000");
  await editor.at(0, 0);
  await expect.poll(shadesInTheMiddle).toBeGreaterThan(1);
  await editor.set(floor(300, 300).map((row) => `5${row.slice(1)}`));
  await expect.poll(shadesInTheMiddle).toBe(1);
});

test("the theme is switched, redrawn and remembered", async ({ page }) => {
  const editor = await openPage(page, ["106"]);
  await editor.button("Switch to the dark theme").click();
  await editor.expectDrawn(["E . #"]);
  await page.reload();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(17, 22, 26)");
});

test("opened by a double click, the page works and asks for nothing outside", async ({ page }) => {
  const folder = pathToFileURL(siteFolder).href;
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(`${folder}/index.html`);
  const editor = new Driver(page);
  await editor.click(0, 6);
  await page.reload();
  await expect(editor.count).toHaveText("3");
  expect(requests.filter((url) => !url.startsWith(folder) && !url.startsWith("data:"))).toEqual([]);
});
