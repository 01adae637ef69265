import { crc32 } from "node:zlib";
import { expect, test } from "../../harness.js";
import { openPlan, twoRooms } from "./driver.js";
import { pdf, pgm, raster, svg, YAML } from "./pictures.js";

/** The drawing has walls around two rooms, with the outside skipped. */
async function expectTraced(plan) {
  const floor = await plan.floor();
  expect(floor[Math.floor(floor.length * 0.3)]).toMatch(/^-+#+\.+#+\.+#+-+$/);
}

test("it starts on an example that is planned", async ({ page }) => {
  const plan = await openPlan(page);
  await plan.settled();
  const { cameras, blind } = await plan.solution();
  const wanted = (await plan.floor()).join("").replace(/[#-]/g, "").length;
  expect(blind).toBeLessThanOrEqual(0.05 * wanted);
  await expect(plan.count).toHaveText(String(cameras.length));
  await expect(plan.button("Undo")).toHaveAttribute("aria-disabled", "true");
});

test("from a picture to a sheet, with one length typed and nothing sent", async ({
  page,
  siteUrl,
}) => {
  const requests = [];
  page.on("request", (request) => requests.push(`${request.method()} ${request.url()}`));
  const plan = await openPlan(page);
  await plan.choose(["My shop.png", await raster(page, "png")]);
  await expect(plan.status).toContainText("only a guess");
  await expect(plan.field("Real length")).toBeFocused();
  await page.keyboard.type("7.6\n");
  await plan.settled();
  await expectTraced(plan);
  expect((await plan.saved()).picture.trace.width).toBeCloseTo(10, -0.3);
  await expect(plan.count).toHaveText("2");

  await plan.button("Installer’s sheet").click();
  await expect(page.getByRole("heading", { name: "My shop" })).toBeVisible();
  await expect(page.getByRole("dialog").getByRole("row")).toHaveCount(3);
  const isOwn = (request) =>
    request.startsWith(`GET ${siteUrl}`) || /^GET (blob|data):/.test(request);
  expect(requests.filter((request) => !isOwn(request) || request.includes("pdfjs"))).toEqual([]);
});

test("a marked length sets the scale, in feet too, and undo takes it back", async ({ page }) => {
  const plan = await openPlan(page);
  await plan.choose(["plan.svg", svg()]);
  const { floor, cell } = await plan.saved();
  await plan.drag([3, 5], [3, 25]);
  await page.getByRole("combobox", { name: "Unit" }).selectOption("ft");
  await plan.type(plan.field("Real length"), "-3");
  await expect(plan.error).toContainText("Real length must be a number from");
  await plan.type(plan.field("Real length"), "3600");
  await expect(plan.error).toContainText("Type the length in ft, not in a smaller unit");
  await plan.type(plan.field("Real length"), "25");
  const { picture } = await plan.saved();
  expect(picture.trace.width).toBeCloseTo((15 * 25 * 0.3048) / (20 * cell), 1);
  await expect(plan.coverage).toContainText("ft²");
  await plan.keys("Control+z");
  expect(await plan.saved()).toMatchObject({ floor, cell, picture: { scaled: false } });
});

test("a JPEG is dropped, a WebP is pasted, and an SVG runs no script", async ({ page }) => {
  const plan = await openPlan(page);
  const hand = (type, name, bytes) =>
    page.evaluate(
      ([type, name, bytes]) => {
        const data = new DataTransfer();
        data.items.add(new File([Uint8Array.from(bytes)], name));
        const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
        document.body.dispatchEvent(new (type === "drop" ? DragEvent : ClipboardEvent)(type, init));
      },
      [type, name, [...Buffer.from(bytes)]],
    );
  for (const [type, name, bytes] of [
    ["drop", "a.JPG", await raster(page, "jpeg")],
    ["paste", "b.webp", await raster(page, "webp")],
    ["drop", "c.svg", svg('<script>top.document.title = "ran"</script>')],
  ]) {
    await hand(type, name, bytes);
    await expect.poll(async () => (await plan.saved()).name).toBe(name[0]);
    await expectTraced(plan);
  }
  await expect(page).not.toHaveTitle("ran");
});

test("a photograph of 50 megapixels opens, and is kept smaller", async ({ page }) => {
  const plan = await openPlan(page);
  await plan.choose(["photo.jpg", await raster(page, "jpeg", 8.5)]);
  await expectTraced(plan);
  expect((await plan.saved()).picture.url.length).toBeLessThan(2e6);
});

test("any page of a PDF opens, with a reader from the site itself", async ({ page }) => {
  const plan = await openPlan(page);
  await plan.choose(["plans.pdf", pdf()]);
  expect((await plan.floor()).join("")).not.toContain("#");
  await plan.type(plan.field("Page"), "2");
  await expect.poll(async () => (await plan.floor()).join("")).toContain("#");
  await expectTraced(plan);
});

test("a ROS map brings its own scale, and a .map asks for one", async ({ page }) => {
  const plan = await openPlan(page);
  await plan.choose(["lab.pgm", pgm()], ["lab.yaml", YAML]);
  await expectTraced(plan);
  expect((await plan.saved()).picture).toMatchObject({ scaled: true, trace: { width: 10 } });
  await expect(plan.radio("Move")).toBeChecked();

  await plan.choose(["hall.map", "type octile\nheight 2\nwidth 4\nmap\n..@.\n....\n"]);
  await plan.type(plan.field("Real length"), "8");
  expect(await plan.saved()).toMatchObject({ floor: ["..#.", "...."], cell: 2 });
});

test("an empty room has the size that was asked for", async ({ page }) => {
  const plan = await openPlan(page);
  await plan.button("New or saved").click();
  await plan.field("Width").fill("6");
  await plan.type(plan.field("Depth"), "10");
  await expect(plan.coverage).toHaveText("100% of 60 m² watched");
  await expect(plan.count).toHaveText("1");
  await expect(plan.status).toContainText("Proved");
});

test("a damaged, locked or huge file is refused with its cause, and loses nothing", async ({
  page,
}) => {
  const plan = await openPlan(page, twoRooms());
  const before = await plan.saved();
  const png = await raster(page, "png");
  const huge = Buffer.from(png);
  for (const at of [16, 20]) huge.writeUInt32BE(15_000, at);
  huge.writeUInt32BE(crc32(huge.subarray(12, 29)), 29);
  for (const [name, content, message] of [
    ["cut.png", png.subarray(0, png.length / 2), "damaged"],
    ["huge.png", huge, "15000 × 15000 pixels"],
    ["locked.pdf", pdf({ locked: true }), "locked with a password"],
    ["empty.jpg", "", "damaged"],
    ["cut.pdf", pdf().slice(0, 60), "PDF is damaged"],
    ["notes.txt", "hello", "not a kind that opens here"],
    ["lab.yaml", YAML, "together with its picture, lab.pgm"],
    ["cut.pgm", pgm().subarray(0, 999), "cut short"],
    ["other.json", "{}", "not a plan"],
  ]) {
    await plan.choose([name, content]);
    await expect(plan.error, name).toContainText(message);
    expect(await plan.saved()).toEqual(before);
  }
});

test("the sliders trace again, and keep what was corrected", async ({ page }) => {
  const plan = await openPlan(page);
  await plan.choose(["plan.svg", svg('<rect x="650" y="120" width="5" height="460"/>')]);
  await plan.type(plan.field("Real length"), "7.6");
  const middle = Math.floor((await plan.floor()).length * 0.3);
  const col = Math.floor((await plan.floor())[0].length * 0.3);
  const walls = async () => (await plan.floor())[middle].match(/#+/g).length;
  await plan.radio("Wall").click();
  await plan.drag([middle - 2, col], [middle + 2, col]);
  await plan.radio("Trace").click();
  const slider = page.getByRole("slider", { name: "Ignore thin lines" });
  await slider.fill("0.12");
  expect(await walls()).toBe(4);
  await slider.fill("0");
  expect(await walls()).toBe(5);
  expect((await plan.floor())[middle][col]).toBe("#");
  await plan.button("Undo").click();
  expect(await walls()).toBe(4);
  await expect(slider).toHaveValue("0.12");
});
