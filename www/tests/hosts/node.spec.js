import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { publint } from "publint";
import { examples, expect, recipe, test } from "./fixtures.js";

/** Runs an example, which states what each `console.log` prints in a comment after it. */
function expectPrinted(consumer, file, code) {
  consumer.write({ [file]: code });
  const stated = [...code.matchAll(/console\.log\(.*; \/\/ (.*)/g)].map(([, line]) => `${line}\n`);
  expect(consumer.node(file)).toBe(stated.join(""));
}

test("the examples of the API print what they say", ({ consumer }) => {
  const codes = ["../README.md", "api.md", "placement.md"].flatMap((page) => examples(page, "js"));
  for (const code of codes) expectPrinted(consumer, "example.mjs", code);
});

test("Node imports and requires the package", ({ consumer }) => {
  expectPrinted(consumer, "node.mjs", recipe("Node", "js"));
  expectPrinted(consumer, "node.cjs", recipe("Node", "cjs"));
  // Test runners with a loader of their own cannot require an ES module.
  expect(consumer.node("--no-experimental-require-module", "node.cjs")).toBe("3\n");
});

test("Node plans a floor with either kind of module", ({ consumer }) => {
  const use = `plan([[0, 0, 1, 0]], { add: { angle: 360, range: 5, mount: "anywhere" } })
    .then(({ added, blind }) => console.log(added.length, blind)); // 2 0`;
  expectPrinted(consumer, "plan.mjs", `import { plan } from "gamsi/plan"; ${use}`);
  expectPrinted(consumer, "plan.cjs", `const { plan } = require("gamsi/plan"); ${use}`);
});

test("both kinds of module have the same exports, and none touches a global", ({ consumer }) => {
  consumer.write({
    "same.cjs": `(async () => {
      const assert = require("node:assert");
      for (const entry of ["gamsi", "gamsi/core", "gamsi/element", "gamsi/plan", "gamsi/plan/element"]) {
        assert.deepEqual(Object.keys(require(entry)).sort(), Object.keys(await import(entry)));
      }
      console.log(typeof window, typeof document, typeof HTMLElement);
    })();`,
  });
  expect(consumer.node("same.cjs")).toBe("undefined undefined undefined\n");
});

const TYPED_API = `
  import { type Camera, GamsiError, type Grid, parse, solve, solveSync } from "gamsi";
  import { init } from "gamsi/core";
  import { Cell, plan } from "gamsi/plan";
  plan([[Cell.Watch]], { add: { angle: 90, range: 5 } }).then(({ added }) => added[0].heading + 1);
  // @ts-expect-error
  plan([[0]], { add: { angle: 90 } });
  const grids: Grid[] = parse("1 1 0");
  const cameras: Camera[] = solveSync([[0, 1]], { timeLimitMs: 5 }).cameras;
  solve(grids[0], { locks: cameras, onProgress: (best) => best.coverage.byteLength })
    .catch((error) => error instanceof GamsiError && error.code.length);
  export const start = (module: WebAssembly.Module) => init(module);
  // @ts-expect-error
  solveSync("", { timeLimit: 5 });
  // @ts-expect-error
  solveSync("", { locks: [{ row: 0, col: 0, facing: "up" }] });
`;
const TYPED_ELEMENT = `
  import "gamsi/element";
  export const blind: number | undefined = document.createElement("gamsi-grid").solution?.blind;
  import "gamsi/plan/element";
  export const added = document.createElement("gamsi-plan").solution?.added.length;
`;

test("strict TypeScript accepts the declarations in every kind of module", ({ consumer }) => {
  for (const kind of ["mts", "cts"]) {
    consumer.write({ [`api.${kind}`]: TYPED_API, [`element.${kind}`]: TYPED_ELEMENT });
  }
  expect(consumer.tsc("--module", "node16", "api.mts", "api.cts", "element.mts")).toBe("");
  expect(consumer.tsc("--module", "nodenext", "element.cts")).toBe("");
  expect(consumer.tsc("--module", "preserve", "api.mts", "element.mts")).toBe("");
});

test("a host that refuses to compile bytes can supply the module", ({ consumer }) => {
  consumer.write({
    "edge/worker.js": recipe("Hosts that refuse", "js"),
    // Like such a host, this compiles an imported .wasm file beforehand, and nothing else.
    "edge/hooks.js": `export const load = (url, context, next) => url.endsWith(".wasm")
      ? { format: "module", source: "export default deployed", shortCircuit: true }
      : next(url, context);`,
    "edge/host.js": `
      import { readFileSync } from "node:fs";
      import { register } from "node:module";
      const request = new Request("http://localhost", { method: "POST", body: "1 3\\n0 0 1" });
      const bytes = readFileSync(new URL(import.meta.resolve("gamsi/gamsi.wasm")));
      globalThis.deployed = new WebAssembly.Module(bytes);
      WebAssembly.Module = new Proxy(WebAssembly.Module, { construct() { throw new Error("refused"); } });
      register("./hooks.js", import.meta.url);
      const { default: worker } = await import("./worker.js");
      console.log(await (await worker.fetch(request)).text());`,
  });
  const cameras = [{ row: 0, col: 2, type: 1, facing: "W" }];
  expect(JSON.parse(consumer.node("edge/host.js"))).toEqual({ blind: 0, cameras });
});

test("the package is well formed, and its one script is at most 275 kB gzipped", async ({
  consumer,
}) => {
  const pkgDir = consumer.path("node_modules/gamsi");
  expect((await publint({ pkgDir, pack: false, level: "warning" })).messages).toEqual([]);
  expect(readdirSync(`${pkgDir}/dist`)).not.toContain("site");

  const { unpkg, customElements } = JSON.parse(readFileSync(`${pkgDir}/package.json`));
  expect(gzipSync(readFileSync(`${pkgDir}/${unpkg}`)).length).toBeLessThanOrEqual(275_000);
  const { modules } = JSON.parse(readFileSync(`${pkgDir}/${customElements}`));
  const element = modules.flatMap((m) => m.declarations).find((d) => d.tagName === "gamsi-grid");
  const names = [...element.attributes, ...element.events].map(({ name }) => name);
  expect(names).toEqual(expect.arrayContaining(["grid", "readonly", "change", "solution"]));
});
