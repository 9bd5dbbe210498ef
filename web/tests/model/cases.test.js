// Cases that random work does not reach: twins and levels with no name, a full storage, and a pack's own labels.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { readFile, shownIn, storageWith, World, writeFile } from "./world.js";

const paint = (col) => ({ edit: { tool: "paint", at: [1, col], tile: "!" } });
const rowsIn = (tab) => shownIn(tab).map(({ keys }) => keys.rows[0]);
const lines = (...rows) => rows.map((row) => `{"kind":"roll","rows":["${row}"]}\n`).join("");

test("of two levels that are alike in every way, a save whose reply is lost changes one", async () => {
  writeFile(lines("S####G", "S####G"));
  const world = new World();
  const tab = await world.openTab();
  const id = tab.file.ids[1];
  await tab.edits.submit(id, paint(2));
  world.mishap = "unanswered";
  await assert.rejects(tab.file.save(id, []));
  await tab.edits.submit(id, paint(3));
  await tab.file.save(id, []);
  assert.equal(readFile(), lines("S####G", "S!!##G"));
});

test("a level with no name is known by its neighbours, and never taken for one of them", async () => {
  writeFile(lines("S#G", "S##G", "S###G"));
  const tab = await new World().openTab();
  const id = tab.file.ids[1];
  tab.library.label(id, { note: "Mine" });
  writeFile(lines("G#S", "S#G", "S!#G", "S###G"));
  await tab.file.read();
  assert.deepEqual(tab.library.level(tab.file.ids[2]).keys, {
    version: 1,
    kind: "roll",
    note: "Mine",
    rows: ["S!#G"],
  });
  writeFile(lines("G#S", "S#G", "S###G", "G##S"));
  await assert.rejects(tab.file.save(id, []), /has changed in the file/);
  assert.deepEqual(rowsIn(tab), ["G#S", "S#G", "S###G", "G##S", "S!#G"]);
});

test("a step whose cell the file has changed since is left out, and the one before it is undone", async () => {
  writeFile(lines("S####G"));
  const tab = await new World().openTab();
  const [[id], refusals] = [tab.file.ids, []];
  tab.edits.onRefusal = ({ message }) => refusals.push(message);
  for (const col of [2, 3]) await tab.edits.submit(id, paint(col));
  await tab.file.save(id, []);
  writeFile(lines("S!.##G"));
  await tab.file.read();
  for (const travel of ["past", "past"]) await tab.edits.submit(id, { travel });
  assert.deepEqual([rowsIn(tab), refusals.length], [["S#.##G"], 1]);
});

test("a save asks before it replaces a pack's name that the file has changed too", async () => {
  const pack = (labels) =>
    JSON.stringify({ kind: "pack", ...labels, levels: [{ kind: "roll", rows: ["S##G"] }] });
  writeFile(pack({ name: "Old" }));
  const { library, file } = await new World().openTab();
  library.label(file.packId, { name: "Mine" });
  writeFile(pack({ name: "Theirs", author: "Me" }));
  const { harms } = await file.save(file.packId, []).catch((error) => error);
  assert.deepEqual(harms, ["it would replace the pack’s name, which has changed in the file too"]);
  await file.save(file.packId, harms);
  assert.equal(readFile(), pack({ name: "Mine", author: "Me" }));
  assert.deepEqual(library.packs(), []);
});

test("in a full storage undo steps make way, and what cannot be stored replaces no other tab's edits", async () => {
  writeFile(lines("G#S"));
  let room = Infinity;
  const world = new World(storageWith({}, () => room));
  const [one, two] = [await world.openTab(), await world.openTab()];
  const id = one.library.addLevel({ kind: "roll", rows: ["S######G"] });
  for (const col of [2, 3, 4]) await one.edits.submit(id, paint(col));
  room = Object.values(world.storage).join("").length;
  one.library.label(id, { name: "Fits" });
  assert.deepEqual([one.documents.unkept, two.library.level(id).keys.name], [[], "Fits"]);
  one.library.label(id, { note: "long ".repeat(200) });
  assert.deepEqual(one.documents.unkept, [id]);
  room = Infinity;
  await two.edits.submit(id, paint(5));
  await one.edits.submit(id, paint(6));
  assert.deepEqual(rowsIn(await world.openTab()).sort(), ["G#S", "S!!!!##G", "S!!!#!#G"]);
});

test("with no room to convert them, a release's records are still shown, each once", async () => {
  const { storage: items } = JSON.parse(
    readFileSync(new URL("../released/b962a29.json", import.meta.url), "utf8"),
  );
  const [full, free] = [storageWith(items, () => Object.values(items).join("").length), storageWith(items)];
  const shown = async (storage) => rowsIn(await new World(storage).openTab()).sort();
  const expected = await shown(free);
  assert(expected.length >= 10);
  assert.deepEqual(await shown(full), expected);
  assert.deepEqual(await shown(full), expected);
});

test("the bin is emptied after 30 days, and nothing else", async (t) => {
  writeFile(lines("G#S"));
  const world = new World();
  const { library, edits, file } = await world.openTab();
  const level = (row) => ({ kind: "roll", rows: [row] });
  await edits.submit(file.ids[0], paint(2));
  library.addLevel(level("S#G"));
  library.addPack({ kind: "pack", levels: [level("S##G")] });
  library.discard(library.addLevel(level("S###G")));
  library.discard(library.addPack({ kind: "pack", levels: [level("S####G")] }));
  const later = Date.now() + 31 * 24 * 3600 * 1000;
  t.mock.method(Date, "now", () => later);
  assert.deepEqual(rowsIn(await world.openTab()), ["G!S", "S##G", "S#G"]);
  assert.equal(Object.keys(world.storage).length, 4);
});
