import { expect, test } from "../harness.js";
import { crowdedHall, Driver, floor, gridText, openHost } from "./driver.js";

const SMALL = "<gamsi-grid>2 3\n1 0 0\n0 6 0</gamsi-grid>";
const SMALL_DRAWN = ["E . .", "/ # x"];

const record = (editor, type) =>
  editor.element.evaluate((element, type) => {
    window.events = [];
    element.addEventListener(type, ({ detail }) => window.events.push(detail));
  }, type);

for (const [name, body] of Object.entries({
  text: SMALL,
  "text that a blog editor broke up":
    "<gamsi-grid><p>2 3<br>1 0 0<br>\n0&nbsp;6 0</p></gamsi-grid>",
  attribute: '<gamsi-grid grid="2 3 1 0 0 0 6 0">not this</gamsi-grid>',
  "text, with the script loaded twice": `${SMALL}<script src="gamsi.js"></script>`,
})) {
  test(`takes its grid from ${name}`, async ({ page }) => {
    const editor = await openHost(page, body);
    await editor.expectDrawn(SMALL_DRAWN);
    await expect(editor.count).toHaveText("2");
  });
}

test("solves no blank grid while the parser has yet to bring its text", async ({ page }) => {
  const listener =
    "window.blind = []; addEventListener('solution', (e) => blind.push(e.detail.blind))";
  await openHost(page, `<script>${listener}</script>${SMALL}<gamsi-grid></gamsi-grid>`);
  await expect(page.locator("[part=count]")).toHaveText(["2", "64"]);
  expect(await page.evaluate(() => window.blind)).toEqual([2, 64]);
});

test("follows its text, attribute and properties without firing change", async ({ page }) => {
  const editor = await openHost(page, SMALL);
  await record(editor, "change");
  await editor.element.evaluate((element) => element.replaceChildren("1 2\n0 1"));
  await editor.expectDrawn([". W"]);
  await editor.element.evaluate((element) => element.setAttribute("grid", "1 2\n1 0"));
  await editor.expectDrawn(["E ."]);
  await editor.element.evaluate((element) => {
    element.locks = [{ row: 0, col: 2, facing: "N" }];
    element.grid = [[0, 0, 1]];
  });
  await editor.expectDrawn(["/ / N"]);
  expect(await page.evaluate(() => window.events)).toEqual([]);
});

test("keeps properties that were set before it was defined", async ({ page }) => {
  const editor = await openHost(page, "<body>");
  await page.evaluate(() => {
    const element = document.implementation.createHTMLDocument().createElement("gamsi-grid");
    document.body.append(Object.assign(element, { grid: [[0, 1]], readonly: true }));
  });
  await editor.expectDrawn([". W"]);
  await expect(editor.element).toHaveAttribute("readonly");
});

test("fires one change a stroke, which a host may hand straight back", async ({ page }) => {
  const editor = await openHost(page, SMALL);
  await record(editor, "change");
  await editor.element.evaluate((element) =>
    element.addEventListener("change", ({ detail }) => {
      element.grid = detail.grid;
    }),
  );
  await editor.click(0, 0);
  await editor.drag([0, 1], [0, 2], [1, 2]);
  await editor.expectDrawn(["S # #", ". # #"]);
  const locks = [{ row: 0, col: 0, facing: "S" }];
  expect(await page.evaluate(() => window.events)).toMatchObject([
    { cause: "edit", locks },
    { cause: "edit", locks, grid: { rows: 2, cols: 3 } },
  ]);
  await editor.keys("ControlOrMeta+z", "ControlOrMeta+z");
  await editor.expectDrawn(SMALL_DRAWN);
});

test("a bad grid is explained as text, and loses nothing", async ({ page }) => {
  const editor = await openHost(page, "<gamsi-grid>1 3\n0 7 0</gamsi-grid>");
  await expect(editor.error).toContainText("Line 2, column 3");
  await expect(editor.count).toBeHidden();
  expect(await editor.element.evaluate((element) => element.solution)).toBeNull();
  await editor.set(["10"]);
  await editor.expectDrawn(["E ."]);
  await record(editor, "error");
  await editor.element.evaluate((element) => element.setAttribute("grid", "1 4\n0 0 0 <b>"));
  await expect(editor.error).toContainText("<b>");
  await editor.expectDrawn(["E ."]);
  expect(await page.evaluate(() => window.events.map((error) => error.line))).toEqual([2]);
});

test("a grid pasted on it is one step of undo", async ({ page }) => {
  const editor = await openHost(page, SMALL);
  await editor.board.focus();
  await editor.paste("1 2\n0 1");
  await editor.expectCells(["01"]);
  await editor.keys("ControlOrMeta+z");
  await editor.expectCells(["100", "060"]);
});

test("readonly explains but does not edit", async ({ page }) => {
  const editor = await openHost(page, SMALL.replace(">", " readonly>"));
  await editor.click(0, 0);
  await editor.drag([0, 0], [0, 1]);
  await editor.keys("6", "r", "Enter", "Shift+ArrowRight");
  await editor.paste("1 1\n0");
  await expect(editor.caption).toContainText("Watched by 1 camera");
  await expect(page.getByRole("radio")).toHaveCount(0);
  await editor.expectDrawn(SMALL_DRAWN);
});

