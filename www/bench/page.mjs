// Times the editor in a real browser, in the page and as a bare element. It needs a build.
// `node www/bench/page.mjs` prints the tables; `benchPage()` returns their rows.

import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/browser.mjs";
import { root } from "../scripts/run.mjs";
import { serve } from "../scripts/serve.mjs";

const HOSTS = { page: "index.html", element: "bare.html" };
const BARE = '<!doctype html><script src="gamsi.js"></script><gamsi-grid></gamsi-grid>';
const EDITED = [
  { side: 8, walls: 0.1, cameras: 8, types: [1, 3, 4] },
  { side: 64, walls: 0.1, cameras: 200, types: [1, 2, 3, 4, 5] },
  { side: 256, walls: 0.2, cameras: 4000, types: [1, 2, 3, 4, 5] },
];
const DRAGGED = {
  "walled 1024², 50,000 cameras": {
    side: 1024,
    walls: 0.15,
    cameras: 50_000,
    types: [1, 2, 3, 4, 5],
  },
  // No proof comes for this one, so the solver never rests.
  "open 1024², 2,000 cameras": { side: 1024, walls: 0, cameras: 2000, types: [1] },
};
const EDITS = 40;
const FRAMES = 300;

const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
const rounded = (value) => Math.round(value * 10) / 10;

// The functions that take `element` run in the browser.

function loadScattered(element, { side, walls, cameras, types }) {
  let seed = 2027;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  const cells = Uint8Array.from({ length: side * side }, () => (random() < walls ? 6 : 0));
  for (let placed = 0; placed < cameras; ) {
    const at = Math.floor(random() * cells.length);
    if (cells[at] === 0) cells[at] = types[placed++ % types.length];
  }
  element.grid = { rows: side, cols: side, cells };
  return new Promise((resolve) =>
    element.addEventListener("solution", () => resolve(), { once: true }),
  );
}

/** From the next key press to the end of the frame that draws its proved solution. */
function watchNextEdit(element) {
  window.timing = new Promise((resolve) => {
    const pressed = ({ timeStamp }) => {
      let frames = 0;
      const frame = () => {
        frames++;
        if (!element.solution?.optimal) return requestAnimationFrame(frame);
        // A message is delivered once the frame has been drawn.
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve({ ms: performance.now() - timeStamp, frames });
        port2.postMessage(0);
      };
      requestAnimationFrame(frame);
    };
    addEventListener("keydown", pressed, { capture: true, once: true });
  });
}

/** Drags in circles, one event a frame: strokes of half a second, with half a second between. */
async function dragInCircles(element, { frames, pauses }) {
  const board = element.shadowRoot.querySelector("[part=board]");
  const { x, y, width, height } = board.getBoundingClientRect();
  const gaps = [];
  let last = await new Promise(requestAnimationFrame);
  for (let frame = 0; frame < frames; frame++) {
    const phase = pauses ? frame % 60 : frame;
    const lastPhase = pauses ? 30 : frames - 1;
    const type = phase === 0 ? "pointerdown" : phase === lastPhase ? "pointerup" : "pointermove";
    const radius = 60 + frame / 2;
    const clientX = x + width / 2 + radius * Math.cos(frame / 15);
    const clientY = y + height / 2 + radius * Math.sin(frame / 15);
    const pointer = { pointerId: 1, pointerType: "mouse", isPrimary: true, composed: true };
    const buttons = phase < lastPhase ? 1 : 0;
    board.dispatchEvent(new PointerEvent(type, { ...pointer, buttons, clientX, clientY }));
    const now = await new Promise(requestAnimationFrame);
    gaps.push(now - last);
    last = now;
  }
  return gaps;
}

async function timeEdits(page, floor) {
  const element = page.locator("gamsi-grid");
  await element.evaluate(loadScattered, floor);
  await element.evaluate((element) => element.focus());
  const samples = [];
  for (let edit = 0; edit < EDITS; edit++) {
    await page.keyboard.press(edit % 2 ? "ArrowDown" : "ArrowRight");
    // Two keys, of which the second surely changes the cell.
    await page.keyboard.press("0");
    await page.waitForFunction(() => document.querySelector("gamsi-grid").solution?.optimal);
    await element.evaluate(watchNextEdit);
    await page.keyboard.press("6");
    samples.push(await page.evaluate(() => window.timing));
  }
  const ms = samples.map((sample) => sample.ms);
  return {
    medianMs: rounded(quantile(ms, 0.5)),
    worstMs: rounded(quantile(ms, 1)),
    inNextFrame: `${samples.filter(({ frames }) => frames === 1).length} of ${EDITS}`,
  };
}

async function timeDrag(page, floor, gesture) {
  const element = page.locator("gamsi-grid");
  await element.evaluate(loadScattered, floor);
  await page.getByRole("radio", { name: gesture === "paint" ? "Wall" : "Move" }).click();
  const zoomIn = page.getByRole("button", { name: "Zoom in" });
  for (let step = 0; gesture === "pan" && step < 6; step++) await zoomIn.click();
  const gaps = await element.evaluate(dragInCircles, {
    frames: FRAMES,
    pauses: gesture === "paint",
  });
  return {
    framesPerSecond: rounded((1000 * gaps.length) / gaps.reduce((a, b) => a + b)),
    worstFrameMs: rounded(quantile(gaps, 1)),
  };
}

/** Each measurement gets a fresh page of 1280 by 800. */
export async function benchPage() {
  const site = await serve(join(root, "dist/site"));
  const browser = await chromium.launch(launchOptions());
  const inPage = async (file, measure) => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, locale: "en-US" });
    await page.route("**/bare.html", (route) =>
      route.fulfill({ contentType: "text/html", body: BARE }),
    );
    await page.goto(new URL(file, site.url).href);
    return measure(page).finally(() => page.close());
  };
  const edits = [];
  const drags = [];
  try {
    for (const [host, file] of Object.entries(HOSTS)) {
      for (const floor of EDITED) {
        const grid = `${floor.side}², ${floor.cameras.toLocaleString("en")} cameras`;
        edits.push({ host, grid, ...(await inPage(file, (page) => timeEdits(page, floor))) });
      }
      for (const [grid, floor] of Object.entries(DRAGGED)) {
        for (const gesture of ["paint", "pan"]) {
          const rates = await inPage(file, (page) => timeDrag(page, floor, gesture));
          drags.push({ host, grid, gesture, ...rates });
        }
      }
    }
  } finally {
    await browser.close();
    await site.close();
  }
  return { edits, drags };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { edits, drags } = await benchPage();
  console.log("From an edit to the picture of its proved solution");
  console.table(edits);
  console.log("Painting and panning");
  console.table(drags);
}
