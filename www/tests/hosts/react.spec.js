import { html, MODULE, viteBuild } from "./bundling.js";
import { expect, expectSolved, recipe, test } from "./fixtures.js";

const FLOOR = recipe("React", "tsx");
const IMPORTS = 'import { Floor } from "./floor.tsx"; const grid = [[0, 1, 0], [0, 6, 0]];';

/** Follows `solution` and `change`, and sets fresh copies of both properties on every render. */
const EAGER_HOST = `
  import "gamsi/element";
  import { useEffect, useRef, useState } from "react";
  import { createRoot } from "react-dom/client";

  function Host() {
    const editor = useRef(null);
    const [solution, setSolution] = useState();
    const [work, setWork] = useState({
      grid: [[0, 1, 0], [0, 6, 0]],
      locks: [{ row: 0, col: 1, facing: "S" }],
    });
    window.renders = (window.renders ?? 0) + 1;
    useEffect(() => void Object.assign(editor.current, structuredClone(work)));
    useEffect(() => {
      const element = editor.current;
      element.addEventListener("solution", ({ detail }) => setSolution({ ...detail }));
      element.addEventListener("change", ({ detail: { grid, locks } }) => setWork({ grid, locks }));
    }, []);
    return <><gamsi-grid ref={editor} /><output>{solution?.blind}</output></>;
  }
  createRoot(document.querySelector("main")).render(<Host />);`;

// The consumer has React 19, and its workspace `react-18` the older one.
for (const version of [18, 19]) {
  test(`React ${version}: the recipe compiles, renders on a server, hydrates and updates`, async ({
    consumer,
    host,
    page,
  }) => {
    const folder = `react-${version}/recipe`;
    consumer.write({
      [`${folder}/floor.tsx`]: FLOOR,
      [`${folder}/server.jsx`]: `${IMPORTS}
        import { renderToString, version } from "react-dom/server";
        console.log(version + "\\n" + renderToString(<Floor grid={grid} />));`,
      [`${folder}/main.jsx`]: `${IMPORTS}
        import { hydrateRoot } from "react-dom/client";
        const root = hydrateRoot(document.querySelector("main"), <Floor grid={grid} />);
        window.show = (grid, locks) => root.render(<Floor grid={grid} locks={locks} />);`,
    });
    expect(consumer.tsc("--module", "preserve", "--jsx", "react-jsx", `${folder}/floor.tsx`)).toBe(
      "",
    );

    await viteBuild(consumer, folder, { ssr: "server.jsx", outDir: "server" });
    const [used, markup] = consumer.node(`${folder}/server/server.js`).split("\n");
    expect([Number.parseInt(used, 10), markup]).toEqual([
      version,
      expect.stringContaining("<gamsi-grid"),
    ]);
    const script = MODULE.replace("main.js", "main.jsx");
    consumer.write({ [`${folder}/index.html`]: html(script, `<main>${markup}</main>`) });
    await viteBuild(consumer, folder);

    const caption = page.locator("figure > figcaption");
    await page.goto(await host(`${folder}/dist`));
    await expect(caption).toHaveText("3 blind");
    await page.evaluate(() => window.show("1 4\n0 1 0 0"));
    await expect(caption).toHaveText("1 blind");
    await page.evaluate(() => window.show([[0, 1, 0, 0]], [{ row: 0, col: 1, facing: "W" }]));
    await expect(caption).toHaveText("2 blind");
    await expectSolved(page.locator("gamsi-grid"), 2);
  });

  test(`React ${version}: a host that sets both properties on every render comes to rest`, async ({
    consumer,
    host,
    page,
  }) => {
    const folder = `react-${version}/eager`;
    consumer.write({
      [`${folder}/main.jsx`]: EAGER_HOST,
      [`${folder}/index.html`]: html(MODULE.replace("main.js", "main.jsx"), "<main></main>"),
    });
    await viteBuild(consumer, folder);
    await page.goto(await host(`${folder}/dist`));
    const element = page.locator("gamsi-grid");
    await expect(page.locator("main > output")).toHaveText("4");
    await element.evaluate((element) => element.focus());
    await page.keyboard.press("6");
    await expect(page.locator("main > output")).toHaveText("3");
    await expect(element).toHaveJSProperty("locks.length", 1);
    const rendersInTenFrames = await page.evaluate(async () => {
      const before = window.renders;
      for (let n = 0; n < 10; n++) await new Promise(requestAnimationFrame);
      return window.renders - before;
    });
    expect(rendersInTenFrames).toBe(0);
  });
}
