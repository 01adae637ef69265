// Real programs, judged and run in each language.

import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "../harness.js";
import { Learner, program, stoppingAtCameras } from "./learner.js";

test.describe.configure({ timeout: 480_000 });

const INPUT = "1 3\n0 1 0";

async function expectRightThenWrong(learner, name) {
  await learner.open(name, program(name));
  expect(await learner.judge()).toBe("passed");
  await learner.open(name, stoppingAtCameras(program(name)));
  await expect(learner.result).toContainText("The code has changed");
  expect(await learner.judge()).toBe("wrong-answer");
  const cause = learner.result.locator("[data-cause]");
  await expect(cause).toHaveAttribute("data-cause", "stopped-at-camera");
}

async function expectOutputs(learner, name, cases) {
  await learner.page.locator("#input").fill(INPUT);
  for (const [source, output] of cases) {
    await learner.run(name, source);
    await expect(learner.result.locator("h3"), source).toHaveText("Finished");
    await expect(learner.output, source).toHaveText(output);
  }
}

test("Python", async ({ page }) => {
  const learner = await Learner.arrive(page);
  await expectRightThenWrong(learner, "sets.py");

  await expectOutputs(learner, "main.py", [
    ["print(*open(0).read().split(), end='')", "1 3 0 1 0"],
    ["print(open('/dev/stdin').readline()); exit()", "1 3"],
    ["import os; os.write(1, os.read(0, os.fstat(0).st_size))", "1 3 0 1 0"],
    ["import sys; print(sys.stdin.buffer.readline(), '가'); sys.stdout.close()", "b'1 3\\n' 가"],
    ["import threading as t; t.stack_size(1 << 26); t.Thread(target=print, args=[7]).start()", "7"],
    ["import atexit, builtins; builtins.mine = 1; atexit.register(print, 8)", "8"],
    ["import builtins; print(hasattr(builtins, 'mine'), __name__)", "False __main__"],
  ]);

  await learner.open("main.py", "n = 1\nif n\n");
  expect(await learner.judge()).toBe("compile-error");
  await learner.button('"main.py", line 2').click();
  await expect(page.locator(".cm-focused .cm-activeLine")).toHaveText("if n");

  await learner.open("main.py", `import sys\nsys.stdin = open("input.txt")\n${program("sets.py")}`);
  expect(await learner.judge()).not.toBe("passed");
  await expect(learner.result.locator("[data-cause]")).toContainText("standard input");

  await learner.open("main.py", "input()\nwhile True: pass");
  expect(await learner.judge()).toBe("time-out");
  await expect(learner.errors).toContainText("line 2");

  await learner.open("main.py", "input()\nwhile True: print(1)");
  expect(await learner.judge()).toBe("extra-output");

  const endless = "import sys\nsys.setrecursionlimit(10**9)\ndef f(n): return f(n + 1)\nf(0)";
  await learner.run("main.py", endless);
  await expect(learner.errors).toContainText(/line 3.*RecursionError/s);

  // This one takes the interpreter down with it.
  const deep = "sys.setrecursionlimit(10**6); f = functools.cache(lambda n: f(n + 1)); f(0)";
  await learner.run("main.py", `import functools, sys; ${deep}`);
  await expect(learner.result.locator("h3")).toHaveText("Crash");
  await expectOutputs(learner, "main.py", [["print(input())", "1 3"]]);
});

test("C++", async ({ page }) => {
  const learner = await Learner.arrive(page);
  await expectRightThenWrong(learner, "backtrack.cpp");

  // With the same headers throughout, they are compiled only once.
  const cpp = (body) => `#include "bits/stdc++.h"\nusing namespace std;\n${body}`;
  const gccOnly = `int y1 = 6, cells[2];
    int nothing() {}
    main() {
      int n, m; scanf("%d %d", &n, &m);
      int a[n][m] = {0,}, b = 4;
      pair<int, int> narrowed = {string("x").size(), 0};
      nothing(); system("pause");
      try { cout << a[0][2] + __gcd(y1, b) + narrowed.first + 0 * cells[m - 1]; } catch (...) {}
    }`;
  await expectOutputs(learner, "main.cpp", [[cpp(gccOnly), "3"]]);
  await expect(learner.errors).toHaveText("main.cpp:10: warning: index 2 is outside the array");

  await learner.open("main.cpp", cpp("int main() { int n; cin >> n; vector<int>().at(n); }"));
  expect(await learner.judge()).toBe("crash");
  await expect(learner.errors).toContainText("std::out_of_range");

  await learner.open("main.cpp", cpp("int main() { return missing; }"));
  expect(await learner.judge()).toBe("compile-error");
  await expect(learner.errors).toContainText("main.cpp:3");

  const c = 'int main() { int *new = malloc(4); scanf("%d", new); printf("%d", *new); }';
  await expectOutputs(learner, "main.c", [[`#include <stdio.h>\n#include <stdlib.h>\n${c}`, "1"]]);
});

