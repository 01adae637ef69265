import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, expectSolved, recipe, test } from "./fixtures.js";

/** One of the consumer's own tools. */
const load = (consumer, name) =>
  import(pathToFileURL(createRequire(consumer.path("package.json")).resolve(name)));

const html = (script, body = "") =>
  `<!doctype html><link rel="icon" href="data:,">${body}${script}`;
const MODULE = '<script type="module" src="./main.js"></script>';

async function viteBuild(consumer, folder, build = {}) {
  const vite = await load(consumer, "vite");
  await vite.build({ root: consumer.path(folder), logLevel: "error", build });
}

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

test("webpack needs no settings", async ({ consumer, host, page }) => {
  consumer.write({
    "webpack/src/index.js": recipe("Vite", "js"),
    "webpack/dist/index.html": html('<script defer src="main.js"></script>'),
  });
  const { default: webpack } = await load(consumer, "webpack");
  const output = { path: consumer.path("webpack/dist") };
  const stats = await promisify(webpack)({
    mode: "production",
    context: consumer.path("webpack"),
    output,
  });
  expect(stats.toJson().errors).toEqual([]);
  await expectRecipeWorks(page, await host("webpack/dist"));
});

test("solve alone brings in no editor, and the wasm is never there twice", async ({ consumer }) => {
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
  const both = await bundled("both", recipe("Vite", "js"));
  expect([copies(both), both.includes("customElements")]).toEqual([1, true]);
});

test("React renders the element on a server, hydrates it and updates it", async ({
  consumer,
  host,
  page,
}) => {
  const imports = 'import { Floor } from "./floor.jsx"; const grid = "2 3\\n0 1 0\\n0 6 0";';
  consumer.write({
    "react/floor.jsx": recipe("React", "jsx"),
    "react/server.jsx": `${imports}
      import { renderToString } from "react-dom/server";
      console.log(renderToString(<Floor grid={grid} />));`,
    "react/client.jsx": `${imports}
      import { hydrateRoot } from "react-dom/client";
      const root = hydrateRoot(document.querySelector("main"), <Floor grid={grid} />);
      window.show = (grid) => root.render(<Floor grid={grid} />);`,
  });
  await viteBuild(consumer, "react", { ssr: "server.jsx", outDir: "server" });
  const body = `<main>${consumer.node("react/server/server.js").trim()}</main>`;
  expect(body).toContain("<gamsi-grid");
  consumer.write({ "react/index.html": html(MODULE.replace("main.js", "client.jsx"), body) });
  await viteBuild(consumer, "react");

  await page.goto(await host("react/dist"));
  await expect(page.locator("figure > figcaption")).toHaveText("3 blind");
  await page.evaluate(() => window.show("1 4\n0 1 0 0"));
  await expect(page.locator("figure > figcaption")).toHaveText("1 blind");
  await expectSolved(page.locator("gamsi-grid"), 1);
});
