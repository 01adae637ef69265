import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { expect, siteFolder, test } from "../../harness.js";
import { CORNERS, openPlan, PlanDriver, twoRooms } from "./driver.js";
import { svg } from "./pictures.js";

async function expectSound(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual(
    [],
  );
  const overflows = (node) => node.scrollWidth > node.clientWidth;
  for (const box of await page.locator("html, dialog[open]").all()) {
    expect(await box.evaluate(overflows)).toBe(false);
  }
}

for (const [locale, colorScheme, width, refusal] of [
  ["en-US", "light", 1280, "That file is damaged"],
  ["ko-KR", "dark", 360, "파일이 손상되었거나"],
]) {
  test.describe(`${locale}, ${colorScheme}, ${width} px`, () => {
    test.use({ locale, colorScheme, viewport: { width, height: 740 } });

    test("axe finds no violation, and nothing overflows", async ({ page }) => {
      const plan = await openPlan(page, twoRooms({ cameras: CORNERS }));
      await page.locator(".chip").first().click();
      await page.locator(".camera [aria-pressed]").click();
      await page.locator("summary").click();
      await plan.choose(["notes.txt", "hello"]);
      await expect(plan.error).toContainText(refusal);
      await page.evaluate(() => scrollTo(0, 0));
      await expectSound(page);
      await plan.choose(["plan.svg", svg()]);
      await expectSound(page);
      await page.locator("[name=tool]").last().click();
      await expectSound(page);
      for (const opener of await page.locator("[aria-haspopup]").all()) {
        await opener.click();
        await expectSound(page);
        await plan.keys("Escape");
      }
    });
  });
}

test("opened by a double click, the page plans a picture", async ({ page }) => {
  await page.goto(`${pathToFileURL(siteFolder).href}/plan.html`);
  const plan = new PlanDriver(page);
  await expect(plan.element).toBeVisible();
  await plan.choose(["plan.svg", svg()]);
  await plan.type(plan.field("Real length"), "7.6");
  await expect(plan.count).toHaveText("2");
});

test("it works under the strict Content-Security-Policy of its docs", async ({ page }) => {
  const policy =
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:";
  await page.route("**/plan.html", async (route) => {
    const headers = { "content-type": "text/html", "content-security-policy": policy };
    await route.fulfill({ response: await route.fetch(), headers });
  });
  await page.addInitScript(() =>
    addEventListener("securitypolicyviolation", (event) =>
      reportError(new Error(event.violatedDirective)),
    ),
  );
  const plan = await openPlan(page);
  await plan.choose(["plan.svg", svg()]);
  await plan.type(plan.field("Real length"), "7.6");
  await expect(plan.count).toHaveText("2");
});

test("the puzzle's script holds nothing of the plan", () => {
  expect(readFileSync(join(siteFolder, "gamsi.js"), "utf8")).not.toMatch(/gamsi-plan|EditedFloor/);
});
