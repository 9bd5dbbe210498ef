import assert from "node:assert/strict";
import { chmodSync, readFileSync } from "node:fs";
import { boardShown, choose, edit, fill, press, shows, toGallery, use } from "./actions.js";
import { fileWith, serverTest, visit } from "./studio.js";

async function editFile(t, name, text, card) {
  const path = fileWith(name, text);
  const page = await visit(t, { args: [path] });
  await (card ? choose(page, card) : boardShown(page));
  return { path, page: await edit(page), content: () => readFileSync(path, "utf8") };
}

serverTest("saving keeps comments, titles, unknown keys and the other puzzles", async (t) => {
  const save =
    "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :3:Net\nPARAMS  :3:2x1\nDESC    :2:22\nMOVE    :4:A0,0\n";
  for (const [text, card, tool, before, after] of [
    ['# Mine\nkind = "roll"\nrows = [\n  "S##G", # lane\n]\n', null, "Fragile", "S##G", "S!#G"],
    ["My boards\r\n1,4\r\nx..o\r\n1 4\r\nX..O\r\n0 0\r\nnotes\r\n", "Puzzle 2", "Fragile", "X..O", "XE.O"],
    ['{"id": 7, "width": 2, "height": 2, "tiles": [1,8,1,8]}\n', null, "Turn", "[1,8", "[1,4"],
    [`2x1:14\n${save}`, "Puzzle 1", "Turn", "2x1:14", "2x1:12"],
  ]) {
    const { path, page, content } = await editFile(t, "kept.txt", text, card);
    await use(page, tool, [1, 2]);
    await press(page, "Save", `Save to ${path}`);
    await shows(page, "#toast", "Saved to");
    assert.equal(content(), text.replace(before, after));
  }
});

serverTest("what a save must lose is named, and it waits for a yes", async (t) => {
  const { path, page, content } = await editFile(t, "named.txt", "4 2\n2113\n1111\n");
  await fill(page, "#level-name", "Stroll");
  await use(page, "Erase", [2, 1]);
  await press(page, "Save", `Save to ${path}`);
  await shows(page, "#save-status", 'It would lose the name "Stroll"');
  assert.equal(content(), "4 2\n2113\n1111\n");
  await press(page, "Save anyway");
  await shows(page, "#toast", "Saved to");
  assert.equal(content(), "4 2\n2113\n0111\n");
  await choose(await page.studio.newTab("#"), "Stroll");
});

serverTest("the button says why it cannot save a read-only file, or another level", async (t) => {
  const { path, page } = await editFile(t, "guarded.txt", "4 1\n2113\n");
  const isBarredFor = async (words) => {
    await press(page, "Save");
    await shows(page, "#save-hindrance", words);
    assert(await page.$eval("#save-back", (button) => button.disabled && button.checkVisibility()));
    await press(page, "Close");
  };
  chmodSync(path, 0o444);
  await isBarredFor("It is read-only");
  chmodSync(path, 0o644);
  await toGallery(page);
  await choose(page, "Thin Ice");
  await isBarredFor("did not come from that file");
});
