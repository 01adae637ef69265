// Times the plan page in a real browser: how soon a plan shows, and how smooth it stays meanwhile.

import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/browser.mjs";
import { root } from "../scripts/run.mjs";
import { serve } from "../scripts/serve.mjs";
import { randomFrom } from "./floors.mjs";
import { duration, figure, printTable, quantile } from "./measure.mjs";

/** Rooms across and down. Each is 4 to 7 m a side. */
const FLOORS = [
  [3, 2],
  [7, 5],
  [14, 9],
];
const DRAG_FRAMES = 120;

/** An SVG in metres: rooms with a door in each inner wall. */
function drawing([across, down], random) {
  const lines = (count) => {
    let at = 1;
    return Array.from({ length: count + 1 }, (_, n) => (at += n && 4 + 3 * random()));
  };
  const [xs, ys] = [lines(across), lines(down)];
  const walls = (posts, stops, move, along) =>
    posts.flatMap((post, n) =>
      stops.slice(1).map((end, k) => {
        const door = stops[k] + 0.5 + random() * (end - stops[k] - 2.2);
        const gap = n === 0 || n === posts.length - 1 ? 0 : 1.2;
        return `${move(post, stops[k])}${along}${door}${move(post, door + gap)}${along}${end}`;
      }),
    );
  const path = [
    ...walls(xs, ys, (x, y) => `M${x} ${y}`, "V"),
    ...walls(ys, xs, (y, x) => `M${x} ${y}`, "H"),
  ].join("");
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${xs.at(-1) + 1} ${ys.at(-1) + 1}">
    <path d="${path}" fill="none" stroke="#000" stroke-width="0.2" stroke-linecap="square"/></svg>`;
  return { svg, width: xs.at(-1) - xs[0], depth: ys.at(-1) - ys[0] };
}

// The functions that take `element` run in the browser.

async function open(element, svg) {
  const start = performance.now();
  await element.open(new File([svg], "floor.svg"));
  return performance.now() - start;
}

/** Submits the scale, and follows the frames until the search is over. */
async function watchSearch(element) {
  const start = performance.now();
  element.shadowRoot.querySelector("form").requestSubmit();
  let last;
  do last = await new Promise(requestAnimationFrame);
  while (!element.solution);
  const first = performance.now() - start;
  const gaps = [];
  // The curve is still being found after a quick proof.
  while (element.shadowRoot.querySelector(".spinner") || last - start < first + 1000) {
    const now = await new Promise(requestAnimationFrame);
    gaps.push(now - last);
    last = now;
  }
  return { first, gaps };
}

/** Carries the first camera in circles, one event a frame. */
async function dragCamera(element, frames) {
  const board = element.shadowRoot.querySelector("[part=board]");
  const [{ row, col }] = element.saved.cameras;
  const { x, y } = element.cellRect(row, col);
  const gaps = [];
  let last = await new Promise(requestAnimationFrame);
  for (let frame = 0; frame <= frames; frame++) {
    const type = frame === 0 ? "pointerdown" : frame === frames ? "pointerup" : "pointermove";
    const at = { clientX: x + 80 * (1 - Math.cos(frame / 10)), clientY: y + frame };
    board.dispatchEvent(
      new PointerEvent(type, { pointerId: 1, pointerType: "mouse", isPrimary: true, ...at }),
    );
    const now = await new Promise(requestAnimationFrame);
    gaps.push(now - last);
    last = now;
  }
  return gaps;
}

const smoothness = (gaps) =>
  `${figure((1000 * gaps.length) / gaps.reduce((a, b) => a + b))} (${duration(quantile(gaps, 1))})`;

async function timeFloor(page, { svg, width, depth }) {
  const element = page.locator("gamsi-plan");
  const opening = await element.evaluate(open, svg);
  await page.getByRole("spinbutton", { name: "Real length" }).fill(String(width));
  const { first, gaps } = await element.evaluate(watchSearch);
  const [cells, cameras] = await element.evaluate(({ saved: { floor, cameras } }) => [
    `${floor.rows} × ${floor.cols}`,
    cameras.length,
  ]);
  return {
    Floor: `${Math.round(width)} × ${Math.round(depth)} m`,
    Cells: cells,
    Cameras: cameras,
    "Opened and traced": duration(opening),
    "From the scale to a first plan": duration(first),
    "Frames a second in the search (slowest)": smoothness(gaps),
    "In a drag": smoothness(await element.evaluate(dragCamera, DRAG_FRAMES)),
  };
}

/** Each floor gets a fresh page of 1280 by 800. */
export async function benchPlanPage({ seed }) {
  const site = await serve(join(root, "dist/site"));
  const browser = await chromium.launch(launchOptions());
  const rows = [];
  const starts = [];
  try {
    for (const floor of FLOORS) {
      const page = await browser.newPage({
        viewport: { width: 1280, height: 800 },
        locale: "en-US",
      });
      await page.addInitScript(() =>
        addEventListener("solution", () => (window.planned ??= performance.now())),
      );
      await page.goto(new URL("plan.html", site.url).href);
      starts.push(await (await page.waitForFunction(() => window.planned)).jsonValue());
      rows.push(await timeFloor(page, drawing(floor, randomFrom(seed))));
      await page.close();
    }
  } finally {
    await browser.close();
    await site.close();
  }
  printTable("The plan page", rows);
  console.log(
    `\nFrom a first visit to the example's first plan: ${duration(quantile(starts, 0.5))}.`,
  );
}
