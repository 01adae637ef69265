// Works <gamsi-plan> as a user does, and reads what it holds.

import { readFileSync } from "node:fs";
import { expect } from "../../harness.js";

const SIGNS = ".#-!";

/** Two rooms of 4 × 5 m in cells of 25 cm, with a door 1 m wide between them. */
export function twoRooms(changes = {}) {
  const [rows, cols] = [22, 35];
  const isWall = (row, col) =>
    row % 21 === 0 || col % 34 === 0 || (col === 17 && (row < 9 || row > 12));
  const cells = Array.from({ length: rows * cols }, (_, at) =>
    Number(isWall(Math.floor(at / cols), at % cols)),
  );
  const wishes = {
    unit: "m",
    lens: { angle: 90, range: 12 },
    goal: { share: 0.95 },
    mount: "wall",
  };
  return { name: "", floor: { rows, cols, cells }, cell: 0.25, cameras: [], ...wishes, ...changes };
}

export const camera = (row, col, heading, more = {}) => ({
  ...{ row, col, heading, angle: 90, range: 48, name: "", pinned: false },
  ...more,
});

/** Each sees one of the two rooms from its corner. */
export const CORNERS = [camera(1, 1, 135), camera(20, 33, 315)];

export async function openPlan(page, saved) {
  await page.goto("plan.html");
  const driver = new PlanDriver(page);
  await expect(driver.element).toBeVisible();
  if (saved) await driver.load(saved);
  return driver;
}

export class PlanDriver {
  constructor(page) {
    this.page = page;
    this.element = page.locator("gamsi-plan");
    this.count = page.locator("[part=count]");
    this.coverage = page.locator("[part=coverage]");
    this.status = page.locator("[part=status]");
    this.error = page.locator("[part=error]");
    this.board = page.locator("[part=board]");
  }

  button = (name) => this.page.getByRole("button", { name, exact: typeof name === "string" });
  radio = (name) => this.page.getByRole("radio", { name, exact: true });
  field = (name, within = this.page) => within.getByRole("spinbutton", { name, exact: true });

  /** Until no file is being opened and no search is running. */
  async settled() {
    await expect(this.element).toBeVisible();
    await expect(this.element.locator(".spinner")).toHaveCount(0);
  }

  async load(saved) {
    await this.element.evaluate((element, saved) => {
      element.load({
        ...saved,
        floor: { ...saved.floor, cells: Uint8Array.from(saved.floor.cells) },
      });
      return element.updateComplete;
    }, saved);
    await this.settled();
  }

  /** Each file is `[name, content]`. */
  async choose(...files) {
    const given = files.map(([name, content]) => ({
      name,
      mimeType: "",
      buffer: Buffer.from(content),
    }));
    await this.page.locator("input[type=file]").setInputFiles(given);
    await expect(this.element.locator(".opening")).toHaveCount(0);
  }

  /** With the floor's cells as rows of `.` Watch, `#` Wall, `-` Skip and `!` Must. */
  saved() {
    return this.element.evaluate(({ saved }, signs) => {
      const { rows, cols, cells } = saved.floor;
      const text = Array.from(cells, (cell) => signs[cell]).join("");
      const lines = Array.from({ length: rows }, (_, row) => text.substr(row * cols, cols));
      return { ...saved, floor: lines };
    }, SIGNS);
  }

  cameras = async () => (await this.saved()).cameras;
  floor = async () => (await this.saved()).floor;
  solution = () =>
    this.element.evaluate(({ solution }) => solution && { ...solution, coverage: 0 });

  /** The middle of a cell, in the window. */
  at(row, col) {
    const middle = (element, cell) => {
      const { x, y, width, height } = element.cellRect(...cell);
      return [x + width / 2, y + height / 2];
    };
    return this.element.evaluate(middle, [row, col]);
  }

  async click(row, col) {
    await this.page.mouse.click(...(await this.at(row, col)));
  }

  /** `midway` runs with the button still down. */
  async drag(from, to, midway) {
    const { mouse } = this.page;
    await mouse.move(...(await this.at(...from)));
    await mouse.down();
    await mouse.move(...(await this.at(...to)), { steps: 4 });
    await midway?.();
    await mouse.up();
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async type(field, text) {
    await field.fill(text);
    await field.press("Enter");
  }

  /** From the sheet's dialog, which must be open. */
  async download(label) {
    const [file] = await Promise.all([
      this.page.waitForEvent("download"),
      this.button(label).click(),
    ]);
    return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
  }
}
