// A level or a pack has one owner, whatever its board, the name of its file or its place in a list.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import {
  becomes,
  boardShown,
  choose,
  clickCell,
  currentLevel,
  edit,
  fill,
  hasRows,
  openText,
  placeOf,
  placeOfControl,
  press,
  saveTo,
  shelf,
  shows,
  textOf,
  toGallery,
  type,
  until,
  use,
} from "./actions.js";
import { fileWith, linkEnding, serverTest, visit } from "./studio.js";

const level = (name, row = "S#####G") => `kind = "roll"\nname = "${name}"\nrows = ["${row}"]\n`;
const pack = (...levels) =>
  `kind = "pack"\nname = "Mine"\n${levels.map((text) => `\n[[levels]]\n${text}`).join("")}`;
const THREE = pack(level("One"), level("Two"), level("Three"));

async function onFile(t, name, text) {
  const path = fileWith(name, text);
  return { path, page: await visit(t, { args: [name] }), content: () => readFileSync(path, "utf8") };
}

async function withPack(t) {
  const page = await visit(t);
  await openText(page, THREE);
  await press(page, "Open");
  return page;
}

async function paint(page, ...cells) {
  await boardShown(page);
  await use(await edit(page), "Fragile", ...cells);
}

serverTest("a pack's level that is edited and saved three times is in its file once", async (t) => {
  const { page, content } = await onFile(t, "thrice.toml", THREE);
  await choose(page, "Two");
  for (const col of [2, 3, 5]) {
    await paint(page, [1, col]);
    await saveTo(page, "thrice.toml");
  }
  assert.equal(content(), pack(level("One"), level("Two", "S!!#!#G"), level("Three")));
});

test("Undo takes back an edit, and not the author and note that were set since", async (t) => {
  const page = await withPack(t);
  await choose(page, "Two");
  await paint(page, [1, 2]);
  await hasRows(page, ["S!####G"]);
  await toGallery(page);
  await press(page, "Rename Two");
  await fill(page, "#details-author", "Me");
  await fill(page, "#details-note", "Careful");
  await press(page, "Done");
  await choose(page, "Two");
  await press(await edit(page), "Undo");
  await hasRows(page, ["S#####G"]);
  const { author, note } = await currentLevel(page);
  assert.deepEqual([author, note], ["Me", "Careful"]);
});

serverTest("what a text editor has added outlasts a reload, Undo and Save", async (t) => {
  const { page, path, content } = await onFile(t, "shared.toml", level("Lane"));
  await paint(page, [1, 2]);
  await saveTo(page, "shared.toml");
  const more = 'author = "Me"\nnote = "Careful"\n\n[meta]\nstars = 3\n';
  writeFileSync(path, level("Lane", "S!##!#G") + more);
  await page.reload();
  await until(() => page.$("#edit-undo[aria-disabled=false]"));
  await press(page, "Undo");
  await saveTo(page, "shared.toml");
  assert.equal(content(), level("Lane", "S###!#G") + more);
});

test("another level with the same board has its own undo, author and note", async (t) => {
  const page = await visit(t, { level: { kind: "roll", author: "Me", note: "Mine", rows: ["S#####G"] } });
  await paint(page, [1, 2]);
  await hasRows(page, ["S!####G"]);
  const twin = { version: 1, kind: "roll", name: "Twin", rows: ["S!####G"] };
  await page.evaluate((link) => (location.hash = link), linkEnding(twin));
  await shows(page, "#name", "Twin");
  await type(await edit(page), ["Control+z"]);
  assert(await page.$("#edit-undo[aria-disabled=true]"));
  await use(page, "Fragile", [1, 3]);
  await becomes(() => currentLevel(page), { ...twin, rows: ["S!!###G"] });
});

serverTest("a draft is saved to its file when that is named in another way", async (t) => {
  const { page, content } = await onFile(t, "lv.toml", level("Lane"));
  await paint(page, [1, 2]);
  await hasRows(page, ["S!####G"]);
  await page.studio.stop();
  await page.studio.restart(["./lv.toml"]);
  await saveTo(await page.studio.newTab(), "./lv.toml");
  assert.equal(content(), level("Lane", "S!####G"));
});

