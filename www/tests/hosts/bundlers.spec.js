import { readdirSync } from "node:fs";
import { promisify } from "node:util";
import { html, load, MODULE, viteBuild } from "./bundling.js";
import { expect, expectSolved, recipe, test } from "./fixtures.js";

async function expectRecipeWorks(page, url) {
  await page.goto(url);
  await expect(page).toHaveTitle("3 blind");
  await expectSolved(page.locator("gamsi-grid"), 3);
}

test("Vite's dev server and build need no settings", async ({ consumer, host, page }) => {
  consumer.write({ "vite/index.html": html(MODULE), "vite/main.js": recipe("Vite", "js") });
  const vite = await load(consumer, "vite");
  const config = { root: consumer.path("vite"), logLevel: "error", server: { port: 0 } };
  const server = await (await vite.createServer(config)).listen();
  try {
    await expectRecipeWorks(page, server.resolvedUrls.local[0]);
  } finally {
    await server.close();
  }
  await viteBuild(consumer, "vite");
  await expectRecipeWorks(page, await host("vite/dist"));
});

async function webpackBuild(consumer, folder, code) {
  consumer.write({
    [`${folder}/src/index.js`]: code,
    [`${folder}/dist/index.html`]: html('<script defer src="main.js"></script>'),
  });
  const { default: webpack } = await load(consumer, "webpack");
  const output = { path: consumer.path(`${folder}/dist`) };
  const stats = await promisify(webpack)({
    mode: "production",
    context: consumer.path(folder),
    output,
  });
  expect(stats.toJson().errors).toEqual([]);
}

test("webpack needs no settings", async ({ consumer, host, page }) => {
  await webpackBuild(consumer, "webpack", recipe("Vite", "js"));
  await expectRecipeWorks(page, await host("webpack/dist"));
});

test("the planner and its element need no settings in either", async ({ consumer, host, page }) => {
  const code = recipe("The planner", "js");
  consumer.write({ "plan-vite/index.html": html(MODULE), "plan-vite/main.js": code });
  await viteBuild(consumer, "plan-vite");
  await webpackBuild(consumer, "plan-webpack", code);
  for (const folder of ["plan-vite/dist", "plan-webpack/dist"]) {
    await page.goto(await host(folder));
    await expect(page).toHaveTitle("1 camera");
    await expect(page.locator("gamsi-plan [part=count]")).toHaveText(/[1-9]/);
    await expect(page.locator("gamsi-plan canvas").first()).toBeVisible();
  }
});

test("solve or plan alone brings in no editor, and the wasm is never there twice", async ({
  consumer,
}) => {
  async function bundled(folder, code) {
    consumer.write({ [`${folder}/index.html`]: html(MODULE), [`${folder}/main.js`]: code });
    await viteBuild(consumer, folder);
    const [script, ...others] = readdirSync(consumer.path(`${folder}/dist/assets`));
    expect(others).toEqual([]);
    return consumer.read(`${folder}/dist/assets/${script}`);
  }
  const copies = (script) => script.match(/[A-Za-z0-9+/]{10000,}/g).length;
  const alone = await bundled("alone", 'import { solve } from "gamsi"; solve("1 1 0");');
  expect([copies(alone), alone.includes("customElements")]).toEqual([1, false]);
  const planner = await bundled("planner", 'import { plan } from "gamsi/plan"; plan([[0]]);');
  expect([copies(planner), planner.includes("customElements")]).toEqual([1, false]);
  const both = await bundled("both", recipe("Vite", "js"));
  expect([copies(both), both.includes("customElements")]).toEqual([1, true]);
});
