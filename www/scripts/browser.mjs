// Finds the browser that the tests and benchmarks drive.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** The path of an installed Chrome or Chromium, if there is one. CHROME_PATH names another. */
export function findBrowser() {
  const { CHROME_PATH, PATH = "", PROGRAMFILES = "", LOCALAPPDATA = "" } = process.env;
  if (CHROME_PATH) return CHROME_PATH;
  return [
    ...NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    join(PROGRAMFILES, "Google/Chrome/Application/chrome.exe"),
    join(LOCALAPPDATA, "Google/Chrome/Application/chrome.exe"),
    chromium.executablePath(),
  ].find(existsSync);
}

/** Playwright's options for starting that browser. */
export const launchOptions = () => ({ executablePath: findBrowser(), args: ["--disable-quic"] });
