// `npm test` sets up and runs every check. `npm test -- api browser` runs only those steps.

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fail, root, run, tool } from "./run.mjs";
import { setUpTests } from "./setup.mjs";

const node = (...args) => run(process.execPath, args);
const playwright = (project) =>
  tool("@playwright/test", "playwright", ["test", "-c", "www/tests", "--project", project]);
const nodeTests = readdirSync(join(root, "www/tests"), { recursive: true })
  .filter((file) => /\.test\.m?js$/.test(file))
  .map((file) => join("www/tests", file));

/** The fuzz targets are outside the workspace. */
const fuzz = "--manifest-path=crates/fuzz/Cargo.toml";
const clippy = (...args) => run("cargo", ["clippy", ...args, "--", "-D", "warnings"]);

/** These are tested through the package that they build. */
const UNTESTED = ["xtask", "gamsi-binding", "gamsi*-wasm"];

const steps = {
  lint() {
    run("cargo", ["fmt", "--all", "--check"]);
    run("cargo", ["fmt", fuzz, "--check"]);
    tool("@biomejs/biome", "biome", ["ci", "--error-on-warnings"]);
    clippy("--workspace", "--all-targets", "--locked");
    clippy(fuzz, "--no-default-features", "--target-dir=target");
  },
  rust() {
    // The tests that need ../shared are marked as ignored, and so are reported as skipped without it.
    const shared = existsSync(join(root, "../shared")) ? ["--", "--include-ignored"] : [];
    run("cargo", [
      "test",
      "--workspace",
      ...UNTESTED.map((name) => `--exclude=${name}`),
      ...shared,
    ]);
  },
  // This also runs tsc.
  build: () => node("www/scripts/build.mjs"),
  api: () => node("--test", "--test-reporter=spec", ...nodeTests),
  browser: () => playwright("browser"),
  hosts: () => playwright("hosts"),
};

const names = Object.keys(steps);
const chosen = process.argv.length > 2 ? process.argv.slice(2) : names;
if (!chosen.every((name) => names.includes(name))) fail(`The steps are: ${names.join(", ")}`);

await setUpTests();
for (const name of chosen) {
  console.log(`\n=== ${name}`);
  steps[name]();
}
