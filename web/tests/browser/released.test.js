import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  becomes,
  choose,
  currentLevel,
  downloaded,
  edit,
  hasRows,
  press,
  saveTo,
  shelf,
  shows,
  toGallery,
} from "./actions.js";
import { fileWith, serverTest, visit } from "./studio.js";

// The samples in released/ were made by the release that they are named after. Never change them to suit the code.
const [first, second] = ["0c547c8", "b962a29"].map((release) =>
  JSON.parse(readFileSync(new URL(`../released/${release}.json`, import.meta.url), "utf8")),
);
const { storage } = first;

/** Without the keys that say nothing. */
const said = (level) =>
  Object.fromEntries(
    Object.entries(level).filter(
      ([key, value]) => value !== null && value.length !== 0 && `${key}${value}` !== "box1,1,2",
    ),
  );

test("the links of each release open whole", async (t) => {
  const page = await visit(t);
  await shows(page, "#shelves", "First Steps");
  for (const link of [...first.links, ...second.links]) {
    await page.evaluate((link) => (location.hash = link), link);
    await becomes(
      () => currentLevel(page),
      said(JSON.parse(Buffer.from(link.slice("#v1=".length), "base64url"))),
    );
  }
});

test("the first release's drafts open whole, with their games, and its scores stand", async (t) => {
  const page = await visit(t);
  await shows(page, "#shelves", "First Steps");
  await page.evaluate((storage) => Object.assign(localStorage, storage), storage);
  await page.reload();
  await shows(page, "#shelves", "★ Perfect");
  const drafts = Object.entries(storage).filter(([key]) => key.includes(".draft."));
  assert(drafts.length >= 3);
  for (const { level, mode, history } of drafts.map(([, text]) => JSON.parse(text))) {
    await choose(page, level.name ?? "Untitled");
    assert.deepEqual(await currentLevel(page), said(level));
    if (mode === "play") await shows(page, "#count", String(history.length));
    await toGallery(page);
  }
});

async function afterSecondRelease(t, args = [], hash = "#") {
  const page = await visit(t, { args, ending: "#" });
  await shows(page, "#shelves", "First Steps");
  await page.evaluate(
    ({ storage, session }, hash) => {
      // The bin is emptied after 30 days.
      for (const [key, text] of Object.entries(storage))
        localStorage[key] = text.replace(/(?<="discardedAt":)\d+/, Date.now());
      Object.assign(sessionStorage, session);
      history.replaceState(null, "", hash);
    },
    second,
    hash,
  );
  await page.reload();
  return page;
}

test("b962a29's drafts, packs, waiting edits, games, scores and theme are all there", async (t) => {
  const page = await afterSecondRelease(t);
  await becomes(
    async () => (await shelf(page, "Your drafts")).sort(),
    ["Lane", "One", "Rózsa 水", "Waiting"],
  );
  assert.deepEqual(await shelf(page, "On disk"), ["Three", "Two", "Seed 4"]);
  assert.deepEqual(await shelf(page, "Discarded"), ["Binned"]);
  assert.equal(await page.$eval("html", (root) => root.dataset.theme), "dark");
  await shows(page, "#shelves", "Solved with help in 7");
  await page.click(".shelf:has([aria-label='Rename Pair']) .shelf-tools [name$=save]");
  const pasted = await downloaded(page);
  for (const part of ['"G#!S"', "big = 9007199254740993", "z = 1.0, day = 2026-02-03", "par = 2", '"Pair"'])
    assert(pasted.includes(part), part);
  await choose(page, "Waiting");
  await hasRows(page, ["S!!#########G"]);
  await toGallery(page);
  await choose(page, "Honeycomb");
  await shows(page, "#count", "2");
});

serverTest("its changes to a file's pack can be saved, however the file is named now", async (t) => {
  const path = fileWith("game.toml", second.files["game.toml"]);
  const page = await afterSecondRelease(t, [path]);
  await choose(page, "Two");
  await saveTo(page, path);
  const saved = readFileSync(path, "utf8");
  assert.deepEqual(saved.match(/(?<=name = ").*(?=")/g), ["On disk", "Three", "Two", "Seed 4"]);
  assert(saved.includes("S!####G"));
  await toGallery(page);
  assert((await shelf(page, "Your drafts")).includes("One"));
});

serverTest("a tab of it that is reloaded keeps its draft, its game and its undo", async (t) => {
  const path = fileWith("lv.toml", second.files["lv.toml"]);
  const page = await afterSecondRelease(t, ["./lv.toml"], "#level");
  await press(page, "Play");
  await shows(page, "#count", "2");
  await press(await edit(page), "Undo");
  await saveTo(page, "./lv.toml");
  assert.equal(readFileSync(path, "utf8"), second.files["lv.toml"].replace("S#", "S!"));
});
