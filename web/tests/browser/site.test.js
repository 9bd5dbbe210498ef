import assert from "node:assert/strict";
import {
  boardShown,
  choose,
  currentLevel,
  edit,
  hasRows,
  openText,
  press,
  shows,
  type,
  until,
  use,
} from "./actions.js";
import { serverTest, siteTest, visit } from "./studio.js";

const pack = (row) =>
  `kind = "pack"\nname = "Mine"\n[[levels]]\nkind = "roll"\nname = "One"\nrows = ["${row}"]`;

async function toPublishing(page, row) {
  await openText(page, pack(row));
  await press(page, "Open", "Publish");
}

serverTest("the native studio publishes if it was built with the engine, and else says how to", async (t) => {
  const page = await visit(t);
  await toPublishing(page, "S##G");
  if (!(await fetch(`${page.studio.address}game.html`)).ok)
    return shows(page, "#publish-dialog", "web/build");
  await press(page, "Download the game");
  assert.match(await until(() => page.evaluate(() => window.downloaded.text())), /<title>Mine</);
});

siteTest(
  "after one visit the site plays and publishes offline, and refuses a level that cannot be won",
  async (t) => {
    const page = await visit(t);
    await until(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller)));
    await page.studio.stop();
    const offline = await page.studio.newTab();
    await toPublishing(offline, "S#G");
    await press(offline, "Download the game");
    await shows(offline, "#publish-status", "level 1 “One” cannot be won");
    await press(offline, "Close", "Close pack");
    await toPublishing(offline, "S##G");
    await press(offline, "Download the game");
    assert.match(
      await until(() => offline.evaluate(async () => (await window.downloaded.text()).slice(0, 900))),
      /<title>Mine</,
    );
    await choose(offline, "One");
    await type(offline, "RR");
    await shows(offline, "#advice", "Solved in 2 moves");
  },
);

siteTest(
  "painting and typing go on during a search that has no end, and each edit ends the last",
  async (t) => {
    const switches = Array.from({ length: 40 }, (_, index) => ({
      at: [1, index + 2],
      toggle: [
        [1, index + 42],
        [1, index + 43],
      ],
    }));
    const rows = [`S${"o".repeat(40)}${"-".repeat(41)}G`, ".".repeat(83)];
    const page = await visit(t, { level: { kind: "roll", box: [1, 1, 1], rows, switches } });
    await boardShown(page);
    await press(page, "Edit");
    for (let col = 1; col <= 5; col += 1) {
      await shows(page, "#verdict", "Checking");
      await use(page, "Floor", [2, 2 * col]);
      await hasRows(page, [rows[0], ".#".repeat(col).padEnd(83, ".")]);
    }
    await page.type("#level-name", "Busy");
    await until(async () => (await currentLevel(page)).name === "Busy");
    await openText(page, "4 1\n2113");
    await press(page, "Open");
    await shows(await edit(page), "#verdict", "Can be won in 2 moves");
  },
);

for (const [index, host] of Object.entries({ none: "has no directory index", only: "redirects index.html" }))
  siteTest(`the site works offline from a host that ${host}`, async (t) => {
    const page = await visit(t, { index, ending: "index.html" });
    await shows(page, "#shelves", "First Steps");
    await until(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller)));
    await page.studio.stop();
    for (const ending of ["index.html", ""]) await choose(await page.studio.newTab(ending), "First Steps");
  });
