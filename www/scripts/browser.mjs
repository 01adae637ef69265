// Finds the browsers that the tests and benchmarks drive.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

const { CHROME_PATH, FIREFOX_PATH, PATH = "", PROGRAMFILES = "", LOCALAPPDATA = "" } = process.env;

const onPath = (...names) =>
  names.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));

/** The path of an installed Chrome or Chromium, if there is one. CHROME_PATH names another. */
export function findBrowser() {
  if (CHROME_PATH) return CHROME_PATH;
  return [
    ...onPath("chromium", "chromium-browser", "google-chrome", "google-chrome-stable"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    join(PROGRAMFILES, "Google/Chrome/Application/chrome.exe"),
    join(LOCALAPPDATA, "Google/Chrome/Application/chrome.exe"),
    chromium.executablePath(),
  ].find(existsSync);
}

/** Playwright's options for starting that browser. */
export const launchOptions = () => ({ executablePath: findBrowser(), args: ["--disable-quic"] });

/** The path of an installed Firefox, if there is one. FIREFOX_PATH names another. */
export function findFirefox() {
  if (FIREFOX_PATH) return FIREFOX_PATH;
  return [
    ...onPath("firefox", "firefox-esr"),
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    join(PROGRAMFILES, "Mozilla Firefox/firefox.exe"),
  ].find(existsSync);
}
