import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  becomes,
  boardShown,
  choose,
  downloaded,
  edit,
  fill,
  hasRows,
  openText,
  press,
  shows,
  toGallery,
  type,
  use,
} from "./actions.js";
import { fileWith, qturn, serverTest, visit } from "./studio.js";

const META = 'meta = { z = 1.0, 10 = 9007199254740993, 2 = "two", day = 2026-02-03 }';
const level = (name, row) =>
  `\n[[levels]]\nkind = "roll"\nname = "${name}"\nnote = "<b>Go</b>"\npar = 2\nrows = [\n  "${row}",\n]\n${META}\n`;
const HEAD = `version = 1\nkind = "pack"\nname = "Mine"\n${META}\n`;
const [ONE, TWO] = [level("One", "S##G"), level("Two", "G##S")];

const namesInPack = (page) =>
  page.$$eval("li:has(.card-tools) strong", (names) => names.map((name) => name.textContent));

test("a pack goes from TOML to JSON, through an edit, and back with its meta whole", async (t) => {
  const page = await visit(t);
  await openText(page, qturn(["convert", "--to", "json"], HEAD + ONE + TWO));
  await press(page, "Open");
  await choose(page, "One");
  await shows(page, "#advice", "<b>Go</b>");
  await type(page, "RR");
  await press(page, "Next level");
  await shows(page, "#subtitle", "level 2 of Mine");
  await use(await edit(page), "Fragile", [1, 2]);
  await shows(page, "#verdict", "Difficulty: easy. Rating: 1.0.");
  await toGallery(page);
  await page.reload();
  await press(page, "Save pack");
  assert.equal(await downloaded(page), HEAD + ONE + level("Two", "G!#S"));
  assert(!(await page.$eval("#shelves", (shelves) => shelves.textContent)).includes("Your drafts"));
});

serverTest("levels are added, moved, renamed and taken out, and the file keeps its comments", async (t) => {
  const path = fileWith("game.toml", `${HEAD}${ONE}\n# The twist${TWO}`);
  const page = await visit(t, { args: [path] });
  await press(page, "Move Two earlier");
  await becomes(() => namesInPack(page), ["Two", "One"]);
  await press(page, "Rename Two");
  await fill(page, "#details-name", "Back");
  await press(page, "Done", "Take One out of the pack");
  await shows(page, "#shelves", "Your drafts");
  await press(page, "Add level", "Net", "Generate");
  await shows(page, "#subtitle", "level 2 of Mine");
  await press(page, "Save", `Save to ${path}`);
  await shows(page, "#toast", "Saved to");
  const saved = readFileSync(path, "utf8");
  assert(saved.startsWith(`${HEAD}\n# The twist${level("Back", "G##S")}\n[[levels]]\nkind = "net"`), saved);
  await toGallery(page);
  await choose(page, "One");
});

serverTest("an edit shows a par that no longer fits, and two tabs edit one level of a pack", async (t) => {
  const page = await visit(t, {
    args: [fileWith("tabs.toml", HEAD + level("One", "S##G###") + TWO), "--level", "1"],
  });
  await boardShown(page);
  const other = await page.studio.newTab();
  await boardShown(other);
  await use(await edit(page), "Goal", [1, 7]);
  await press(page, "Set par to 4");
  await use(await edit(other), "Erase", [1, 7]);
  await hasRows(page, ["S#####."]);
  await toGallery(other);
  await becomes(() => namesInPack(other), ["One", "Two"]);
  await shows(other, "#shelves", "Level 1 · par 4 moves");
});
