// Uses practice.html as a learner does. The benchmark uses it too.

import { readFileSync } from "node:fs";

export const program = (name) =>
  readFileSync(new URL(`fixtures/programs/${name}`, import.meta.url), "utf8");

/** The same program, with rays that stop at a camera. Each of them has this test in its ray. */
export const stoppingAtCameras = (source) => source.replace("grid[r][c] != 6", "grid[r][c] == 0");

/** Generous: the compiler is slow on a busy machine. */
const WAIT = { timeout: 240_000 };

export class Learner {
  constructor(page) {
    this.page = page;
    this.code = page.locator(".cm-content");
    this.result = page.locator("#result");
    this.output = this.result.locator(".output pre");
    this.errors = this.result.locator(".messages pre");
  }

  static async arrive(page, url = "practice.html") {
    await page.goto(url);
    await page.locator("article").waitFor();
    return new Learner(page);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  choose(language) {
    return this.page.getByRole("radio", { name: language, exact: true }).check();
  }

  /** Hands over a file, and does not wait for it to be read. */
  pick(name, content) {
    const file = { name, mimeType: "text/plain", buffer: Buffer.from(content) };
    return this.page.locator("input[type=file]").setInputFiles(file);
  }

  async open(name, source) {
    await this.pick(name, source);
    const start = source.trim().split("\n").slice(0, 25).join("");
    await this.code.filter({ hasText: start }).waitFor();
  }

  async type(text) {
    await this.code.focus();
    await this.page.keyboard.press("ControlOrMeta+Home");
    await this.page.keyboard.type(text);
  }

  /** Presses a button, and waits for the work to end. */
  async finish(selector) {
    await this.page.locator(selector).click();
    await this.result.locator("progress").waitFor({ state: "detached", ...WAIT });
  }

  async judge() {
    await this.finish(".go .primary");
    return this.result.getAttribute("data-verdict");
  }

  async run(name, source) {
    await this.open(name, source);
    await this.finish("#run");
  }
}
