import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  PHONE,
  button,
  choose,
  clickCell,
  currentLevel,
  launch,
  placeOf,
  qturn,
  shows,
  type,
  visit,
} from "./studio.js";

const browser = await launch();
after(() => browser.close());

async function solutionOf(page) {
  return JSON.parse(qturn(["solve", "--json"], JSON.stringify(await currentLevel(page))));
}

test("a roll level is won by keys, faster than the box can tip, and the gallery remembers", async (t) => {
  const page = await visit(t, browser, { reducedMotion: "no-preference" });
  await choose(page, "Parting Ways");
  await shows(page, "#best", "20");
  await type(page, (await solutionOf(page)).moves);
  await shows(page, "#advice", "Solved in 20 movesNobody can do better");
  await button(page, "Next level").click();
  await shows(page, "#name", "The Brick");
  await page.goBack();
  await shows(page, ".card:has-text('Parting Ways')", "Perfect in 20");
});

test("a plumber level is won by clicks", async (t) => {
  const page = await visit(t, browser);
  await choose(page, "Garden Hose");
  const { path, turns } = await solutionOf(page);
  for (const [index, cell] of path.entries()) {
    if (turns[index] === 3) await clickCell(page, cell, { button: "right" });
    else for (let turn = 0; turn < turns[index]; turn++) await clickCell(page, cell);
  }
  await shows(page, "#advice", "Nobody can do better");
});

test("a hexagonal net is won by taps on a phone", async (t) => {
  const page = await visit(t, browser, PHONE);
  await choose(page, "Honeycomb");
  for (const [index, turns] of (await solutionOf(page)).turns.entries()) {
    const place = await placeOf(page, [Math.floor(index / 6) + 1, (index % 6) + 1]);
    for (let turn = 0; turn < turns; turn++) await page.touchscreen.tap(...place);
  }
  await shows(page, "#advice", "Solved in");
  await shows(page, "#wet", "30");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
});

test("a net is won by keys, following hints that give their reason", async (t) => {
  const page = await visit(t, browser, { level: { kind: "net", rows: ["v|<"] } });
  await type(page, "h");
  await shows(page, "#advice", "anticlockwise once.It cannot point up, left or down: the board ends there.");
  await type(page, ["Shift+Space"]);
  await shows(page, "#count", "1");
  await type(page, "R");
  await shows(page, "#narration", "[1, 2]: pipe up and down");
  await type(page, ["Enter"]);
  await shows(page, "#advice", "Solved in 2 turns");
});

test("the box follows swipes, clicks and the pad", async (t) => {
  const page = await visit(t, browser, {
    ...PHONE,
    level: { kind: "roll", rows: ["S###", "...#", "...#", "...G"] },
  });
  const [[x, y], touch] = [await placeOf(page, [3, 1]), await page.context().newCDPSession(page)];
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: x + 70, y }] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await shows(page, "#count", "1");
  await button(page, "Roll right").click();
  await shows(page, "#count", "2");
  await clickCell(page, [4, 4]);
  await button(page, "Roll down").click();
  await shows(page, "#advice", "Solved in 4 moves");
});

test("undo, redo, restart and a reload keep the game straight", async (t) => {
  const page = await visit(t, browser, { level: { kind: "roll", rows: ["S########G"] } });
  const start = await page.innerHTML("#sprites");
  await type(page, "U");
  await shows(page, "#advice", "falls off the edge");
  for (const [keys, count] of [
    ["RRR", "3"],
    ["zz", "1"],
    ["y", "2"],
    ["r", "0"],
  ]) {
    await type(page, keys);
    await shows(page, "#count", count);
  }
  assert.equal(await page.innerHTML("#sprites"), start);
  await type(page, "yyy");
  await shows(page, "#count", "3");
  await page.reload();
  await shows(page, "#count", "3");
  await type(page, "RRR");
  await shows(page, "#advice", "Solved in 6 moves");
});

test("a lost game is pointed out, and can be taken back", async (t) => {
  const level = { kind: "roll", rows: ["x##S###=#G"], switches: [{ at: [1, 1], close: [[1, 8]] }] };
  const page = await visit(t, browser, { level });
  await type(page, "LLR");
  await shows(page, "#advice", "can no longer be won");
  await button(page, "Take back 2 moves").click();
  await shows(page, "#count", "1");
  await button(page, "Hint").click();
  await shows(page, "#advice", "Roll right.5 moves win from here.");
});

test("the solution can be paused, stepped, and left", async (t) => {
  const page = await visit(t, browser, { level: { kind: "roll", rows: ["S########G"] } });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await type(page, "R");
  await button(page, "Watch solution").click();
  await button(page, "Pause").click();
  await page.clock.resume();
  await button(page, "Step forward").click();
  await shows(page, "#advice", "Step 2 of 6");
  await button(page, "Step back").click();
  await shows(page, "#advice", "Step 1 of 6");
  await page.click("#watch-pause");
  await shows(page, "#advice", "Step 6 of 6");
  await button(page, "Back to my game").click();
  await shows(page, "#count", "1");
});
