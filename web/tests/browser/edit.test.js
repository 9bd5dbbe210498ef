import assert from "node:assert/strict";
import { test } from "node:test";
import {
  choose,
  clickCell,
  currentLevel,
  drag,
  edit,
  fill,
  hasRows,
  markupOf,
  press,
  shows,
  type,
  until,
  use,
} from "./actions.js";
import { qturn, serverTest, visit } from "./studio.js";

test("the verdict follows painting and wiring", async (t) => {
  const page = await edit(await visit(t, { level: { kind: "roll", rows: ["S#####G"] } }));
  await shows(page, "#verdict", "Can be won in 4 moves");
  await use(page, "Gap", [1, 4]);
  await shows(page, "#verdict", "Cannot be won");
  await use(page, "Soft", [1, 2]);
  await use(page, "Wire", [1, 2], [1, 4]);
  await shows(page, "#verdict", "Can be won in 4 moves");
  await use(page, "Heavy", [1, 6]);
  await shows(page, "#verdict", "Idle, marked !: [1, 6].Needed: [1, 2].");
  await type(page, ["Control+z", "Control+z"]);
  await shows(page, "#verdict", "Cannot be won");
  await press(page, "Redo");
  await press(page, "Play");
  await shows(page, "#best", "4");
  await type(page, "RRRR");
  await shows(page, "#advice", "Solved in 4 moves");
});

test("a blank level is finished by keys, and survives a reload while half made", async (t) => {
  const page = await visit(t);
  await press(page, "New");
  await press(page, "Start blank");
  await shows(page, "#verdict", "needs a goal");
  await fill(page, "#height", "1");
  await fill(page, "#level-name", "Lane");
  await shows(page, "#name", "Lane");
  await press(page, "Play");
  await shows(page, "#toast", "cannot be played yet");
  await page.reload();
  await shows(page, "#verdict", "needs a goal");
  await type(page, "]]]RRRS");
  await shows(page, "#verdict", "Can be won in 2 moves");
  const other = await page.studio.newTab();
  await choose(other, "Lane");
  assert.deepEqual((await currentLevel(other)).rows, ["S##G######"]);
});

test("a splitter is aimed by clicks", async (t) => {
  const page = await edit(await visit(t, { level: { kind: "roll", rows: ["S###.#####G"] } }));
  await use(page, "Splitter", [1, 4]);
  await shows(page, "#verdict", "needs two targets");
  await use(page, "Wire", [1, 4], [1, 6], [1, 10]);
  await shows(page, "#verdict", "Can be won in 6 moves");
});

test("a net is drawn by dragging, and its ambiguous tiles are marked", async (t) => {
  const page = await edit(await visit(t, { level: { kind: "net", rows: ["><", ".."] } }));
  await drag(page, [
    [1, 2],
    [2, 2],
    [2, 1],
  ]);
  await shows(page, "#verdict", "starts solved");
  await press(page, "Edges wrap round");
  await shows(page, "#verdict", "Solutions differ at 4 tiles");
  assert.notEqual(await markupOf(page, "#marks"), "");
  assert.deepEqual((await currentLevel(page)).rows, ["╺┓", "╺┛"]);
  await press(page, "Undo");
  await press(page, "Undo");
  await hasRows(page, ["╺╸", ".."]);
  await until(() => page.$("#edit-undo[aria-disabled=true]"));
});

test("a plumber's locks and ports change the verdict", async (t) => {
  const page = await edit(await visit(t, { level: { kind: "plumber", rows: ["-|"] } }));
  await use(page, "Lock", [1, 2]);
  await shows(page, "#verdict", "Cannot be won");
  await use(page, "Elbow", [1, 2]);
  await use(page, "Lock", [1, 2]);
  await use(page, "Outlet", [1, 2]);
  await shows(page, "#verdict", "Can be won with 2 pipes");
});

serverTest("the next edit cancels a slow analysis", async (t) => {
  const page = await edit(await visit(t, { level: { kind: "roll", rows: ["S#####G"] } }));
  await page.evaluate(() => {
    const send = fetch;
    window.fetch = (path, options) =>
      options.body?.includes('"analyze"') && !window.held
        ? ((window.held = options.signal), new Promise(() => {}))
        : send(path, options);
  });
  await use(page, "Fragile", [1, 2]);
  await shows(page, "#verdict", "Checking");
  await clickCell(page, [1, 4]);
  await shows(page, "#verdict", "Cannot be won");
  assert(await page.evaluate(() => window.held.aborted));
});

test("a generated level is the one that the command line gives", async (t) => {
  const page = await visit(t);
  await press(page, "New");
  await press(page, "Net");
  await page.select("[name=grid]", "hexagonal");
  await fill(page, "[name=seed]", "7");
  await press(page, "Generate");
  await shows(page, "#name", "Seed 7");
  const expected = qturn("generate net --size 10x7 --grid hexagonal --unique --seed 7 --to json".split(" "));
  assert.deepEqual((await currentLevel(page)).rows, JSON.parse(expected).rows);
});

test("a field of another kind cannot block New, and a blank plumber board ends at the bottom right", async (t) => {
  const page = await visit(t);
  await press(page, "New");
  for (const [box, isValid] of [
    ["2, 2, 3", true],
    ["1×2 x 3", true],
    ["1,5x2", false],
    ["1.5x2", false],
  ]) {
    await fill(page, "#new-box", box);
    assert.equal(await page.$eval("#new-box", (field) => field.checkValidity()), isValid, box);
  }
  await press(page, "Plumber", "Start blank");
  await shows(page, "#verdict", "Cannot be won");
  const { kind, outlet } = await currentLevel(page);
  assert.deepEqual([kind, outlet], ["plumber", undefined]);
});

test("a net that cannot be won is explained, and a hole cuts the pipes into it", async (t) => {
  const page = await edit(await visit(t, { level: { kind: "net", rows: ["F7", "LJ"] } }));
  await shows(page, "#verdict", "The tile at [1, 1] lies on a loop");
  assert.notEqual(await markupOf(page, "#rulers"), "");
  await use(page, "Hole", [2, 2]);
  await hasRows(page, ["┏╸", "╹."]);
  await shows(page, "#verdict", "Can be won");
});
