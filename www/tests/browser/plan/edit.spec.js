import { expect, test } from "../../harness.js";
import { CORNERS, camera, openPlan, twoRooms } from "./driver.js";

const count = (floor, sign) => floor.join("").split(sign).length - 1;

test("walls, rectangles and the eraser are one step of undo each", async ({ page }) => {
  const plan = await openPlan(page, twoRooms());
  const steps = [await plan.floor()];
  const step = async () => {
    steps.push(await plan.floor());
    return steps.at(-1);
  };
  await plan.radio("Wall").click();
  // A hand's slant is straightened.
  await plan.drag([4, 2], [5, 14]);
  expect((await step())[4]).toMatch(/^#\.#{13}\.\.#/);
  await plan.click(7, 3);
  await plan.click(10, 3);
  expect(count(await step(), "#")).toBe(count(steps[1], "#") + 4);

  await plan.radio("Rectangle").click();
  await plan.drag([3, 20], [6, 24]);
  expect((await step())[4].slice(19, 26)).toBe(".#####.");
  await page.getByRole("checkbox", { name: /Solid/ }).uncheck();
  await plan.drag([16, 24], [13, 20]);
  expect((await step())[14].slice(19, 26)).toBe(".#...#.");

  await plan.radio("Eraser").click();
  await plan.drag([4, 2], [4, 14]);
  expect((await step())[4].slice(0, 18)).toBe(`#${".".repeat(16)}#`);
  for (const floor of steps.reverse().slice(1)) {
    await plan.keys("Control+z");
    expect(await plan.floor()).toEqual(floor);
  }
});

test("Escape drops a stroke, and so does another tool", async ({ page }) => {
  const plan = await openPlan(page, twoRooms());
  const before = await plan.floor();
  await plan.radio("Wall").click();
  await plan.drag([4, 2], [4, 14], () => plan.keys("Escape"));
  await plan.click(7, 3);
  await plan.radio("Move").click();
  await plan.click(7, 9);
  expect(await plan.floor()).toEqual(before);
});

test("a fill stops at an open door, and the plan follows the marks", async ({ page }) => {
  const plan = await openPlan(page, twoRooms());
  await expect(plan.count).toHaveText("2");
  await plan.radio("Skip").click();
  await plan.click(3, 30);
  const floor = await plan.floor();
  expect(floor[3]).toBe(`#${".".repeat(16)}#${"-".repeat(16)}#`);
  expect(floor[10]).toMatch(/^#\.{16,17}-{16,17}#$/);
  await expect(plan.count).toHaveText("1");

  // Four cells are far less than the 5% that may be blind.
  await plan.radio("Must see").click();
  await plan.drag([1, 18], [2, 19]);
  await plan.settled();
  expect(count(await plan.floor(), "!")).toBe(4);
  const seen = await plan.element.evaluate(({ solution }) => solution.coverage[35 + 18]);
  expect(seen).toBeGreaterThan(0);
  await plan.radio("Watch").click();
  await plan.click(1, 18);
  expect(count(await plan.floor(), "!")).toBe(0);
});

test("a decimal comma is a decimal point, typed or pasted", async ({ page }) => {
  const plan = await openPlan(page, twoRooms());
  await plan.field("Range").clear();
  await plan.keys(..."2,5", "Enter");
  await plan.field("Angle").clear();
  await page.keyboard.insertText("12,4");
  await plan.keys("Enter");
  await expect.poll(async () => (await plan.saved()).lens).toEqual({ angle: 12, range: 2.5 });
});

test("the lens and the goal plan again, and a bad number changes nothing", async ({ page }) => {
  const plan = await openPlan(page, twoRooms());
  await plan.radio("Fisheye").click();
  await expect.poll(plan.cameras).toMatchObject([{ angle: 360, range: 24 }, { angle: 360 }]);
  await plan.type(plan.field("Angle"), "87.4");
  await plan.type(plan.field("Range"), "3");
  await expect(
    page.getByRole("radiogroup", { name: "Lens" }).getByRole("radio", { checked: true }),
  ).toHaveCount(0);
  await expect.poll(async () => (await plan.cameras())[0]).toMatchObject({ angle: 87, range: 12 });
  await plan.type(plan.field("Angle"), "400");
  await expect(plan.error).toHaveText("Angle must be a number from 1 to 360.");
  await expect(plan.field("Angle")).toHaveValue("87");

  await plan.radio("Everything").click();
  await expect(plan.coverage).toHaveText(/^100% of 40.3 m² watched$/);
  await plan.radio("A count").click();
  await plan.type(plan.field("Number of cameras"), "3");
  await expect(plan.count).toHaveText("3");
  await expect(plan.status).toContainText(
    /Proved: this many|Not proved: this many might see up to/,
  );
});

test("a click or an arrow on the curve picks that plan", async ({ page }) => {
  const plan = await openPlan(page, twoRooms());
  await page.locator(".point rect").first().click();
  await expect(plan.count).toHaveText("1");
  await expect(plan.field("Number of cameras")).toHaveValue("1");
  const curve = page.getByRole("slider", { name: "Coverage by number of cameras" });
  await curve.press("ArrowRight");
  await expect(curve).toHaveAttribute("aria-valuetext", /^2 cameras: (99|100)/);
});

test("a camera is dragged, turned, named and deleted, and the coverage follows at once", async ({
  page,
}) => {
  const plan = await openPlan(page, twoRooms({ cameras: CORNERS }));
  await expect(plan.status).toContainText("Proved");
  const whole = await plan.coverage.textContent();
  // It stops at the wall that it is dragged into.
  await plan.drag([1, 1], [5, 17], () => expect(plan.coverage).not.toHaveText(whole));
  expect(await plan.cameras()).toEqual([camera(5, 16, 135, { pinned: true }), CORNERS[1]]);

  const [x, y] = await plan.at(5, 16);
  await page.mouse.move(x + 44, y + 44);
  await page.mouse.down();
  await page.mouse.move(x - 80, y, { steps: 3 });
  await page.mouse.up();
  await plan.type(page.getByRole("textbox", { name: "Name" }), "Till");
  expect((await plan.cameras())[0]).toMatchObject({ heading: 270, name: "Till" });

  await plan.click(20, 33);
  await expect(page.getByRole("textbox", { name: "Name" })).toHaveValue("");
  await plan.button("Delete").click();
  await plan.settled();
  await expect(plan.count).toHaveText("1");
  expect(await plan.solution()).toMatchObject({ added: [], optimal: false });
  await plan.button("Plan again").click();
  await expect(plan.status).toContainText("keeping the 1 pinned");
  const cameras = await plan.cameras();
  expect(cameras[0]).toEqual(camera(5, 16, 270, { name: "Till", pinned: true }));
  expect(cameras.length).toBeGreaterThan(1);

  for (let step = 0; step < 5; step++) await plan.button("Undo").click();
  await plan.settled();
  expect(await plan.cameras()).toEqual(CORNERS);
});

test("nothing is called proved of cameras that the search had no say in", async ({ page }) => {
  const tooMany = [...CORNERS, camera(1, 33, 225)].map((one) => ({ ...one, pinned: true }));
  const plan = await openPlan(page, twoRooms({ cameras: tooMany }));
  await expect(plan.status).toHaveText("Not proved: every camera is pinned");
  await plan.button(/Installer/).click();
  await expect(page.locator("dialog .paper")).toContainText("3 cameras");
  await expect(page.locator("dialog .paper")).not.toContainText("Proved");
  await plan.keys("Escape");

  // These see more than any two with the chosen lens, but are far from the best with their own.
  const poorly = [camera(1, 1, 135), camera(1, 2, 135)];
  const narrow = { lens: { angle: 10, range: 12 }, goal: { count: 2 } };
  await plan.load(twoRooms({ cameras: poorly, ...narrow }));
  await expect(plan.status).toContainText("Not proved: some have another lens");
  expect(await plan.solution()).toMatchObject({ optimal: false, lowerBound: 0 });
  await plan.button("Plan again").click();
  await plan.settled();
  expect((await plan.cameras()).map(({ angle }) => angle)).toEqual([10, 10]);
});

test("a proof for a count says that Must see came first", async ({ page }) => {
  const saved = twoRooms({ goal: { count: 1 } });
  saved.floor.cells[saved.floor.cols + 1] = 3;
  const plan = await openPlan(page, saved);
  await expect(plan.status).toContainText("with Must see first");
});

test("an added camera aims itself, and steps out of a wall that is drawn over it", async ({
  page,
}) => {
  const plan = await openPlan(page, twoRooms({ cameras: [CORNERS[0]] }));
  await plan.radio("Add camera").click();
  await plan.click(1, 33);
  expect((await plan.cameras())[1]).toEqual(camera(1, 33, 225, { pinned: true }));
  await plan.radio("Wall").click();
  await plan.drag([1, 30], [1, 33]);
  await plan.settled();
  expect((await plan.cameras())[1]).toMatchObject({ row: 2, col: 33, pinned: true });
});

test("keys act on the camera that is pointed at, and a field keeps its own undo", async ({
  page,
}) => {
  const plan = await openPlan(page, twoRooms({ cameras: CORNERS }));
  await plan.click(1, 1);
  await page.mouse.move(...(await plan.at(20, 33)));
  await plan.keys("r");
  await plan.field("Heading").press("Control+z");
  expect((await plan.cameras()).map(({ heading }) => heading)).toEqual([135, 330]);

  // What is half typed goes to the camera that it was typed for.
  await plan.field("Heading").fill("10");
  await plan.click(1, 1);
  expect((await plan.cameras()).map(({ heading }) => heading)).toEqual([135, 10]);
  // And that click selects the other, so that what is typed next is for it.
  await expect(plan.field("Heading")).toHaveValue("135");
});

test("the keyboard alone draws, marks and adjusts", async ({ page }) => {
  const plan = await openPlan(page, twoRooms({ cameras: CORNERS }));
  await plan.board.focus();
  await plan.keys("n", "Shift+ArrowDown", "Shift+ArrowLeft", "Shift+R");
  await expect(page.getByRole("gridcell")).toHaveText(
    "Camera 1, 0.1 m across, 0.4 m down, Heading 120°, pinned",
  );
  await plan.keys("p", "n", "Delete");
  expect(await plan.cameras()).toEqual([camera(2, 1, 120)]);

  await plan.radio("Move").press("ArrowDown");
  await plan.keys("ArrowDown");
  await expect(plan.radio("Wall")).toBeChecked();
  await plan.board.focus();
  await plan.keys("ArrowUp", "Enter", "Shift+ArrowLeft", "Enter");
  expect((await plan.floor())[19].slice(22)).toBe(`.${"#".repeat(12)}`);
  await plan.radio("Must see").press("Space");
  await plan.board.focus();
  await plan.keys("ArrowUp", "Shift+Enter", "ArrowUp", "ArrowLeft", "Enter");
  expect(count(await plan.floor(), "!")).toBe(4);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true });

  async function swipe(page, [x, y], [dx, dy]) {
    const session = await page.context().newCDPSession(page);
    const send = (type, share, timestamp) => {
      const touchPoints = type === "touchEnd" ? [] : [{ x: x + share * dx, y: y + share * dy }];
      return session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    };
    // Stamped, so that a busy machine does not turn the swipe into a long press.
    const start = Date.now() / 1000;
    await send("touchStart", 0, start);
    for (const share of [0.25, 0.5, 0.75, 1]) await send("touchMove", share, start + share / 10);
    await send("touchEnd", 1, start + 0.5);
  }

  test("a swipe that starts on a camera moves it only after a tap", async ({ page }) => {
    const plan = await openPlan(page, twoRooms({ cameras: CORNERS }));
    await swipe(page, await plan.at(20, 33), [-80, 0]);
    expect(await plan.cameras()).toEqual(CORNERS);
    await page.touchscreen.tap(...(await plan.at(20, 33)));
    await swipe(page, await plan.at(20, 33), [0, -80]);
    expect((await plan.cameras())[1].row).toBeLessThan(15);
  });

  test("the floor and the count stay in sight while the goal is chosen", async ({ page }) => {
    const plan = await openPlan(page, twoRooms());
    await page.locator(".point rect").first().tap();
    await expect(plan.count).toHaveText("1");
    await expect(plan.count).toBeInViewport();
    await expect(plan.board).toBeInViewport({ ratio: 1 });
  });
});
