// Playwright's `test`, with the built site served under a subpath: `page.goto("index.html")`.

import { join } from "node:path";
import { test as base } from "@playwright/test";
import { root } from "../scripts/run.mjs";
import { serve } from "../scripts/serve.mjs";

export { expect } from "@playwright/test";

export const siteFolder = join(root, "dist/site");

export const test = base.extend({
  siteUrl: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the fixtures from the pattern
    async ({}, use) => {
      const { url, close } = await serve(siteFolder, { base: "/some/path/" });
      await use(url);
      await close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ siteUrl }, use) => use(siteUrl),
  // An uncaught error in the page fails the test.
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    await use(page);
    if (errors.length) throw errors[0];
  },
});
