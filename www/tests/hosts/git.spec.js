// Installing from a git address, where nothing has been built.

import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { output, root } from "../../scripts/run.mjs";
import { expect, Project, recipe, test } from "./fixtures.js";

test.setTimeout(1_200_000);

// Sharing the checkout's compiled dependencies saves minutes.
const env = { CARGO_TARGET_DIR: process.env.CARGO_TARGET_DIR ?? join(root, "target") };
let repository;
let project;

test.beforeAll(() => {
  // A copy of the working tree, so that changes are tested before they are committed.
  repository = new Project();
  const files = output("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  for (const file of files.split("\0").filter((file) => file && existsSync(join(root, file)))) {
    cpSync(join(root, file), repository.path(file));
  }
  const settings = ["user.name=test", "user.email=test@localhost", "commit.gpgsign=false"];
  const git = (...args) => repository.run("git", [...settings.flatMap((s) => ["-c", s]), ...args]);
  git("init");
  git("add", "--all");
  git("commit", "--no-verify", "--message=Copy the working tree");
  project = new Project();
});

test.afterAll(() => {
  repository.remove();
  project.remove();
});

test("npm builds the package from a git address", () => {
  project.write({ "package.json": "{}", "main.mjs": recipe("Node", "js") });
  const [, ...args] = recipe("Install", "sh").trim().split(" ");
  const address = `git+${pathToFileURL(repository.folder)}`;
  // This is npm 12's default, which the recipe must get past under any npm.
  project.npm(args.with(-1, address), { ...env, npm_config_allow_git: "none" });
  expect(project.node("main.mjs")).toBe("3\n");
  expect(existsSync(project.path("node_modules/gamsi/dist/gamsi.js"))).toBe(true);
  expect(existsSync(project.path("node_modules/gamsi/dist/site"))).toBe(false);
});

test("cargo builds the command from a git address", () => {
  const source = ["--git", pathToFileURL(repository.folder).href, "gamsi-cli"];
  project.run("cargo", ["install", "--debug", "--locked", "--root", ".", ...source], env);
  project.write({ "grid.txt": "2 3\n0 1 0\n0 6 0\n" });
  expect(project.run(project.path("bin/gamsi"), ["grid.txt"])).toBe("3\n");
});
