import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  becomes,
  boardShown,
  choose,
  clickCell,
  currentLevel,
  downloaded,
  edit,
  hasRows,
  markupOf,
  openText,
  press,
  shows,
  toGallery,
  type,
  until,
  use,
} from "./actions.js";
import { fileWith, linkEnding, qturn, serverTest, visit } from "./studio.js";

test("a file comes back byte for byte through open and save", async (t) => {
  const page = await visit(t);
  const text = qturn("generate roll --size 11x6 --with switches,fragile --seed 1".split(" "));
  await press(page, "Open");
  await (await page.$("#open-file")).uploadFile(fileWith("level.toml", text));
  await boardShown(page);
  await press(page, "Save");
  await shows(page, "#save-format", "The s33 format cannot hold");
  assert.equal(await downloaded(page), text);
});

serverTest("one puzzle of the studio's file is edited and saved back", async (t) => {
  const path = fileWith("boards.txt", "1 4\nX..O\n1 7\nX.....O\n0 0\n");
  const page = await visit(t, { args: [path] });
  await choose(page, "Puzzle 2");
  await press(page, "Edit");
  await shows(page, "#verdict", "Can be won");
  await press(page, "Fragile");
  for (const [cell, row] of [
    [[1, 2], "XE....O"],
    [[1, 3], "XEE...O"],
  ]) {
    await clickCell(page, cell);
    await press(page, "Save");
    await press(page, `Save to ${path}`);
    await until(() => page.$("#save-dialog:not([open])"));
    assert.equal(readFileSync(path, "utf8"), `1 4\nX..O\n1 7\n${row}\n0 0\n`);
  }
});

serverTest("a file of one level opens at once", async (t) => {
  const page = await visit(t, { args: [fileWith("one.txt", "4 1\n2113\n")] });
  await shows(page, "#best", "2");
  await toGallery(page);
  await page.reload();
  await shows(page, "#shelves", "one.txt");
});

test("pasted text opens, and bad text is explained", async (t) => {
  const page = await visit(t);
  await shows(page, "#shelves", "First Steps");
  const paste = async (text) => {
    const field = await page.evaluateHandle(
      (value) => document.body.appendChild(Object.assign(document.createElement("textarea"), { value })),
      text,
    );
    await field.evaluate((field) => (field.focus(), field.select()));
    await type(page, ["Control+c"]);
    await field.evaluate((field) => field.remove());
    await type(page, ["Control+v"]);
  };
  await paste("3x3:c38a7e821");
  await shows(page, "#wet-name", "of 9");
  await paste("3 2\n211\n1?3\n");
  await shows(page, "#open-status", "This cannot be openedLine 3, column 2: expected a digit");
});

test("a link carries the level, and its name stays text", async (t) => {
  const level = { version: 1, kind: "plumber", name: "<img src=x onerror=alert(1)> ő水", rows: ["│┐", ".┘"] };
  const page = await visit(t, { level });
  await press(page, "Copy link");
  await shows(page, "#toast", "Link copied");
  const other = await page.studio.newTab(new URL(await page.evaluate(() => window.copied)).hash);
  await shows(other, "#name", level.name);
  assert.deepEqual(await currentLevel(other), level);
});

test("the board follows the theme", async (t) => {
  const page = await visit(t, { level: { kind: "roll", rows: ["S##G"] }, dark: true });
  const dark = await markupOf(page, "#sprites");
  await page.click("#theme");
  await until(
    () => markupOf(page, "#sprites"),
    (markup) => markup !== dark,
  );
  await page.reload();
  await becomes(() => page.$eval("html", (root) => root.dataset.theme), "light");
});

test("a mangled link opens if it can, and is explained in plain words if not", async (t) => {
  const page = await visit(t);
  const link = linkEnding({ kind: "roll", name: "Sent", rows: ["S##G"] });
  await openText(page, `<${page.studio.address}${link.slice(0, 30)}\n${link.slice(30)}>.`);
  await press(page, "Open");
  await shows(page, "#name", "Sent");
  for (const [ending, words] of [
    [link.slice(0, -9), "This link is damaged"],
    ["#v1", "This link is damaged"],
    ["#v", "This link is damaged"],
    [link.replace("v1", "v2"), "newer release"],
    [linkEnding({ kimd: "roll", rows: ["S##G"] }), "This link is damaged"],
    [linkEnding({ version: 2, lava: 1, rows: [] }), "newer than this release"],
  ]) {
    await shows(await page.studio.newTab(ending), "#toast", words);
  }
});

test("Open forgets its choices, and they yield to what a file says", async (t) => {
  const page = await visit(t);
  const openNet = async (text, wraps, ...choices) => {
    await openText(page, text);
    await press(page, ...choices, "Open");
    await until(() => page.$("#open-dialog:not([open])"));
    assert.equal((await currentLevel(page)).wrap, wraps, text);
  };
  await openNet("2x1:22", true, "Nets wrap, unless they say");
  await openNet("2x1:22", false);
  await openNet('kind = "net"\nwrap = false\nrows = ["^^"]', false, "Nets wrap, unless they say");
  await openText(page, "4 1\n2113");
  await page.select("#open-format", "s33");
  await press(page, "Open");
  await shows(page, "#subtitle", "roll");
  await openNet("2x1:22", false);
});

serverTest("a reload rereads a file that has changed, unless a draft has edits that it lacks", async (t) => {
  const path = fileWith("changing.txt", "4 1\n2113\n");
  const page = await visit(t, { args: [path] });
  await shows(page, "#best", "2");
  fileWith("changing.txt", "7 1\n2111113\n");
  await page.reload();
  await shows(page, "#best", "4");
  await use(await edit(page), "Erase", [1, 2]);
  await hasRows(page, ["S.####G"]);
  fileWith("changing.txt", "4 1\n3112\n");
  await page.reload();
  await shows(page, "#toast", "Your own version is among your drafts");
  await hasRows(page, ["S.####G"]);
  await press(page, "Save");
  await shows(page, "#save-hindrance", "has changed in the file");
  assert.equal(readFileSync(path, "utf8"), "4 1\n3112\n");
});

test("marks that fit no legend are given their roles by clicking", async (t) => {
  const page = await visit(t);
  await openText(page, "@aa_\n_aa*\n");
  await press(page, "Open");
  await shows(page, "#open-status", "What do these marks stand for?");
  const roles = { "@": 3, a: 2, _: 1, "*": 4 };
  for (const [mark, role] of Object.entries(roles))
    await page.click(`[aria-label="The mark ${mark}"] label:nth-child(${role})`);
  await press(page, "Open");
  await hasRows(page, ["S##.", ".##G"]);
});
