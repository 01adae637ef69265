// Times practice.html from a press of Judge to the verdict: `npm run bench -- practice`.

import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/browser.mjs";
import { dist } from "../scripts/bundle.mjs";
import { serve } from "../scripts/serve.mjs";
import { Learner, program, stoppingAtCameras } from "../tests/browser/learner.js";
import { duration, printTable } from "./measure.mjs";

const SLICES = program("copies.py").replace("copy.deepcopy(board)", "[r[:] for r in board]");

/** By file name, so by language. The first of each is also the one that loads the runtime. */
const PROGRAMS = {
  "main.py": {
    "Python, sets of cells": program("sets.py"),
    "Python, boards copied by slices": SLICES,
    "Python, boards copied by `deepcopy`": program("copies.py"),
  },
  "main.cpp": { "C++, with `bits/stdc++.h`": program("backtrack.cpp") },
  "main.js": { "JavaScript, boards copied": program("backtrack.js") },
};

/** Runs in the browser, so that the driver's own delays are left out. */
function timeJudging(result) {
  const start = performance.now();
  document.querySelector(".go .primary").click();
  return new Promise((resolve) => {
    new MutationObserver(() => {
      if (!result.querySelector("progress")) resolve(performance.now() - start);
    }).observe(result, { subtree: true, childList: true });
  });
}

async function time(learner, name, source, verdict) {
  // Opening waits for a file's first lines, which the right and the wrong program would share.
  await learner.open(name, `${name.endsWith(".py") ? "#" : "//"} ${verdict}\n${source}`);
  const ms = await learner.result.evaluate(timeJudging);
  const actual = await learner.result.getAttribute("data-verdict");
  if (actual !== verdict) throw new Error(`${name} got ${actual}, not ${verdict}`);
  return duration(ms);
}

export async function benchPractice() {
  const site = await serve(dist("site"));
  const browser = await chromium.launch(launchOptions());
  const rows = [];
  try {
    for (const [name, programs] of Object.entries(PROGRAMS)) {
      const learner = await Learner.arrive(await browser.newPage(), `${site.url}practice.html`);
      for (const [n, [Program, right]] of Object.entries(programs).entries()) {
        const wrong = stoppingAtCameras(right);
        rows.push({
          Program,
          "First use, wrong": n === 0 ? await time(learner, name, wrong, "wrong-answer") : "",
          Right: await time(learner, name, right, "passed"),
          Wrong: await time(learner, name, wrong, "wrong-answer"),
        });
      }
      await learner.page.close();
    }
  } finally {
    await browser.close();
    await site.close();
  }
  printTable("From a press of Judge to the verdict", rows);
}
