// Drives one <gamsi-grid> as a user does, and reads back what its canvas shows.

import { expect } from "../harness.js";

/** Rows such as "0106" as the problem's text. */
export const gridText = (rows) =>
  `${rows.length} ${rows[0].length}\n${rows.map((row) => `${[...row].join(" ")}\n`).join("")}`;

export const floor = (rows, cols) => Array(rows).fill("0".repeat(cols));

/** An open hall so crowded with one-way cameras that no proof comes while a test runs. */
export function crowdedHall(side = 200) {
  let seed = 1;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  return floor(side, side).map((row) => row.replace(/0/g, () => (random() < 2 / side ? "1" : "0")));
}

export async function openPage(page, rows) {
  await page.goto("index.html");
  const editor = new Driver(page);
  await editor.solved();
  if (rows) await editor.set(rows);
  return editor;
}

/** Someone else's page, with the one script and the given body. */
export async function openHost(page, body, headers = {}) {
  const html = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title>
    <meta name="viewport" content="width=device-width"><script src="gamsi.js"></script>${body}`;
  await page.route("**/host.html", (route) =>
    route.fulfill({ contentType: "text/html", body: html, headers }),
  );
  await page.goto("host.html");
  return new Driver(page);
}

/** A host with one element, which shows the given rows. */
export function openGrid(page, rows, { attributes = "", after = "" } = {}) {
  return openHost(page, `<gamsi-grid ${attributes}>${gridText(rows)}</gamsi-grid>${after}`);
}

export class Driver {
  constructor(page, element = page.locator("gamsi-grid").first()) {
    this.page = page;
    this.element = element;
    for (const part of ["count", "status", "locks", "board", "caption", "error"]) {
      this[part] = element.locator(`[part=${part}]`);
    }
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  pick(tool) {
    return this.element.getByRole("radio", { name: tool }).click();
  }

  set(rows) {
    return this.element.evaluate((element, text) => {
      element.grid = text;
      return element.updateComplete;
    }, gridText(rows));
  }

  async resize(side, typed) {
    await this.element.getByRole("spinbutton", { name: side }).fill(typed);
    await this.keys("Enter");
  }

  solved() {
    return expect
      .poll(() => this.element.evaluate((element) => element.solution?.optimal))
      .toBe(true);
  }

  cells() {
    return this.element.evaluate(({ grid: { rows, cols, cells } }) =>
      Array.from({ length: rows }, (_, row) => cells.slice(row * cols, (row + 1) * cols).join("")),
    );
  }

  expectCells(rows) {
    return expect.poll(() => this.cells()).toEqual(rows);
  }

  /** The middle of a cell and its side, once the page has been laid out and drawn. */
  at(row, col) {
    return this.element.evaluate(
      async (element, [row, col]) => {
        for (let n = 0; n < 2; n++) await new Promise(requestAnimationFrame);
        const { x, y, width } = element.cellRect(row, col);
        return { x: x + width / 2, y: y + width / 2, side: width };
      },
      [row, col],
    );
  }

  async hover(row, col) {
    const { x, y } = await this.at(row, col);
    await this.page.mouse.move(x, y);
  }

  async click(row, col) {
    await this.hover(row, col);
    await this.page.mouse.down();
    await this.page.mouse.up();
  }

  /** Jumps from each place to the next with a single event. */
  async drag(first, ...rest) {
    await this.hover(...first);
    await this.page.mouse.down();
    for (const place of rest) await this.hover(...place);
    await this.page.mouse.up();
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** The palette's name for the pixel at `x`, `y` in each cell, whose side counts as 24. */
  colours(points) {
    return this.element.evaluate((element, points) => {
      const canvas = element.shadowRoot.querySelector("canvas");
      const box = canvas.getBoundingClientRect();
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const names = new Map();
      for (const swatch of element.shadowRoot.querySelectorAll(".swatches i")) {
        names.set(getComputedStyle(swatch).color, /--_(\w+)/.exec(swatch.style.color)[1]);
      }
      const colourAt = (cell, [x, y]) => {
        const scale = canvas.width / box.width;
        const left = Math.floor((cell.x - box.x + (cell.width * x) / 24) * scale);
        const top = Math.floor((cell.y - box.y + (cell.width * y) / 24) * scale);
        const start = 4 * (top * canvas.width + left);
        return names.get(`rgb(${data.slice(start, start + 3).join(", ")})`);
      };
      const { rows, cols } = element.grid;
      return Array.from({ length: rows }, (_, row) =>
        Array.from({ length: cols }, (_, col) =>
          points.map((point) => colourAt(element.cellRect(row, col), point)),
        ),
      );
    }, points);
  }

  /**
   * The canvas as text: `#` a wall, `.` watched, `/` given up, `x` out of reach, and for a camera
   * the directions of its arrows. A blind cell counts only with both its colour and its pattern.
   */
  async drawn() {
    const points = [
      [4, 20],
      [9, 21],
      [10, 14],
      [12, 4],
      [20, 12],
      [12, 20],
      [4, 12],
    ];
    const name = ([ground, stripe, cross, ...arrows]) => {
      const facing = arrows
        .map((colour, n) => (/camera|highlight/.test(colour) ? "NESW"[n] : ""))
        .join("");
      const isCamera = /camera|highlight|surface/.test(cross ?? "surface");
      if (ground === "wall") return "#";
      if (ground === "blind" && stripe === "stripe") return "/";
      if (ground === "unreached" && cross === "cross") return "x";
      if (ground === "seen") return isCamera ? facing : ".";
      return "?";
    };
    return (await this.colours(points)).map((row) => row.map(name).join(" "));
  }

  expectDrawn(rows) {
    return expect.poll(() => this.drawn()).toEqual(rows);
  }

  /** The cells through whose middle a highlighted ray runs, as "row,col". */
  async highlighted() {
    const cells = await this.colours([[12, 12]]);
    const grid = await this.cells();
    const lit = (row, col) => grid[row][col] === "0" && cells[row][col][0] === "highlight";
    return cells.flatMap((line, row) =>
      line.flatMap((_, col) => (lit(row, col) ? [`${row},${col}`] : [])),
    );
  }

  /** Presses Ctrl+V with the text on the real clipboard. */
  async paste(text) {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.page.keyboard.press("ControlOrMeta+v");
  }
}