test("speaks the language of its own lang, or else the page's", async ({ page }) => {
  const editor = await openHost(page, SMALL);
  await page.evaluate(() => document.documentElement.setAttribute("lang", "ko-KR"));
  await expect(editor.element).toContainText("사각지대 2칸");
  await editor.click(0, 0);
  await expect(editor.status).toHaveText(/고정.*증명/);
  await editor.keys("l");
  await editor.element.evaluate((element) => {
    element.lang = "en";
  });
  await expect(editor.element).toContainText("2 blind cells");
});

test("is themed by CSS properties and color-scheme, at any time", async ({ page }) => {
  const editor = await openHost(page, SMALL);
  await editor.expectDrawn(SMALL_DRAWN);
  const picture = () => editor.element.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  for (const content of [":root { --gamsi-wall: rebeccapurple }", ":root { color-scheme: dark }"]) {
    const before = await picture();
    await page.addStyleTag({ content });
    await expect.poll(picture).not.toBe(before);
    await editor.expectDrawn(SMALL_DRAWN);
  }
});

test("the host's CSS does not reach in", async ({ page }) => {
  const editor = await openHost(page, SMALL);
  await editor.expectDrawn(SMALL_DRAWN);
  const before = await editor.element.screenshot();
  await page.addStyleTag({
    content: `html { font-size: 62.5% } canvas, button, div, p { display: none !important }
      body, gamsi-grid { font: italic 40px/3 serif; color: red; letter-spacing: 9px; text-align: right;
        text-transform: uppercase; white-space: pre; direction: rtl; text-indent: 50px }`,
  });
  expect(await editor.element.screenshot()).toEqual(before);
});

test("has a usable width as a flex item", async ({ page }) => {
  const editor = await openHost(page, `<div style="display: flex">${SMALL}</div>`);
  await editor.expectDrawn(SMALL_DRAWN);
});

test("takes neither the host's keys nor its scrolling", async ({ page }) => {
  const editor = await openHost(page, `<input>${SMALL}<div style="height: 300vh"></div>`);
  await page.getByRole("textbox").focus();
  await editor.hover(0, 1);
  await editor.keys("6");
  await editor.paste("1 1 0");
  await expect(page.getByRole("textbox")).toHaveValue("61 1 0");
  await editor.board.focus();
  await page.mouse.wheel(0, 100);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await editor.expectCells(["100", "060"]);
});

test("removing it stops its work, and putting it back resumes", async ({ page }) => {
  const editor = await openHost(page, `<gamsi-grid>${gridText(crowdedHall())}</gamsi-grid>`);
  await expect(editor.status).toContainText("Best so far");
  const clockReadings = await editor.element.evaluate(async (element) => {
    const pause = () => new Promise((resolve) => setTimeout(resolve, 200));
    element.remove();
    await pause();
    // A search reads the clock in every slice.
    let readings = 0;
    const now = performance.now.bind(performance);
    performance.now = () => readings++ * 0 + now();
    await pause();
    const whileRemoved = readings;
    document.body.append(element);
    await pause();
    return { whileRemoved, resumed: readings > 0 };
  });
  expect(clockReadings).toEqual({ whileRemoved: 0, resumed: true });
});

test("twenty on a page do not mix", async ({ page }) => {
  const grids = Array.from(
    { length: 20 },
    (_, n) => `<gamsi-grid>${gridText(floor(1, n + 1))}</gamsi-grid>`,
  );
  await openHost(page, grids.join(""));
  await expect(page.locator("[part=count]")).toHaveText(grids.map((_, n) => `${n + 1}`));
});

test("works under a strict Content-Security-Policy", async ({ page }) => {
  const violations = [];
  page.on(
    "console",
    (message) => /Content.Security/.test(message.text()) && violations.push(message.text()),
  );
  const policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'";
  const editor = await openHost(page, SMALL, { "Content-Security-Policy": policy });
  await editor.click(0, 2);
  await editor.click(0, 1);
  await editor.expectDrawn(["S # #", ". # x"]);
  expect(violations).toEqual([]);
});

test("embed.html fits the height of its frame, and so leaves the wheel to the page", async ({
  page,
}) => {
  const tall = encodeURIComponent(gridText(floor(20, 4)));
  for (const query of ["", "?lang=ko", "?readonly"]) {
    await page.goto(`embed.html${query}#${tall}`);
    const editor = new Driver(page);
    for (const width of [330, 560, 700, 1000]) {
      await page.setViewportSize({ width, height: 720 });
      await editor.at(0, 0);
      const height = await page.evaluate(() => document.documentElement.scrollHeight);
      expect.soft(height, `${width} px ${query}`).toBe(720);
    }
  }
});

test("embed.html shows the grid in its fragment, and keeps edits over a reload", async ({
  page,
}) => {
  await page.goto(`embed.html#${encodeURIComponent("1 3\n1 0 0")}`);
  const editor = new Driver(page);
  await editor.click(0, 2);
  await page.waitForURL(/#g1/);
  await page.reload();
  await editor.expectDrawn(["E . #"]);
  await page.goto(`embed.html?readonly&lang=ko${new URL(page.url()).hash}`);
  await expect(editor.element).toContainText("사각지대 0칸");
  await expect(page.getByRole("radio")).toHaveCount(0);
  await page.goto(page.url().slice(0, -2));
  await expect(page.getByRole("alert")).toContainText("링크가 손상");
});
