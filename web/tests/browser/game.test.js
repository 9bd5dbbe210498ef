import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { boardShown, placeOfControl, press, shows, textOf, type, until } from "./actions.js";
import { serveFolder } from "./static.js";
import { browser, fileWith, siteTest } from "./studio.js";

const NASTY = "</script><img src=x onerror=alert(1)> <!-- data --> $&";
const LEVELS = [
  { kind: "roll", name: "Straight on", note: NASTY, rows: ["S##G"] },
  { kind: "net", name: NASTY, rows: [">v"] },
];

async function gameWith(levels, options, pack) {
  const { publish } = await import("../../../target/web/package/node.js");
  return fileWith(
    "game.html",
    await publish({ kind: "pack", name: NASTY, author: "Quarterturn", ...pack, levels }, options),
  );
}

/** The test fails if the page throws, or asks for anything but itself. */
async function open(t, address, before = () => {}) {
  const [context, faults] = [await browser.createBrowserContext(), []];
  t.after(() => context.close().then(() => assert.deepEqual(faults, [])));
  const page = await context.newPage();
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on(
    "request",
    (request) => address.startsWith("file") && /^(http|ws)/.test(request.url()) && faults.push(request.url()),
  );
  await page.setViewport({ width: 375, height: 553, hasTouch: true });
  await page.evaluateOnNewDocument(before);
  await page.goto(address);
  return page;
}

async function tap(page, ...names) {
  for (const name of names) {
    await until(() =>
      page.evaluate(() => document.getAnimations().every(({ playState }) => playState !== "running")),
    );
    const [x, y] = await placeOfControl(page, name);
    assert(x < 375 && y < 553, `${name} is off the screen`);
    await page.touchscreen.tap(x, y);
    // The page drops a second tap that comes at once on the spot that changed the screen.
    if (!name.startsWith("Roll")) await new Promise((resolve) => setTimeout(resolve, 650));
  }
}

siteTest("a game is won by touch from a disk, and an updated one keeps the progress", async (t) => {
  const page = await open(t, pathToFileURL(await gameWith(LEVELS)).href);
  assert.deepEqual([await page.title(), await textOf(page, "#title")], [NASTY, NASTY]);
  await tap(page, "Play");
  await shows(page, "#advice", NASTY);
  await tap(page, "Roll up");
  await shows(page, "#advice", "falls off the edge");
  await tap(page, "Roll right", "Roll right");
  await shows(page, "#won", "Perfect!");
  await tap(page, "Next level", "Hint");
  await shows(page, "#advice", "urn");
  const { x, y, width, height } = await (await page.$("#picture")).boundingBox();
  await page.touchscreen.tap(x + 0.7 * width, y + height / 2);
  await shows(page, "#won", "Solved!");
  await tap(page, "Finish");
  await shows(page, "#ending", "2 of 2 levels · 5 of 6 stars");

  await gameWith([
    { kind: "roll", rows: ["G##S"] },
    { ...LEVELS[0], name: "Renamed", note: "New", par: 2 },
  ]);
  await page.reload();
  await shows(page, "#levels li:nth-child(2)", "RenamedPar 2 · your best 2");
  await shows(page, "#tally", "1 of 2 levels");
});

siteTest(
  "it plays by keys and mouse in a sandboxed frame, where storage is blocked, and with no hints",
  async (t) => {
    const folder = await serveFolder(dirname(await gameWith(LEVELS.slice(0, 1), { hints: false })));
    t.after(folder.stop);
    fileWith(
      "frame.html",
      '<body style="margin:0"><iframe sandbox="allow-scripts" src="game.html" style="border:0;width:375px;height:540px"></iframe>',
    );
    const page = await open(t, `${folder.address}frame.html`);
    const frame = await until(() => page.frames().find((frame) => frame.url().endsWith("game.html")));
    Object.assign(frame, { bringToFront() {}, mouse: page.mouse });
    await assert.rejects(frame.evaluate(() => localStorage.length));
    await press(frame, "Play");
    await boardShown(frame);
    assert(await frame.$eval("#hint", (hint) => hint.hidden));
    await type(page, ["h", "R", "z", "R", "R"]);
    await shows(frame, "#won", "Perfect!");
    await type(page, ["Enter"]);
    await shows(frame, "#ending", "1 of 1 level");
  },
);

siteTest("a game that is published anew keeps the progress that b962a29's stored", async (t) => {
  const { game, progress } = JSON.parse(
    readFileSync(new URL("../released/b962a29.json", import.meta.url), "utf8"),
  );
  const page = await open(t, pathToFileURL(await gameWith(game.levels, {}, game)).href);
  await page.evaluate((progress) => Object.assign(localStorage, progress), progress);
  await page.reload();
  await shows(page, "#tally", "1 of 2 levels · 3 of 6 stars");
  await tap(page, "Continue");
  await shows(page, "#score", "3 moves");
});
