import { readFileSync } from "node:fs";
import { expect, test } from "../harness.js";
import { Driver, openHost, openPage } from "./driver.js";

const DRAWN = ["S / /", ". # x"];

async function openShare(page) {
  const editor = await openPage(page, ["100", "060"]);
  await editor.click(0, 0);
  await editor.button("Share").click();
  return editor;
}

async function copied(editor, name) {
  await editor.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await editor.button(name).click();
  await expect(editor.page.getByRole("dialog").getByRole("status")).toHaveText("Copied.");
  return editor.page.evaluate(() => navigator.clipboard.readText());
}

async function saved(editor, name) {
  const [download] = await Promise.all([
    editor.page.waitForEvent("download"),
    editor.button(name).click(),
  ]);
  return readFileSync(await download.path());
}

test("the link opens the same picture for someone else", async ({ page, browser }) => {
  const link = await copied(await openShare(page), "Copy link");
  const stranger = await browser.newPage();
  await stranger.goto(link);
  await new Driver(stranger).expectDrawn(DRAWN);
  await stranger.close();
});

test("a paste under the dialog leaves no link to the older grid on offer", async ({ page }) => {
  const editor = await openShare(page);
  await editor.paste("1 2\n1 0");
  await editor.expectCells(["10"]);
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("copies the problem's text, and saves a file that opens again", async ({ page }) => {
  const editor = await openShare(page);
  expect(await copied(editor, "Copy as problem text")).toBe("2 3\n1 0 0\n0 6 0\n");
  const file = await saved(editor, "Save file");
  await editor.keys("Escape");
  await editor.button("Clear").click();
  await editor.paste(file.toString());
  await editor.expectDrawn(DRAWN);
});

test("both embed snippets work in another page", async ({ page }) => {
  const editor = await openShare(page);
  const snippets =
    (await copied(editor, "Copy embed snippet")) + (await copied(editor, "Copy iframe"));
  await (await openHost(page, snippets)).expectDrawn(DRAWN);
  const framed = new Driver(page, page.frameLocator("iframe").locator("gamsi-grid"));
  await framed.element.scrollIntoViewIfNeeded();
  await framed.expectDrawn(DRAWN);
});

test("the snippet outlives a minifier and Markdown, in a nested post", async ({ page }) => {
  const editor = await openPage(page, ["100", "060"]);
  await editor.click(0, 0);
  await editor.button("Share").click();
  const snippet = await copied(editor, "Copy embed snippet");
  // Those two rewrite only white space, and the text between tags.
  expect(snippet.replace(/<[^>\n]*>/g, "").trim()).toBe("");
  const body = `<!doctype html><p>${snippet.replace(/\s+/g, " ")}`;
  await page.route("**/post.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("/blog/2026/01/post.html");
  await editor.expectDrawn(DRAWN);
});

test("Markdown holds a link, and names the picture that is saved with it", async ({ page }) => {
  const editor = await openShare(page);
  const link = await copied(editor, "Copy link");
  const download = page.waitForEvent("download");
  const markdown = await copied(editor, "Copy Markdown");
  expect(markdown).toContain(
    `[![3 blind cells](${(await download).suggestedFilename()})](${link})`,
  );
});

/** The element that each way of sharing opens for a reader. */
async function* everyWayOut(editor) {
  const link = await copied(editor, "Copy link");
  const snippets = [
    await copied(editor, "Copy embed snippet"),
    await copied(editor, "Copy iframe"),
  ];
  const page = await editor.page.context().newPage();
  await page.goto(link);
  yield page.locator("gamsi-grid");
  await openHost(page, snippets.join(""));
  yield page.locator("gamsi-grid");
  yield page.frameLocator("iframe").locator("gamsi-grid");
}

const viewOf = (element) => element.evaluate(({ panel, method, step }) => [panel, method, step]);

test("“Greedy fails”, and whatever is shared from it, opens the replay at its step", async ({
  page,
}) => {
  const editor = await openPage(page);
  await editor.button("Examples").click();
  await page.getByRole("button", { name: "Greedy fails" }).click();
  await expect.poll(() => viewOf(editor.element)).toEqual(["replay", "greedy", 21]);
  await editor.element.getByRole("slider").first().press("ArrowLeft");
  await editor.button("Share").click();
  for await (const element of everyWayOut(editor)) {
    await expect(element.getByRole("slider").first()).toHaveValue("20");
    expect(await viewOf(element)).toEqual(["replay", "greedy", 20]);
  }
  await editor.keys("Escape");
  await editor.button("Examples").click();
  await page.getByRole("button", { name: "Office" }).click();
  await expect(editor.element).toHaveJSProperty("panel", null);
  await expect(page.locator(".notice a")).toHaveAttribute("href", "plan.html");
});

test("with the answer hidden, links, embeds and pictures do not give it away", async ({ page }) => {
  const editor = await openShare(page);
  await page.getByLabel("Hide the answer").check();
  expect((await saved(editor, "Save SVG")).toString()).not.toMatch(/3 blind|Watched/);
  for await (const element of everyWayOut(editor)) {
    await expect(element).toContainText("The answer is hidden");
  }
});

test("the pictures hold the grid, the count and a legend", async ({ page }) => {
  const editor = await openShare(page);
  const svg = (await saved(editor, "Save SVG")).toString();
  for (const words of [
    "3 blind cells",
    "Watched",
    "given up",
    "out of reach",
    "Right angle",
    "1 lock",
  ]) {
    expect(svg).toContain(words);
  }
  const png = await saved(editor, "Save PNG");
  const wall = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      return [...context.getImageData(2 * (24 + 96), 2 * (92 + 96), 1, 1).data];
    },
    [...png],
  );
  expect(wall).toEqual([0x37, 0x44, 0x4e, 255]);
});

test("a grid too large for a link is offered as a file, and still makes a picture", async ({
  page,
}) => {
  const editor = await openPage(page);
  await editor.button("Examples").click();
  for (const label of ["Rows", "Columns"])
    await page.getByRole("dialog").getByLabel(label).fill("300");
  await editor.button("Generate").click();
  await editor.button("Share").click();
  await expect(page.getByRole("dialog")).toContainText("too many to share");
  await expect(editor.button("Copy link")).toBeHidden();
  expect((await saved(editor, "Save file")).toString()).toContain("300 300\n");
  expect((await saved(editor, "Save PNG")).length).toBeGreaterThan(20_000);
});

test("where copying is refused, the text is shown to copy by hand", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "clipboard", { value: undefined }),
  );
  const editor = await openShare(page);
  await editor.button("Copy as problem text").click();
  await expect(page.getByRole("dialog").locator("textarea")).toHaveValue("2 3\n1 0 0\n0 6 0\n");
});