serverTest("a draft that one tab has saved is edited and saved in another", async (t) => {
  const { page, content } = await onFile(t, "tabs.toml", level("Lane"));
  await paint(page, [1, 2]);
  await hasRows(page, ["S!####G"]);
  const other = await page.studio.newTab();
  await boardShown(other);
  await saveTo(page, "tabs.toml");
  await paint(other, [1, 3]);
  await saveTo(other, "tabs.toml");
  assert.equal(content(), level("Lane", "S!!###G"));
});

serverTest("an Undo while the server is stopped holds after its tab is closed", async (t) => {
  const { page } = await onFile(t, "my lane.toml", level("Lane"));
  await paint(page, [1, 2], [1, 3]);
  await hasRows(page, ["S!!###G"]);
  await page.studio.stop();
  await press(page, "Undo");
  await shows(page, "#outage", `qturn studio --port ${new URL(page.url()).port} --no-open 'my lane.toml'`);
  await page.close();
  await page.studio.restart();
  await hasRows(await page.studio.newTab(), ["S!####G"]);
});

serverTest("a server that hangs gets the banner too", { skip: process.platform === "win32" }, async (t) => {
  const page = await edit(await visit(t, { level: { kind: "roll", rows: ["S#####G"] } }));
  const place = await placeOf(page, [1, 2]);
  await press(page, "Fragile");
  page.studio.signal("SIGSTOP");
  await page.mouse.click(...place);
  await shows(page, "#outage", "not answering");
  page.studio.signal("SIGCONT");
  await hasRows(page, ["S!####G"]);
  await becomes(() => textOf(page, "#outage"), "");
});

test("a double click takes one level out of a pack, and that and closing it can be undone", async (t) => {
  const page = await withPack(t);
  const place = await placeOfControl(page, "Take One out of the pack");
  // The second click comes when the next card's button lies there.
  await page.evaluate(([x, y]) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      const again = new MouseEvent("click", { bubbles: true, detail: 2, clientX: x, clientY: y });
      Object.defineProperty(again, "timeStamp", { value: window.firstClick + 200 });
      document.elementFromPoint(x, y).dispatchEvent(again);
    });
    observer.observe(document.querySelector("#shelves"), { childList: true });
    addEventListener("click", ({ timeStamp }) => (window.firstClick = timeStamp), {
      once: true,
      capture: true,
    });
  }, place);
  await page.mouse.click(...place);
  await becomes(() => shelf(page, "Your drafts"), ["One"]);
  await press(page, "Undo");
  await becomes(() => shelf(page, "Mine"), ["One", "Two", "Three"]);
  assert.equal(await shelf(page, "Your drafts"), null);

  await press(page, "Close pack");
  await becomes(() => shelf(page, "Mine"), null);
  await press(page, "Undo");
  await becomes(() => shelf(page, "Mine"), ["One", "Two", "Three"]);
  await press(page, "Close pack");
  await becomes(() => shelf(page, "Discarded"), ["Mine"]);
  await page.reload();
  await press(page, "Mine");
  await becomes(() => shelf(page, "Mine"), ["One", "Two", "Three"]);
});

test("Ctrl-Z after a new size is typed takes back the field and the board", async (t) => {
  const page = await edit(await visit(t, { level: { kind: "roll", rows: ["S##G"] } }));
  const width = () => page.$eval("#width", (field) => field.value);
  for (const key of ["Tab", "Enter"]) {
    await page.$eval("#width", (field) => (field.focus(), field.select()));
    await type(page, ["6", key]);
    await hasRows(page, ["S##G.."]);
    await type(page, ["Control+z"]);
    await hasRows(page, ["S##G"]);
    await becomes(width, "4");
  }
  await type(page, ["Control+y"]);
  await becomes(width, "6");
});

test("a level is offered a par, and a pack's new levels get theirs", async (t) => {
  const page = await edit(await visit(t, { level: { kind: "roll", name: "Lane", rows: ["S##G###"] } }));
  await press(page, "Set par to 2");
  await until(async () => (await currentLevel(page)).par === 2);
  await press(page, "Undo");
  await shows(page, "#verdict", "Set par to 2");
  await press(page, "Save", "Add to pack");
  await until(async () => (await currentLevel(page)).par === 2);
  await press(page, "Goal");
  await clickCell(page, [1, 7]);
  await until(async () => (await currentLevel(page)).par === 4);
  await toGallery(page);
  await press(page, "Add level", "Generate");
  await until(async () => (await currentLevel(page)).name.startsWith("Seed"));
  await toGallery(page);
  await shows(page, "#shelves", "Level 2 · par");
});
