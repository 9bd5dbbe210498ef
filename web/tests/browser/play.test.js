import assert from "node:assert/strict";
import { test } from "node:test";
import {
  choose,
  clickCell,
  currentLevel,
  markupOf,
  placeOf,
  press,
  shows,
  toGallery,
  type,
  until,
  watchPaused,
} from "./actions.js";
import { PHONE, qturn, visit } from "./studio.js";

async function solutionOf(page) {
  return JSON.parse(qturn(["solve", "--json"], JSON.stringify(await currentLevel(page))));
}

test("a roll level is won by keys, faster than the box can tip, and the gallery remembers", async (t) => {
  const page = await visit(t, { moves: true });
  await choose(page, "Parting Ways");
  await shows(page, "#best", "20");
  await type(page, (await solutionOf(page)).moves);
  await shows(page, "#advice", "Solved in 20 movesNobody can do better");
  await press(page, "Next level");
  await shows(page, "#name", "The Brick");
  await page.goBack();
  await shows(page, "#shelves", "together.★ Perfect in 20");
});

test("a plumber level is won by clicks", async (t) => {
  const page = await visit(t);
  await choose(page, "Garden Hose");
  const { path, turns } = await solutionOf(page);
  for (const [index, cell] of path.entries()) {
    if (turns[index] === 3) await clickCell(page, cell, { button: "right" });
    else for (let turn = 0; turn < turns[index]; turn++) await clickCell(page, cell);
  }
  await shows(page, "#advice", "Nobody can do better");
});

test("a hexagonal net is won by taps on a phone", async (t) => {
  const page = await visit(t, { viewport: PHONE });
  await choose(page, "Honeycomb");
  for (const [index, turns] of (await solutionOf(page)).turns.entries()) {
    const place = await placeOf(page, [Math.floor(index / 6) + 1, (index % 6) + 1]);
    for (let turn = 0; turn < turns; turn++) await page.touchscreen.tap(...place);
  }
  await shows(page, "#advice", "Solved in");
  await shows(page, "#wet", "30");
  assert.equal(
    await page.evaluate(() => document.documentElement.scrollWidth),
    await page.evaluate(() => document.documentElement.clientWidth),
  );
});

test("a net is won by keys, following hints that give their reason", async (t) => {
  const page = await visit(t, { level: { kind: "net", rows: ["v|<"] } });
  await type(page, "h");
  await shows(page, "#advice", "anticlockwise once.It cannot point up, left or down: the board ends there.");
  await type(page, ["Shift+ "]);
  await shows(page, "#count", "1");
  await type(page, "R");
  await shows(page, "#narration", "[1, 2]: pipe up and down");
  await type(page, ["Enter"]);
  await shows(page, "#advice", "Solved in 2 turns");
});

test("the box follows swipes, clicks and the pad", async (t) => {
  const page = await visit(t, {
    viewport: PHONE,
    level: { kind: "roll", rows: ["S###", "...#", "...#", "...G"] },
  });
  const [x, y] = await placeOf(page, [3, 1]);
  await page.touchscreen.touchStart(x, y);
  await page.touchscreen.touchMove(x + 70, y);
  await page.touchscreen.touchEnd();
  await shows(page, "#count", "1");
  await press(page, "Roll right");
  await shows(page, "#count", "2");
  await clickCell(page, [4, 4]);
  await press(page, "Roll down");
  await shows(page, "#advice", "Solved in 4 moves");
});

test("undo, redo, restart and a reload keep the game straight", async (t) => {
  const page = await visit(t, { level: { kind: "roll", rows: ["S########G"] } });
  const start = await markupOf(page, "#sprites");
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
  assert.equal(await markupOf(page, "#sprites"), start);
  await type(page, "yyy");
  await shows(page, "#count", "3");
  await page.reload();
  await shows(page, "#count", "3");
  await type(page, "RRR");
  await shows(page, "#advice", "Solved in 6 moves");
});

test("a lost game is pointed out, and can be taken back", async (t) => {
  const level = { kind: "roll", rows: ["x##S###=#G"], switches: [{ at: [1, 1], close: [[1, 8]] }] };
  const page = await visit(t, { level });
  await type(page, "LLR");
  await shows(page, "#count", "3");
  await shows(page, "#advice", "can no longer be won");
  await shows(page, "#advice", "Take back 2 moves");
  const offer = await page.$("#advice button");
  await press(page, "Hint");
  await until(() => offer.evaluate((button) => !button.isConnected));
  await press(page, "Take back 2 moves");
  await shows(page, "#count", "1");
  await press(page, "Hint");
  await shows(page, "#advice", "Roll right.5 moves win from here.");
});

test("the solution can be paused, stepped, and left", async (t) => {
  const page = await visit(t, { level: { kind: "roll", rows: ["S########G"] } });
  await type(page, "R");
  await watchPaused(page);
  await press(page, "Step forward");
  await shows(page, "#advice", "Step 2 of 6");
  await press(page, "Step back");
  await shows(page, "#advice", "Step 1 of 6");
  await page.click("#watch-pause");
  await shows(page, "#advice", "Step 6 of 6");
  await press(page, "Back to my game");
  await shows(page, "#count", "1");
});

test("a win with help is judged, but never called perfect", async (t) => {
  const page = await visit(t);
  await choose(page, "First Steps");
  const { moves, length } = await solutionOf(page);
  await type(page, "h");
  await shows(page, "#advice", "win from here");
  await type(page, moves);
  await shows(page, "#advice", "With 1 hint. That is the fewest possible.");
  await toGallery(page);
  await shows(page, "#shelves", `✓ Solved with help in ${length}`);

  await choose(page, "First Steps");
  await watchPaused(page);
  await type(page, [moves[0], "UDLR"["DURL".indexOf(moves[0])], ...moves]);
  await shows(page, "#advice", `With a look at the solution. It can be done in ${length}.`);
  await type(page, "r");
  await shows(page, "#count", "0");
  await type(page, moves);
  await shows(page, "#advice", "Nobody can do better");
  await toGallery(page);
  await shows(page, "#shelves", `★ Perfect in ${length}`);
});

/** The clicks that lay the start of the short way. */
const FALSE_TRAIL = "21 31 41 51 61 61 63 63 53 32 42 42".split(" ").map((cell) => [...cell].map(Number));

test("the gallery's false trail says when it can no longer be won", async (t) => {
  const page = await visit(t);
  await choose(page, "False Trail");
  for (const cell of FALSE_TRAIL) await clickCell(page, cell);
  await shows(page, "#advice", "can no longer be won");
  await press(page, "Show which");
  await shows(page, "#advice", "Turn the tile at");
});