test("JavaScript", async ({ page }) => {
  const learner = await Learner.arrive(page);
  await expectRightThenWrong(learner, "backtrack.js");

  const lines = 'require("readline").createInterface({ input: process.stdin })';
  await expectOutputs(learner, "main.js", [
    [
      `a = []; ${lines}.on("line", (l) => a.push(l)).on("close", () => console.log(a))`,
      "[ '1 3', '0 1 0' ]",
    ],
    [`const r = ${lines}; r.on("line", (l) => { console.log(l); process.exit(); })`, "1 3"],
    [
      `(async () => { for await (const l of ${lines}) process.stdout.write(l + ";"); })()`,
      "1 3;0 1 0;",
    ],
    ['import { readFileSync as r } from "node:fs"\nconsole.log(await r(0, "utf8"))', "1 3 0 1 0"],
    [
      'let s = ""; process.stdin.on("data", (d) => s += d).on("end", () => console.log(s))',
      "1 3 0 1 0",
    ],
    ['const process = require("process"); setTimeout(() => console.log(5n, -0), 5)', "5n -0"],
  ]);

  // A global that outlived its run would make the later answers too high.
  const leaky = program("backtrack.js").replace("log(best)", "log(best + runs++)");
  await learner.open("main.js", `globalThis.runs ??= 0;\n${leaky}`);
  expect(await learner.judge()).toBe("passed");

  await learner.open("main.js", `${lines}.on("line", async (line) => line.a.b)`);
  expect(await learner.judge()).toBe("crash");
  await expect(learner.result.locator(".exception")).toContainText("TypeError");

  await learner.run("main.js", "process.stdout.write(5)");
  await expect(learner.errors).toContainText("Only a string or a Buffer can be written");

  await learner.open("main.js", "let a;\nlet b = (;\nlet c;");
  expect(await learner.judge()).toBe("compile-error");
  await expect(learner.errors).toContainText("main.js:2");
});

test("a failure is shrunk, drawn, explained in both languages, and opens in the editor", async ({
  page,
  context,
}) => {
  const learner = await Learner.arrive(page);
  await learner.open("main.js", stoppingAtCameras(program("backtrack.js")));
  await learner.judge();
  const { result } = learner;
  const grid = await result.locator(".input").textContent();
  const expected = Number(await result.locator(".expected").textContent());
  expect(Number(await learner.output.textContent())).toBeGreaterThan(expected);
  expect(grid.trim().split(/\s+/).length - 2).toBeLessThanOrEqual(6);
  await expect(result.getByRole("img")).toBeVisible();

  const opened = context.waitForEvent("page");
  await result.getByRole("link", { name: "Open in the editor" }).click();
  const element = (await opened).locator("gamsi-grid");
  const cells = () => element.evaluate(({ grid }) => grid && [grid.rows, grid.cols, ...grid.cells]);
  await expect.poll(cells).toEqual(grid.trim().split(/\s+/).map(Number));

  await learner.button("Use as the input").click();
  await expect(page.locator("#input")).toHaveValue(grid);
  await expect(result.locator(".cause")).toContainText("camera");
  await learner.button("한국어").click();
  await expect(result.locator(".cause")).toContainText("카메라");
});

test("Java's two downloads judge the starter with a JDK", async ({ page }, testInfo) => {
  const learner = await Learner.arrive(page);
  await learner.choose("Java");
  for (const name of ["Judge.java", "Main.java"]) {
    const download = page.waitForEvent("download");
    await learner.button(`Download ${name}`).click();
    expect((await download).suggestedFilename()).toBe(name);
    await (await download).saveAs(testInfo.outputPath(name));
  }
  const [java, ...args] = (await page.locator(".java pre").textContent()).split(" ");
  const failure = await promisify(execFile)(java, args, { cwd: testInfo.outputPath() }).catch(
    (error) => error,
  );
  expect(failure.code).toBe(1);
  expect(failure.stdout).toContain(`${new URL("index.html", page.url())}#`);
});
