import assert from "node:assert/strict";
import { test } from "node:test";
import {
  becomes,
  choose,
  clickCell,
  currentLevel,
  downloaded,
  edit,
  fill,
  hasRows,
  openText,
  placeOf,
  press,
  shows,
  textOf,
  toGallery,
  type,
  until,
  use,
  watchPaused,
} from "./actions.js";
import { serverTest, visit } from "./studio.js";

const LANE = { kind: "roll", name: "Lane", rows: ["S#####G"] };

async function draftOfLane(t) {
  const page = await edit(await visit(t, { level: LANE }));
  await use(page, "Fragile", [1, 2]);
  await hasRows(page, ["S!####G"]);
  return page;
}

function storedRows(page) {
  return page.evaluate(() => {
    const levels = Object.entries(localStorage).filter(([key]) => key.includes(".document.level"));
    const drafts = levels.map(([, text]) => JSON.parse(text)).filter(({ discardedAt }) => !discardedAt);
    return drafts.map(({ keys }) => keys.rows[0]).sort();
  });
}

/** Such a tab stands for one that was asleep while another stored something. */
async function deafTab(page) {
  const tab = await page.studio.newTab();
  // Firefox logs an error if a reload cancels a request that the service worker is answering.
  await shows(tab, "#shelves", "First Steps");
  await tab.evaluateOnNewDocument(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation()),
  );
  await tab.reload();
  return tab;
}

test("a second tab follows a draft, and neither Play nor a reload there writes over newer edits", async (t) => {
  const first = await draftOfLane(t);
  const [awake, asleep] = [await first.studio.newTab(), await deafTab(first)];
  for (const tab of [awake, asleep]) await choose(tab, "Lane");
  await clickCell(first, [1, 3]);
  await hasRows(awake, ["S!!###G"]);
  await press(asleep, "Play");
  await shows(asleep, "#count", "0");
  await type(asleep, "R");
  await shows(asleep, "#count", "1");
  await asleep.reload();
  await hasRows(asleep, ["S!!###G"]);
  assert.deepEqual(await storedRows(asleep), ["S!!###G"]);
});

test("two tabs that edit one draft unawares both have their edits in it", async (t) => {
  const first = await draftOfLane(t);
  const second = await deafTab(first);
  await choose(second, "Lane");
  await clickCell(first, [1, 3]);
  await becomes(() => storedRows(second), ["S!!###G"]);
  await use(second, "Fragile", [1, 5]);
  for (const tab of [first, second]) await hasRows(tab, ["S!!#!#G"]);
  assert.deepEqual(await storedRows(second), ["S!!#!#G"]);
});

serverTest("edits made while the server is stopped are made when it is back", async (t) => {
  const page = await edit(await visit(t, { level: LANE }));
  await placeOf(page, [1, 1]);
  await page.studio.stop();
  await use(page, "Soft", [1, 2]);
  await shows(page, "#outage", "Your edits wait");
  await use(page, "Gap", [1, 4]);
  await use(page, "Wire", [1, 2], [1, 4]);
  await page.studio.restart();
  await shows(page, "#verdict", "Needed: [1, 2]");
  await becomes(() => textOf(page, "#outage"), "");
  await hasRows(page, ["So#-##G"]);
});

serverTest("they are made even if their tab is closed first", async (t) => {
  const page = await edit(await visit(t, { level: LANE }));
  await placeOf(page, [1, 1]);
  await page.studio.stop();
  await use(page, "Fragile", [1, 2], [1, 3]);
  await fill(page, "#level-name", "Ice");
  await shows(page, "#outage", "Your edits wait");
  await page.close();
  await page.studio.restart();
  const next = await page.studio.newTab();
  await choose(next, "Ice");
  await hasRows(next, ["S!!###G"]);
});

test("a reload, Edit or a refused move during the solution leaves the player's own game", async (t) => {
  const page = await visit(t, { level: { kind: "roll", rows: ["S########G"] } });
  await type(page, "RLR");
  const interruptions = [
    () => page.reload(),
    () => edit(page).then(() => press(page, "Play")),
    async () => {
      await type(page, "U");
      await shows(page, "#advice", "falls off");
      await press(page, "Back to my game");
    },
  ];
  for (const interrupt of interruptions) {
    await watchPaused(page);
    await press(page, "Step forward");
    await shows(page, "#count", "4");
    await interrupt();
    await shows(page, "#count", "3");
  }
});

