// What the page says when it opens, saves and shares.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  becomes,
  choose,
  edit,
  fill,
  hasRows,
  openText,
  press,
  shelf,
  shows,
  textOf,
  until,
} from "./actions.js";
import { fileWith, serverTest, visit } from "./studio.js";

test("Open tries a refused file again, and not the text that was pasted before it", async (t) => {
  const page = await visit(t);
  await openText(page, "@aa_\n_aa*\n");
  await press(page, "Open");
  await shows(page, "#open-status", "What do these marks stand for?");
  for (const [mark, role] of Object.entries({ "@": 3, a: 2, _: 1, "*": 4 }))
    await page.click(`[aria-label="The mark ${mark}"] label:nth-child(${role})`);
  await (await page.$("#open-file")).uploadFile(fileWith("ring.txt", "2 2\n6 12\n3 9\n"));
  await shows(page, "#open-status", "choose the format p4003");
  await shows(page, "#open-chosen", "ring.txt");
  await page.select("#open-format", "p4003");
  await press(page, "Open");
  await hasRows(page, ["┏┓", "┗┛"]);
});

test("a message names the dialog's fields, not flags, and they do what it says", async (t) => {
  const page = await visit(t);
  await openText(page, "1d4020");
  await shows(page, "#open-format", "tatham");
  await page.select("#open-format", "tatham");
  await press(page, "Open");
  await shows(page, "#open-status", "give the board's “Size”");
  await fill(page, "#open-size", "3x2");
  await press(page, "Open");
  await shows(page, "#subtitle", "net");
  await openText(page, 'kind = "roll"\nrowz = ["S##G"]');
  await press(page, "Open");
  await shows(page, "#open-status p", "“rowz”");
});

serverTest("a file's name keeps its case", async (t) => {
  fileWith("lower.txt", "4 1\n2113\n");
  const page = await visit(t, { args: ["lower.txt"] });
  await shows(page, "#best", "2");
  fileWith("lower.txt", "4 1\n21?3\n");
  await press(page, "Save");
  await shows(page, "#save-hindrance", "lower.txt");
});

test("Save says what a format drops or needs, and a Tiled map brings its picture", async (t) => {
  const page = await visit(t, { level: { kind: "net", name: "Ring", rule: "closed", rows: ["7F", "JL"] } });
  await press(page, "Save");
  await shows(page, "#save-format", "toml");
  assert.equal(await textOf(page, "#save-notes"), "");
  for (const [format, words] of [
    ["piperotation", "It leaves out how the tiles lie"],
    ["p4003", "choose the format p4003"],
    ["tmx", "Keep it beside the map"],
  ]) {
    await page.select("#save-format", format);
    await shows(page, "#save-notes", words);
  }
  const map = await page.$eval("#save-text", (field) => field.value);
  await press(page, "Download");
  await until(() => page.evaluate(() => window.downloaded.type === "image/png"));
  const width = await page.evaluate(async () => (await createImageBitmap(window.downloaded)).width);
  assert.match(map, new RegExp(`<image [^>]*width="${width}"`));
});

test("with no clipboard, the link is shown", async (t) => {
  const page = await visit(t, { level: { kind: "roll", name: "Sent", rows: ["S##G"] } });
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await press(page, "Copy link");
  const link = await until(() =>
    page.$eval("#share-link", (field) => field.checkVisibility() && field.value),
  );
  await shows(await page.studio.newTab(new URL(link).hash), "#name", "Sent");
});

test("the shelf of an opened text outlasts a reload", async (t) => {
  const page = await visit(t);
  await openText(page, "2x1:14\n3x1:154\n");
  await press(page, "Open");
  await until(() => shelf(page, "Opened"));
  await page.reload();
  await becomes(() => shelf(page, "Opened"), ["Puzzle 1", "Puzzle 2"]);
});

test("a grid with no rulers numbers the cells that a message names, and says why it has no barriers", async (t) => {
  const page = await visit(t);
  await choose(page, "Rose window");
  await press(page, "Hint");
  await shows(page, "#advice", "Turn the tile at");
  await shows(page, "#numbers", /\[(.*?)\]/.exec(await textOf(page, "#advice"))[1]);
  await press(await edit(page), "Barrier");
  await shows(page, "#tool-help", "Only a net on the square grid");
  assert.equal(await textOf(page, "#numbers"), "");
});
