// What the element promises to a program that sets its properties.

import { expect, test } from "../harness.js";
import { floor, gridText, openHost } from "./driver.js";

const SMALL = "<gamsi-grid>2 3\n1 0 0\n0 6 0</gamsi-grid>";
const EMPTY = "<gamsi-grid></gamsi-grid>";
const NORTH = [{ row: 0, col: 2, facing: "N" }];

/** Opens a host that lists the element's events in `window.events`, an error by its code. */
async function openListening(page, body) {
  const editor = await openHost(page, body);
  await editor.solved();
  await editor.element.evaluate((element) => {
    window.events = [];
    for (const type of ["change", "solution", "error"]) {
      element.addEventListener(type, ({ detail }) => window.events.push(detail.code ?? type));
    }
  });
  editor.assign = (properties) =>
    editor.element.evaluate(
      (element, properties) => Object.assign(element, properties).updateComplete,
      properties,
    );
  editor.events = async () => {
    await editor.at(0, 0);
    return page.evaluate(() => window.events.splice(0));
  };
  return editor;
}

/** Like React: keeps what `change` gives, and soon after any event sets both properties again. */
const control = (editor) =>
  editor.element.evaluate((element) => {
    let state = { grid: element.grid, locks: element.locks };
    const render = () => Object.assign(element, structuredClone(state));
    element.addEventListener("change", ({ detail: { grid, locks } }) => {
      state = { grid, locks };
    });
    for (const type of ["change", "solution", "error"]) {
      element.addEventListener(type, () => setTimeout(render));
    }
    render();
  });

test("setting what is shown fires nothing", async ({ page }) => {
  const editor = await openListening(page, SMALL);
  for (const expected of [["solution"], []]) {
    await editor.assign({ grid: [[0, 0, 1]], locks: NORTH });
    await editor.solved();
    expect(await editor.events()).toEqual(expected);
  }
});

test("a host that sets both properties on every render loses nothing", async ({ page }) => {
  const editor = await openListening(page, SMALL);
  await control(editor);
  expect(await editor.events()).toEqual([]);
  await editor.click(0, 0);
  await editor.drag([0, 1], [0, 2], [1, 2]);
  await editor.expectDrawn(["S # #", ". # #"]);
  await editor.resize("Columns", "1");
  await editor.expectCells(["1", "0"]);
  await editor.resize("Columns", "3");
  await editor.expectDrawn(["S # #", ". # #"]);
  await editor.resize("Columns", "0");
  await editor.events();
  await expect(editor.error).toBeVisible();
});

test("the same refused input is reported once", async ({ page }) => {
  const editor = await openListening(page, SMALL);
  for (let n = 0; n < 3; n++) await editor.assign({ grid: [[7]] });
  expect(await editor.events()).toEqual(["bad-cell"]);
  await editor.set(["100", "060"]);
  await expect(editor.error).toBeHidden();
});

test("another grid from the host ends a stroke", async ({ page }) => {
  const editor = await openListening(page, SMALL);
  await editor.hover(0, 1);
  await page.mouse.down();
  await editor.hover(0, 2);
  await editor.set(floor(2, 3));
  await editor.hover(1, 2);
  await page.mouse.up();
  await editor.expectCells(floor(2, 3));
});

for (const [name, body, errors] of [
  ["first", EMPTY, []],
  ["next", SMALL, ["lock-not-camera"]],
]) {
  test(`locks that come early wait for the ${name} grid, and for no other`, async ({ page }) => {
    const editor = await openListening(page, body);
    await editor.assign({ locks: NORTH });
    expect(await editor.events()).toEqual(errors);
    await editor.assign({ grid: [[0, 0, 1]] });
    await editor.expectDrawn(["/ / N"]);
    await expect(editor.error).toBeHidden();
    await editor.assign({ grid: [[6, 0, 1]] });
    await editor.expectDrawn(["# . W"]);
  });
}

test("early locks that do not fit are refused, and the grid is not", async ({ page }) => {
  const editor = await openListening(page, EMPTY);
  await editor.assign({ locks: NORTH });
  await editor.assign({ grid: [[0, 1]] });
  await editor.expectDrawn([". W"]);
  expect(await editor.events()).toEqual(["lock-off-grid", "solution"]);
});

test("locks that are not an array are refused", async ({ page }) => {
  const editor = await openListening(page, "<gamsi-grid>1 3\n0 0 1</gamsi-grid>");
  for (const asSet of [false, true]) {
    await editor.element.evaluate(
      (element, [locks, asSet]) => {
        element.locks = asSet ? new Set(locks) : locks[0];
      },
      [NORTH, asSet],
    );
    expect(await editor.events()).toEqual(["bad-lock"]);
    await editor.button("Dismiss").click();
  }
});

test("a refused grid leaves the default editor", async ({ page }) => {
  const editor = await openListening(page, EMPTY);
  await editor.assign({ grid: "nonsense" });
  await expect(editor.error).toBeVisible();
  await editor.click(0, 0);
  await expect(editor.count).toHaveText("63");
});

test("an array that a framework wrote into the attribute is refused", async ({ page }) => {
  const editor = await openHost(page, `<gamsi-grid grid="${[[1, 0], [0, 6]]}"></gamsi-grid>`);
  await expect(editor.error).toContainText("property");
  await expect(editor.count).toBeHidden();
});

test("a fallback that is set on error is drawn", async ({ page }) => {
  const listener = "addEventListener('error', (e) => { e.target.grid = [[1, 0]] }, true)";
  const editor = await openHost(page, `<script>${listener}</script><gamsi-grid>7</gamsi-grid>`);
  await expect(editor.count).toHaveText("0");
  await editor.expectDrawn(["E ."]);
  await expect(editor.error).toBeHidden();
});

test("a new element has its defaults, and can be focused and measured at once", async ({
  page,
}) => {
  const editor = await openHost(page, "<body>");
  const atOnce = await page.evaluate(() => {
    const element = document.body.appendChild(document.createElement("gamsi-grid"));
    const { panel, readonly, method, step } = element;
    element.focus();
    return { panel, readonly, method, step, focused: document.activeElement === element };
  });
  expect(atOnce).toEqual({
    panel: null,
    readonly: false,
    method: "counter",
    step: 0,
    focused: true,
  });
  for (const [rows, readonly] of [
    [floor(3, 40), false],
    [floor(2, 2), true],
    [floor(60, 60), true],
  ]) {
    const { x, y, width } = await editor.element.evaluate(
      (element, properties) => Object.assign(element, properties).cellRect(1, 1).toJSON(),
      { grid: gridText(rows), readonly },
    );
    expect(await editor.at(1, 1)).toEqual({ x: x + width / 2, y: y + width / 2, side: width });
  }
});
