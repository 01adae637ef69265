import { defineConfig } from "@playwright/test";
import { launchOptions } from "../scripts/browser.mjs";

export default defineConfig({
  outputDir: "../../target/playwright",
  reporter: "list",
  // Generous, so that a busy machine fails no test.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: { launchOptions: launchOptions(), locale: "en-US" },
  projects: [
    { name: "browser", testDir: "browser" },
    { name: "hosts", testDir: "hosts", workers: 1 },
  ],
});
