import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { becomes, choose, currentLevel, shows, toGallery } from "./actions.js";
import { visit } from "./studio.js";

// The samples in released/ were made by the release that they are named after. Never change them to suit the code.
const { links, storage } = JSON.parse(
  readFileSync(new URL("../released/0c547c8.json", import.meta.url), "utf8"),
);

/** Without the keys that say nothing. */
const said = (level) =>
  Object.fromEntries(
    Object.entries(level).filter(
      ([key, value]) => value !== null && value.length !== 0 && `${key}${value}` !== "box1,1,2",
    ),
  );

test("the links of the first release open whole", async (t) => {
  const page = await visit(t);
  await shows(page, "#shelves", "First Steps");
  for (const link of links) {
    await page.evaluate((link) => (location.hash = link), link);
    await becomes(
      () => currentLevel(page),
      said(JSON.parse(Buffer.from(link.slice("#v1=".length), "base64url"))),
    );
  }
});

test("its drafts open whole, with their games, and its scores stand", async (t) => {
  const page = await visit(t);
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
