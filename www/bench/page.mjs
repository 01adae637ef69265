// Times the editor in a real browser, in the page and as a bare element.

import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/browser.mjs";
import { root } from "../scripts/run.mjs";
import { serve } from "../scripts/serve.mjs";
import { toText } from "../tests/grids.js";
import { nameOf, randomFrom, scattered } from "./floors.mjs";
import { duration, figure, printTable, quantile } from "./measure.mjs";

const HOSTS = { page: "index.html", element: "bare.html" };
const BARE = '<!doctype html><script src="gamsi.js"></script><gamsi-grid></gamsi-grid>';
const EDITED = [
  [8, 0.1, 8, "134"],
  [64, 0.1, 200, "12345"],
  [256, 0.2, 4000, "12345"],
];
const DRAGGED = [
  [1024, 0.15, 50_000, "12345"],
  // No proof comes for this one, so the solver never rests.
  [1024, 0, 2000, "1"],
];
const EDITS = 40;
const FRAMES = 300;

// The functions that take `element` run in the browser.

function load(element, text) {
  element.grid = text;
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

async function timeEdits(page, text) {
  const element = page.locator("gamsi-grid");
  await element.evaluate(load, text);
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
    Median: duration(quantile(ms, 0.5)),
    Slowest: duration(quantile(ms, 1)),
    "In the next frame": `${samples.filter(({ frames }) => frames === 1).length} of ${EDITS}`,
  };
}

async function timeDrag(page, text, gesture) {
  const element = page.locator("gamsi-grid");
  await element.evaluate(load, text);
  await page.getByRole("radio", { name: gesture === "paint" ? "Wall" : "Move" }).click();
  const zoomIn = page.getByRole("button", { name: "Zoom in" });
  for (let step = 0; gesture === "pan" && step < 6; step++) await zoomIn.click();
  const gaps = await element.evaluate(dragInCircles, {
    frames: FRAMES,
    pauses: gesture === "paint",
  });
  return {
    "Frames a second": figure((1000 * gaps.length) / gaps.reduce((a, b) => a + b)),
    "Slowest frame": duration(quantile(gaps, 1)),
  };
}

/** Each measurement gets a fresh page of 1280 by 800. */
export async function benchPage({ seed }) {
  const draw = (floor) => toText(scattered(floor, randomFrom(seed)));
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
    for (const [Host, file] of Object.entries(HOSTS)) {
      for (const floor of EDITED) {
        const times = await inPage(file, (page) => timeEdits(page, draw(floor)));
        edits.push({ Host, Grid: nameOf(floor), ...times });
      }
      for (const floor of DRAGGED) {
        for (const Gesture of ["paint", "pan"]) {
          const rates = await inPage(file, (page) => timeDrag(page, draw(floor), Gesture));
          drags.push({ Host, Grid: nameOf(floor), Gesture, ...rates });
        }
      }
    }
  } finally {
    await browser.close();
    await site.close();
  }
  printTable("From an edit to the picture of its proved solution", edits);
  printTable("Painting and panning", drags);
}
