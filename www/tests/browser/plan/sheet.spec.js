import { expect, test } from "../../harness.js";
import { CORNERS, camera, openPlan, twoRooms } from "./driver.js";
import { svg } from "./pictures.js";

test("printing gives the sheet alone, with names as text", async ({ page }) => {
  const name = "<img src=x onerror=alert(1)>";
  const cameras = [{ ...CORNERS[0], name }, CORNERS[1]];
  await openPlan(page, twoRooms({ name, cameras }));
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(page.locator("main")).toBeHidden();
  await expect(page.getByRole("heading")).toHaveText(name);
  await expect(page.getByRole("img")).toHaveCount(1);
  await expect(page.getByRole("row").nth(1).locator("> *")).toHaveText([
    "1",
    name,
    "0.1",
    "0.1",
    "135° ↘",
    "90°",
    "12.0",
  ]);
  await expect(page.getByRole("row").nth(2)).toContainText("8.14.9315° ↖");
  await expect(page.getByRole("article")).toHaveCSS("background-color", "rgb(255, 255, 255)");
});

test("a sheet says so if its scale is a guess", async ({ page }) => {
  const plan = await openPlan(page);
  await plan.choose(["plan.svg", svg()]);
  await plan.button("Installer’s sheet").click();
  await expect(page.getByRole("article")).toContainText("The scale is only a guess");
});

test("names in the CSV stay text in a spreadsheet", async ({ page }) => {
  const names = ["=1+1", '계산대, "앞"', "@door", "1-2", "a;=B1"];
  const cameras = names.map((name, n) => camera(1, 1 + n, 180, { name, pinned: true }));
  const plan = await openPlan(page, twoRooms({ unit: "ft", cameras }));
  await plan.button("Installer’s sheet").click();
  const { name, bytes } = await plan.download("CSV");
  expect(name).toBe("camera-plan.csv");
  expect(bytes.toString().split("\r\n")).toEqual([
    "\ufeffcamera,name,x_ft,y_ft,heading_deg,angle_deg,range_ft,row,col",
    `1,"'=1+1",0.41,0.41,180,90,39.4,1,1`,
    `2,"계산대, ""앞""",1.23,0.41,180,90,39.4,1,2`,
    `3,"'@door",2.05,0.41,180,90,39.4,1,3`,
    `4,"'1-2",2.87,0.41,180,90,39.4,1,4`,
    `5,"a;'=B1",3.69,0.41,180,90,39.4,1,5`,
    "",
  ]);
});

test("the PNG and the saved file take the title, and the file opens as it was", async ({
  page,
}) => {
  const plan = await openPlan(page);
  await plan.settled();
  await plan.button("Installer’s sheet").click();
  await page.getByRole("textbox", { name: "Title" }).fill("Corner shop");
  const png = await plan.download("PNG");
  expect(png.name).toBe("Corner shop.png");
  expect(png.bytes.readUInt32BE(16)).toBeGreaterThan(2000);
  const file = await plan.download("Save file");
  expect(file.name).toBe("Corner shop.gamsi.json");
  await plan.keys("Escape");
  const before = await plan.saved();
  await plan.load(twoRooms());
  await plan.choose([file.name, file.bytes]);
  expect(await plan.saved()).toEqual(before);
});
