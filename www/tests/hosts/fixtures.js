// A throwaway project, outside the checkout, in which the packed tarball is installed.

import { execFileSync } from "node:child_process";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { npmCommand, root } from "../../scripts/run.mjs";
import { serve } from "../../scripts/serve.mjs";
import { test as base, expect } from "../harness.js";

export { expect };

export class Project {
  folder = realpathSync(mkdtempSync(join(tmpdir(), "gamsi-")));

  path(file) {
    return join(this.folder, file);
  }

  read(file) {
    return readFileSync(this.path(file), "utf8");
  }

  write(files) {
    for (const [file, text] of Object.entries(files)) {
      mkdirSync(dirname(this.path(file)), { recursive: true });
      writeFileSync(this.path(file), text);
    }
  }

  /** What a program prints. It must end well, and by itself. */
  run(program, args, env = {}) {
    const options = { cwd: this.folder, env: { ...process.env, FORCE_COLOR: "0", ...env } };
    try {
      return execFileSync(program, args, {
        ...options,
        stdio: "pipe",
        timeout: 900_000,
      }).toString();
    } catch (error) {
      throw new Error(`${error.message}\n${error.stdout}`);
    }
  }

  node(...args) {
    return this.run(process.execPath, args);
  }

  /** What strict TypeScript has to say. */
  tsc(...args) {
    const strict = ["--noEmit", "--strict", "--exactOptionalPropertyTypes", "--target", "es2022"];
    return this.node("node_modules/typescript/bin/tsc", ...strict, ...args);
  }

  npm(args, env) {
    return this.run(...npmCommand([...args, "--prefer-offline", "--no-audit"]), env);
  }

  remove() {
    rmSync(this.folder, { recursive: true, force: true });
  }
}

export const test = base.extend({
  consumer: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the fixtures from the pattern
    async ({}, use) => {
      const consumer = new Project();
      cpSync(new URL("consumer", import.meta.url), consumer.folder, { recursive: true });
      const tarball = consumer.npm(["pack", root, "--ignore-scripts"]).trim().split("\n").at(-1);
      consumer.npm(["install", "--include=dev", "--ignore-scripts", `./${tarball}`]);
      await use(consumer);
      consumer.remove();
    },
    { scope: "worker", timeout: 600_000 },
  ],
  /** Serves a folder of the consumer until the test ends, and gives its address. */
  host: async ({ consumer }, use) => {
    const servers = [];
    await use(async (folder, options) => {
      servers.push(await serve(consumer.path(folder), options));
      return servers.at(-1).url;
    });
    for (const server of servers) await server.close();
  },
});

/** The code blocks in one language on a page of the docs, or under one of its headings. */
export function examples(page, language, heading = "") {
  const sections = readFileSync(join(root, "docs", page), "utf8").split("\n## ");
  const text = sections.filter((section) => section.startsWith(heading)).join("\n");
  const blocks = [...text.matchAll(new RegExp(`^\`{3}${language}\n(.*?)^\`{3}`, "gms"))];
  expect(blocks.length).toBeGreaterThan(0);
  return blocks.map(([, code]) => code);
}

export const recipe = (heading, language) => examples("embedding.md", language, heading)[0];

/** Waits until an element has proved this count and is on show. */
export async function expectSolved(element, blind) {
  await expect(element).toHaveJSProperty("solution.blind", blind);
  await expect(element).toHaveJSProperty("solution.optimal", true);
  await expect(element.locator("canvas").first()).toBeVisible();
}
