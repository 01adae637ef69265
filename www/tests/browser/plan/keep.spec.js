import { readFileSync } from "node:fs";
import { expect, test } from "../../harness.js";
import { CORNERS, camera, openPlan, twoRooms } from "./driver.js";
import { svg } from "./pictures.js";

/** Written by the release that it is named for, and never changed. */
const VERSION_1 = readFileSync(new URL("../fixtures/plan-1.gamsi.json", import.meta.url), "utf8");

/** The saved files on the shelf, which are written some time after a change. */
const kept = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("gamsi:plan"));
    const all = await done(database.transaction("saved").objectStore("saved").getAll());
    database.close();
    return all.map(({ text }) => JSON.parse(text));
  });

async function reload(plan) {
  await plan.settled();
  const cameras = await plan.cameras();
  await expect
    .poll(async () => (await kept(plan.page)).map((saved) => saved.cameras))
    .toContainEqual(cameras);
  await plan.page.reload();
  await plan.settled();
}

function expectVersion1(saved) {
  expect(saved).toMatchObject({
    name: "모퉁이 가게",
    unit: "ft",
    cell: 0.5,
    lens: { angle: 110, range: 8 },
    goal: { count: 2 },
    mount: "anywhere",
    floor: ["########", "#..!#--#", "#......#", "#...#..#", "########"],
    cameras: [
      camera(1, 1, 135, { range: 16, name: "Till", pinned: true }),
      camera(3, 6, 315, { range: 16 }),
    ],
    picture: { scaled: true, trace: { width: 4 }, url: JSON.parse(VERSION_1).picture.url },
  });
}

test("a reload keeps the picture, the corrections and the cameras", async ({ page }) => {
  const plan = await openPlan(page);
  await plan.choose(["shop.svg", svg()]);
  await plan.type(plan.field("Real length"), "7.6");
  await plan.radio("Wall").click();
  await plan.drag([12, 10], [12, 14]);
  await plan.settled();
  await plan.button(/^Camera 1/).click();
  await plan.type(page.getByRole("textbox", { name: "Name" }), "Door");
  const before = await plan.saved();
  await reload(plan);
  expect(await plan.saved()).toEqual(before);
  await plan.radio("Trace").click();
  await expect(page.getByRole("slider", { name: "Ignore faint marks" })).toBeVisible();
});

test("a deleted camera stays deleted, though the goal is then missed", async ({ page }) => {
  const plan = await openPlan(page, twoRooms({ cameras: CORNERS }));
  await plan.click(1, 1);
  await plan.keys("Delete");
  await reload(plan);
  expect(await plan.cameras()).toEqual([CORNERS[1]]);
  await expect(plan.status).toContainText("Planning again gives 2 cameras");
});

test("opening another floor leaves the first among the saved, and the example is not", async ({
  page,
}) => {
  const plan = await openPlan(page, twoRooms({ name: "First", cameras: CORNERS }));
  await plan.load(twoRooms({ name: "Second", cameras: [CORNERS[0]] }));
  await reload(plan);
  await plan.button("New or saved").click();
  await expect(page.locator(".card b")).toHaveText(["Second, 1 camera", "First, 2 cameras"]);
  await plan.button(/^First/).click();
  expect(await plan.cameras()).toEqual(CORNERS);
});

test("a file and an autosave of version 1 open whole", async ({ page }) => {
  const plan = await openPlan(page);
  await page.evaluate(async (file) => {
    const request = indexedDB.open("gamsi:plan");
    const database = await new Promise(
      (resolve) => (request.onsuccess = () => resolve(request.result)),
    );
    const text = JSON.stringify({ ...JSON.parse(file), picture: undefined });
    const transaction = database.transaction("saved", "readwrite");
    transaction
      .objectStore("saved")
      .put({ slot: "1-2", savedAt: 1, text, picture: new Blob([file]) }, "1-2");
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  }, VERSION_1);
  await page.reload();
  await plan.settled();
  expectVersion1(await plan.saved());
  await plan.load(twoRooms());
  // As PowerShell would have written it.
  await plan.choose(["shop.gamsi.json", Buffer.from(`\ufeff${VERSION_1}`, "utf16le")]);
  await plan.settled();
  expectVersion1(await plan.saved());
});

test("a host that sets the same plan again and again undoes no edit, and hears nothing new", async ({
  page,
}) => {
  const plan = await openPlan(page);
  await plan.element.evaluate((element, file) => {
    element.saved = file;
    element.addEventListener("change", ({ detail }) => {
      element.saved = file;
      window.causes = [...(window.causes ?? []), detail.cause];
    });
  }, VERSION_1);
  await plan.button(/^Camera 2/).click();
  await plan.button("Pin").click();
  await plan.settled();
  expect((await plan.cameras())[1].pinned).toBe(true);
  const isSame = await plan.element.evaluate((element) => {
    const { solution, saved } = element;
    element.saved = saved;
    return element.solution === solution;
  });
  expect(isSame).toBe(true);
  expect(await page.evaluate(() => window.causes)).toEqual(["edit"]);
});

test("a change that a host hands back late does not stop the search", async ({ page }) => {
  const plan = await openPlan(page, twoRooms({ cameras: CORNERS }));
  await plan.element.evaluate((element) =>
    element.addEventListener("change", ({ detail }) => (window.late ??= detail.saved)),
  );
  await plan.radio("Fisheye").click();
  await plan.settled();
  await plan.element.evaluate((element) => (element.saved = window.late));
  expect(await plan.cameras()).toMatchObject([{ angle: 360 }, { angle: 360 }]);
});
