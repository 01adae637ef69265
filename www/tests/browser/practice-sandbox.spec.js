// What a learner's program cannot do, and what the page loads.

import { readdirSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, siteFolder, test } from "../harness.js";
import { Learner } from "./learner.js";

test("a program reaches neither the network nor the site's storage", async ({ page }) => {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response.writeHead(200, { "Access-Control-Allow-Origin": "*" }).end();
  });
  server.on("upgrade", (request, socket) => requests.push(request.url) && socket.destroy());
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const host = `127.0.0.1:${server.address().port}`;
  try {
    const learner = await Learner.arrive(page);
    // The page itself does get through, so silence from the program means something.
    await page.evaluate((host) => fetch(`http://${host}/page`).then(() => {}), host);
    await learner.run(
      "main.js",
      `const url = "http://${host}/program";
      const ends = (source) => new Promise((yes, no) => { source.onopen = source.onmessage = yes; source.onerror = no; });
      const ways = {
        fetch: () => fetch(url, { mode: "no-cors" }),
        xhr() { const x = new XMLHttpRequest(); x.open("GET", url, false); x.send(); },
        import: () => import(url),
        socket: () => ends(new WebSocket("ws://${host}/program")),
        events: () => ends(new EventSource(url)),
        worker: () => ends(new Worker("data:text/javascript,fetch('" + url + "').then(() => postMessage(1), () => postMessage(0))"))
          .then(({ data }) => data || Promise.reject()),
        indexedDB: () => indexedDB.open("gamsi"),
        caches: () => caches.keys(),
        files: () => navigator.storage.getDirectory(),
        localStorage: () => localStorage.length,
        page: () => postMessage(1),
      };
      const alive = setInterval(() => {}, 10);
      Promise.allSettled(Object.values(ways).map(async (way) => way())).then((all) => {
        clearInterval(alive);
        console.log(origin, Object.keys(ways).filter((_, n) => all[n].status === "fulfilled"));
      });`,
    );
    await expect(learner.output).toHaveText("null []");
    expect(requests).toEqual(["/page"]);
  } finally {
    server.closeAllConnections();
    server.close();
  }
});

test("a loop or a flood leaves the page alive, and can be stopped", async ({ page }) => {
  const learner = await Learner.arrive(page);
  const read = 'require("fs").readFileSync(0);';
  await learner.open("main.js", `${read} for (;;) console.error("x".repeat(999));`);
  await learner.button("Run").click();
  await expect(learner.result).toContainText("Running");
  await learner.type("/* typed meanwhile */");
  await expect(learner.code).toContainText("typed meanwhile");
  await learner.button("Stop").click();
  await expect(learner.result.locator("h3")).toHaveText("Stopped");
  await expect(learner.result).not.toHaveAttribute("data-verdict");

  await learner.open("main.js", `${read} console.log("so far"); for (;;);`);
  expect(await learner.judge()).toBe("time-out");
  await expect(learner.output).toHaveText("so far");

  await learner.open("main.js", `${read} for (;;) console.log("<img src=x>");`);
  expect(await learner.judge()).toBe("extra-output");
  await expect(learner.output).toContainText("<img src=x>");
  await expect(learner.result.locator("img")).toHaveCount(0);
});

test("a runtime loads only when asked for, and a failed download can be tried again", async ({
  page,
  baseURL,
}) => {
  const urls = [];
  page.on("request", (request) => request.url().startsWith("http") && urls.push(request.url()));
  const learner = await Learner.arrive(page);
  await learner.choose("C++");
  await learner.choose("Python");
  expect(urls.filter((url) => url.includes("runtimes/"))).toEqual([]);

  await page.route("**/*.wasm.bin", (route) => route.fulfill({ status: 503 }), { times: 1 });
  expect(await learner.judge()).toBe(null);
  await expect(learner.result).toContainText("The download failed");

  // This request is never answered.
  await page.route("**/*.wasm.bin", () => {}, { times: 1 });
  await learner.button("Judge").dblclick();
  await expect(learner.result).toContainText(/Downloading….* of 6\.\d MB/s);
  await learner.button("Stop").click();
  await expect(learner.result.locator("h3")).toHaveText("Stopped");

  expect(await learner.judge()).toBe("wrong-answer");
  expect(urls.filter((url) => !url.startsWith(baseURL) || url.includes("clang-22"))).toEqual([]);
});

test("opened as a file, the page says that running needs a server", async ({ page }) => {
  const learner = await Learner.arrive(page, pathToFileURL(join(siteFolder, "practice.html")).href);
  await learner.judge();
  await expect(learner.result).toContainText("web server");
});

test("no file of the site passes 25 MB", () => {
  const files = readdirSync(siteFolder, { recursive: true });
  expect(files.some((file) => file.endsWith("llvm.core.wasm.bin"))).toBe(true);
  expect(files.filter((file) => statSync(join(siteFolder, file)).size > 25e6)).toEqual([]);
});
