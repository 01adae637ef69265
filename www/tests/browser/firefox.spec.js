// The main flows in the Firefox that is installed. Playwright drives only its own build of Firefox,
// so these use Puppeteer.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { findFirefox } from "../../scripts/browser.mjs";
import { test as base, expect, siteFolder } from "../harness.js";

const executablePath = findFirefox();

class Visitor {
  constructor(page, siteUrl) {
    this.page = page;
    this.siteUrl = siteUrl;
  }

  visit(address) {
    return this.leave(() => this.page.goto(new URL(address, this.siteUrl).href));
  }

  reload() {
    return this.leave(() => this.page.reload());
  }

  /** Puppeteer takes the old page's last `replaceState` for the end of a navigation. */
  async leave(navigate) {
    const origin = () => this.page.evaluate(() => performance.timeOrigin);
    const old = await origin();
    await navigate();
    await expect(async () => {
      expect(await origin()).not.toBe(old);
      expect(await this.page.evaluate(() => document.readyState)).toBe("complete");
    }).toPass();
  }

  /** Clicks the button, label or link with this text, in any shadow root. */
  press(name) {
    return this.page.locator(`>>> :is(button, label, a)::-p-text(${name})`).click();
  }

  expectText(selector, text) {
    const read = () => this.page.$eval(selector, (node) => node.textContent).catch(() => "");
    return expect.poll(read).toContain(text);
  }

  /** The cells in one string, and the proved count. */
  expectGrid(cells, blind) {
    const read = ({ grid, solution }) => [grid.cells.join(""), solution?.optimal && solution.blind];
    return expect.poll(() => this.page.$eval("gamsi-grid", read)).toEqual([cells, blind]);
  }

  async drag(...places) {
    for (const [n, place] of places.entries()) {
      const middle = (element, [row, col]) => {
        const { x, y, width } = element.cellRect(row, col);
        return [x + width / 2, y + width / 2].map(Math.round);
      };
      await this.page.mouse.move(...(await this.page.$eval("gamsi-grid", middle, place)));
      if (n === 0) await this.page.mouse.down();
    }
    await this.page.mouse.up();
  }

  async withControl(key) {
    await this.page.keyboard.down("Control");
    await this.page.keyboard.press(key);
    await this.page.keyboard.up("Control");
  }
}

const test = base.extend({
  firefox: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the fixtures from the pattern
    async ({}, use) => {
      const firefox = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 0 });
      await use(firefox);
      await firefox.close();
    },
    { scope: "worker" },
  ],
  visitor: async ({ firefox, siteUrl }, use, { outputDir }) => {
    const downloadBehavior = { policy: "allow", downloadPath: outputDir };
    const context = await firefox.createBrowserContext({ downloadBehavior });
    const page = await context.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    page.on("dialog", (dialog) => {
      errors.push(`the page asked: ${dialog.type()}`);
      dialog.accept();
    });
    // The test has a time limit of its own, which allows for a busy machine.
    page.setDefaultTimeout(0);
    await page.setViewport({ width: 1280, height: 800 });
    await use(new Visitor(page, siteUrl));
    await context.close();
    expect(errors).toEqual([]);
  },
});

test.skip(!executablePath, "Firefox is not installed; FIREFOX_PATH names one");

const GRID = `#${encodeURIComponent("2 3\n1 0 0\n0 0 0")}`;

test("Firefox: mouse and keys edit, undo works, and a reload keeps the work", async ({
  visitor,
}) => {
  const { page } = visitor;
  await visitor.visit(`index.html${GRID}`);
  await visitor.expectGrid("100000", 3);
  await visitor.drag([1, 1], [1, 2]);
  await visitor.expectGrid("100066", 1);
  await visitor.drag([0, 0]);
  await visitor.expectGrid("100066", 2);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("6");
  await visitor.expectGrid("100666", 2);
  await visitor.withControl("z");
  await visitor.reload();
  await visitor.expectGrid("100066", 2);
  const shades = await page.$eval("gamsi-grid >>> canvas", (canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
  });
  expect(shades).toBeGreaterThan(5);
});

test("Firefox: typed text opens, and a deleted card comes back", async ({ visitor }) => {
  await visitor.visit("index.html");
  await visitor.press("Paste or open");
  await visitor.page.type("textarea", "1 3\n0 1 9");
  await visitor.press("Load");
  await visitor.expectText("dialog[open] [role=alert]", "Line 2, column 5");
  await visitor.page.keyboard.press("0");
  await visitor.press("Load");
  await visitor.expectGrid("010", 1);
  await visitor.press("Paste or open");
  await visitor.press("Delete");
  await visitor.expectText(".recent", "Deleted");
  await visitor.page.click(".recent .link");
  await visitor.expectGrid("010", 1);
});

test("Firefox: a shared link and a saved picture", async ({ visitor }, { outputDir }) => {
  await visitor.visit("index.html");
  await visitor.press("Examples");
  await visitor.press("Greedy fails");
  await visitor.expectText("gamsi-grid >>> .narration", "reedy");
  await visitor.press("Share");
  const link = await visitor.page.$eval(".link-row input", (input) => input.value);
  await visitor.press("Save PNG");
  await expect(() => {
    expect(readFileSync(join(outputDir, "grid-4x5.png")).length).toBeGreaterThan(10_000);
  }).toPass({ timeout: 20_000 });
  await visitor.visit(link.replace("index.html", "embed.html"));
  await visitor.expectText("gamsi-grid >>> .narration", "reedy");
});

test("Firefox: the page works from a file", async ({ visitor }) => {
  await visitor.visit(`${pathToFileURL(siteFolder)}/index.html${GRID}`);
  await visitor.expectGrid("100000", 3);
  await visitor.drag([1, 1]);
  await visitor.reload();
  await visitor.expectGrid("100060", 2);
});

test("Firefox: the plan page plans its example, and keeps a change", async ({ visitor }) => {
  const { page } = visitor;
  const read = (get) => expect.poll(() => page.$eval("gamsi-plan", get));
  await visitor.visit("plan.html");
  await read(({ solution }) => solution?.cameras.length ?? 0).toBeGreaterThan(0);
  await page.$eval("gamsi-plan", (element) => element.rename("Corner shop"));
  await page.click("[aria-haspopup]");
  await visitor.expectText(".recent", "Corner shop");
  await visitor.reload();
  await read(({ saved }) => saved.name).toBe("Corner shop");
});

test("Firefox: the practice page judges JavaScript and Python", async ({ visitor }, info) => {
  const { page } = visitor;
  await visitor.visit("practice.html");
  for (const [name, source, verdict] of [
    ["zero.js", 'require("fs").readFileSync(0); console.log(0);', "wrong-answer"],
    ["raise.py", "input(); raise KeyError(7)", "crash"],
  ]) {
    writeFileSync(info.outputPath(name), source);
    await (await page.waitForSelector("input[type=file]")).uploadFile(info.outputPath(name));
    await visitor.expectText(".cm-content", source);
    await page.click(".go .primary");
    await page.waitForSelector(`#result[data-verdict="${verdict}"]`);
  }
});
