// Pages with no build step: the one script, and the static site.

import { cpSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { hall } from "../grids.js";
import { siteFolder } from "../harness.js";
import { expect, expectSolved, recipe, test } from "./fixtures.js";

const BLOG = recipe("A page", "html");
const [HEADER, POLICY] = recipe("A strict", "http").trim().split(": ");

test.beforeEach(({ consumer }) => {
  cpSync(consumer.path("node_modules/gamsi/dist/gamsi.js"), consumer.path("blog/gamsi.js"));
  consumer.write({ "blog/index.html": BLOG });
});

function requestsOf(page) {
  const urls = [];
  page.on("request", (request) => urls.push(request.url()));
  return urls;
}

test("the script works from file://, and asks for nothing else", async ({ consumer, page }) => {
  const requests = requestsOf(page);
  consumer.write({ "blog/local.html": BLOG.replace("/gamsi.js", "gamsi.js") });
  await page.goto(pathToFileURL(consumer.path("blog/local.html")).href);
  await expectSolved(page.locator("gamsi-grid"), 3);
  expect(await page.evaluate(() => gamsi.solveSync([[0, 1, 0, 0]]).blind)).toBe(1);
  expect(requests).toHaveLength(2);
});

test("the recipe works in a nested post, and minified", async ({ consumer, host, page }) => {
  consumer.write({ "blog/2026/01/post.html": BLOG.replace(/\s+/g, " ") });
  await page.goto(`${await host("blog")}2026/01/post.html`);
  await expectSolved(page.locator("gamsi-grid"), 3);
});

test("the script works from another origin, in a page of another encoding", async ({
  consumer,
  host,
  page,
}) => {
  const script = `${await host("blog", { headers: { "Content-Type": "text/javascript" } })}gamsi.js`;
  const korean = BLOG.replace("/gamsi.js", script).replace("<gamsi-grid", '$& lang="ko"');
  consumer.write({ "other/index.html": korean });
  await page.goto(
    await host("other", { headers: { "Content-Type": "text/html; charset=euc-kr" } }),
  );
  await expectSolved(page.locator("gamsi-grid"), 3);
  await expect(page.locator("gamsi-grid")).toContainText("사각지대");
});

test("twenty elements and twenty script tags compile one module", async ({
  consumer,
  host,
  page,
}) => {
  consumer.write({ "blog/many.html": BLOG.repeat(20) });
  await page.addInitScript(() => {
    window.compiled = 0;
    WebAssembly.Module = new Proxy(WebAssembly.Module, {
      construct: (Module, args) => ++window.compiled && new Module(...args),
    });
  });
  await page.goto(`${await host("blog")}many.html`);
  const elements = await page.locator("gamsi-grid").all();
  expect(elements).toHaveLength(20);
  for (const element of elements) await expectSolved(element, 3);
  expect(await page.evaluate(() => window.compiled)).toBe(1);
});

test("a strict policy is not broken, and changes nothing", async ({ host, page }) => {
  const element = page.locator("gamsi-grid");
  await page.goto(await host("blog"));
  await expectSolved(element, 3);
  const box = await element.boundingBox();

  await page.addInitScript(() => {
    window.violations = [];
    addEventListener("securitypolicyviolation", (event) =>
      violations.push(event.violatedDirective),
    );
  });
  await page.goto(await host("blog", { headers: { [HEADER]: POLICY } }));
  await expectSolved(element, 3);
  await expect.poll(() => element.boundingBox()).toEqual(box);

  // A hard search goes on while the page draws.
  const ending = await page.evaluate(async (grid) => {
    const controller = new AbortController();
    const pending = gamsi.solve(grid, { signal: controller.signal });
    for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
    controller.abort();
    return pending.catch((error) => error.name);
  }, hall());
  expect(ending).toBe("AbortError");
  expect(await page.evaluate(() => violations)).toEqual([]);
});

test("a policy that forbids wasm gets an error that names the cure", async ({ host, page }) => {
  await page.goto(await host("blog", { headers: { [HEADER]: "script-src 'self'" } }));
  await expect(page.locator("gamsi-grid").getByText("wasm-unsafe-eval").first()).toBeVisible();
  const code = await page.evaluate(() => gamsi.solve("1 1 0").catch((error) => error.code));
  expect(code).toBe("wasm-forbidden");
});

test("an iframe shows the grid in its address", async ({ consumer, host, page }) => {
  cpSync(siteFolder, consumer.path("framed/gamsi"), { recursive: true });
  consumer.write({ "framed/posts/index.html": recipe("An iframe", "html") });
  await page.goto(`${await host("framed")}posts/`);
  await expectSolved(page.frameLocator("iframe").locator("gamsi-grid"), 3);
});

test("the site works under a subpath and by a double click, with no outside request", async ({
  page,
  siteUrl,
}) => {
  for (const base of [siteUrl, `${pathToFileURL(siteFolder)}/`]) {
    const requests = requestsOf(page);
    await page.goto(`${base}index.html`);
    await expect(page.locator("gamsi-grid").first()).toHaveJSProperty("solution.optimal", true);
    expect(requests.filter((url) => !url.startsWith(base))).toEqual([]);
  }
});
