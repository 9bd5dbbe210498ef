import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import {
  boardShown,
  button,
  choose,
  clickCell,
  currentLevel,
  launch,
  qturn,
  shows,
  visit,
} from "./studio.js";

const browser = await launch();
const folder = mkdtempSync(join(tmpdir(), "qturn-studio-"));
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

function fileWith(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

test("a file comes back byte for byte through open and save", async (t) => {
  const page = await visit(t, browser);
  const text = qturn("generate roll --size 11x6 --with switches,fragile --seed 1".split(" "));
  await button(page, "Open").click();
  await page.setInputFiles("#open-file", fileWith("level.toml", text));
  await boardShown(page);
  await button(page, "Save").click();
  await shows(page, "#save-format", "the s33 format cannot hold");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
  assert.equal(readFileSync(await download.path(), "utf8"), text);
});

test("one puzzle of the studio's file is edited and saved back", async (t) => {
  const path = fileWith("boards.txt", "1 4\nX..O\n1 7\nX.....O\n0 0\n");
  const page = await visit(t, browser, { args: [path] });
  await choose(page, "Puzzle 2");
  await button(page, "Edit").click();
  await shows(page, "#verdict", "Can be won");
  await button(page, "Fragile").click();
  for (const [cell, row] of [
    [[1, 2], "XE....O"],
    [[1, 3], "XEE...O"],
  ]) {
    await clickCell(page, cell);
    await button(page, "Save").click();
    await button(page, `Save to ${path}`).click();
    await page.locator("#save-dialog").waitFor({ state: "hidden" });
    assert.equal(readFileSync(path, "utf8"), `1 4\nX..O\n1 7\n${row}\n0 0\n`);
  }
});

test("a file of one level opens at once", async (t) => {
  const page = await visit(t, browser, { args: [fileWith("one.txt", "4 1\n2113\n")] });
  await shows(page, "#best", "2");
  await page.getByRole("link", { name: "All levels", exact: true }).click();
  await page.reload();
  await shows(page, "#shelves", "one.txt");
});

test("pasted text opens, and bad text is explained", async (t) => {
  const page = await visit(t, browser);
  await page.locator(".card").first().waitFor();
  const paste = async (text) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await page.keyboard.press("Control+v");
  };
  await paste("3x3:c38a7e821");
  await shows(page, "#wet-name", "of 9");
  await paste("3 2\n211\n1?3\n");
  await shows(page, "#open-status", "Line 3, column 2: expected a digit");
});

test("a link carries the level, and its name stays text", async (t) => {
  const level = { version: 1, kind: "plumber", name: "<img src=x onerror=alert(1)> ő水", rows: ["│┐", ".┘"] };
  const page = await visit(t, browser, { level });
  await button(page, "Copy link").click();
  await shows(page, "#toast", "Link copied");
  const other = await page.context().newPage();
  await other.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await shows(other, "#name", level.name);
  assert.deepEqual(await currentLevel(other), level);
});

// These two are as the first release wrote them. They must never be changed to suit the code.
const LINK = "#v1=eyJraW5kIjoicm9sbCIsIm5hbWUiOiJPbGQiLCJyb3dzIjpbIlMjI0ciXSwidmVyc2lvbiI6MX0";
const DRAFT =
  '{"version":1,"level":{"kind":"net","name":"Older","rows":["╻┃╸"],"version":1},"mode":"play","history":[[{"at":[1,1],"steps":-1}]],"draft":"a","savedAt":1}';

test("links and drafts of version 1 open, and others are explained", async (t) => {
  const page = await visit(t, browser);
  const follow = (ending) => page.goto(new URL(ending, page.url()).href);
  await page.locator(".card").first().waitFor();
  await page.evaluate((draft) => localStorage.setItem("quarterturn.draft.a", draft), DRAFT);
  await follow(LINK);
  await shows(page, "#name", "Old");
  await follow(LINK.slice(0, -9));
  await shows(page, "#toast", "damaged");
  await follow(LINK.replace("v1", "v2"));
  await shows(page, "#toast", "newer release");
  await choose(page, "Older");
  await shows(page, "#count", "1");
});

test("the board follows the theme", async (t) => {
  const page = await visit(t, browser, { level: { kind: "roll", rows: ["S##G"] }, colorScheme: "dark" });
  const dark = await page.innerHTML("#sprites");
  await page.click("#theme");
  await page.waitForFunction((dark) => document.querySelector("#sprites").innerHTML !== dark, dark);
  await page.reload();
  assert.equal(await page.getAttribute("html", "data-theme"), "light");
});