test("taking over from the solution sets aside a game that it does not continue", async (t) => {
  const page = await visit(t, { level: { kind: "roll", rows: ["S########G"] } });
  await type(page, "RLR");
  await watchPaused(page);
  await press(page, "Step back", "Step back", "Step back");
  await shows(page, "#count", "0");
  await type(page, "R");
  await press(page, "My other game");
  await shows(page, "#count", "3");
  await press(page, "My other game");
  await shows(page, "#count", "1");
});

test("a game waits in the gallery, and outlasts a new name or an edit that is undone", async (t) => {
  const page = await visit(t);
  await choose(page, "First Steps");
  await type(page, "RL");
  await shows(page, "#count", "2");
  await toGallery(page);
  await shows(page, "#shelves", "In progress");
  await choose(page, "First Steps");
  await shows(page, "#count", "2");
  await fill(await edit(page), "#level-name", "Mine");
  await use(page, "Floor", [1, 7]);
  await page.reload();
  await until(() => page.$("#edit-undo[aria-disabled=false]"));
  await press(page, "Undo", "Play");
  await shows(page, "#count", "2");
});

test("a larger box covers no switch, and a smaller board says what it cuts", async (t) => {
  const switches = [{ at: [1, 2], open: [[2, 3]] }];
  const page = await edit(await visit(t, { level: { kind: "roll", rows: ["So##", "##-G"], switches } }));
  await fill(page, "#box", "2x2x3");
  await shows(page, "#verdict", "place it again");
  assert.deepEqual((await currentLevel(page)).switches, switches);
  await fill(page, "#height", "1");
  await shows(page, "#toast", "That removed 4 tiles and 1 wire");
});

test("a generated level is a draft", async (t) => {
  const page = await visit(t);
  await press(page, "New");
  await fill(page, "[name=seed]", "3");
  await press(page, "Generate");
  await shows(page, "#subtitle", "draft");
  await choose(await page.studio.newTab(), "Seed 3");
});

test("an unfinished level is downloaded, and opens again", async (t) => {
  const page = await visit(t, { level: { kind: "roll", rows: ["S#@#"] } });
  await press(page, "Save");
  const other = await page.studio.newTab();
  await openText(other, await downloaded(page));
  await press(other, "Open");
  await shows(other, "#verdict", "Not finished");
  await hasRows(other, ["S#@#"]);
});

test("a discarded draft does not return with Back, but does with Undo or from the bin", async (t) => {
  const page = await draftOfLane(t);
  await toGallery(page);
  await press(page, "Discard Lane", "Undo");
  await becomes(() => storedRows(page), ["S!####G"]);
  await shows(page, "#shelves", "Your drafts");
  await page.reload();
  await press(page, "Discard Lane");
  await shows(page, "#shelves", "Discarded");
  await page.evaluate(
    () => new Promise((resolve) => (addEventListener("hashchange", resolve), history.back())),
  );
  await becomes(() => page.evaluate(() => location.hash), "");
  assert.deepEqual(await storedRows(page), []);
  await page.reload();
  await choose(page, "Lane");
  assert.deepEqual(await storedRows(page), ["S!####G"]);
});

test("a level that the browser cannot store lasts as long as its tab, which is not closed without a question", async (t) => {
  const page = await edit(await visit(t, { level: LANE }));
  await page.evaluate(() => {
    const store = Storage.prototype.setItem;
    Storage.prototype.setItem = function (...pair) {
      if (this === localStorage) throw new DOMException("full", "QuotaExceededError");
      store.apply(this, pair);
    };
  });
  await use(page, "Fragile", [1, 2]);
  await shows(page, "#subtitle", "not kept");
  await toGallery(page);
  await shows(page, "#shelves", "not kept");
  await choose(page, "Lane");
  await hasRows(page, ["S!####G"]);
  assert(await page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true }))));
  await page.evaluate(() =>
    addEventListener("beforeunload", (event) => event.stopImmediatePropagation(), true),
  );
});
