import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  button,
  choose,
  clickCell,
  currentLevel,
  drag,
  launch,
  qturn,
  shows,
  type,
  visit,
} from "./studio.js";

const browser = await launch();
after(() => browser.close());

async function edit(t, level) {
  const page = await visit(t, browser, { level });
  await button(page, "Edit").click();
  await shows(page, "#verdict", "won");
  return page;
}

async function use(page, tool, ...cells) {
  await button(page, tool).click();
  for (const cell of cells) await clickCell(page, cell);
}

test("the verdict follows painting and wiring", async (t) => {
  const page = await edit(t, { kind: "roll", rows: ["S#####G"] });
  await shows(page, "#verdict", "Can be won in 4 moves");
  await use(page, "Gap", [1, 4]);
  await shows(page, "#verdict", "Cannot be won");
  await use(page, "Soft", [1, 2]);
  await use(page, "Wire", [1, 2], [1, 4]);
  await shows(page, "#verdict", "Can be won in 4 moves");
  await use(page, "Heavy", [1, 6]);
  await shows(page, "#verdict", "The switch at [1, 6] is needless");
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+z");
  await shows(page, "#verdict", "Cannot be won");
  await button(page, "Redo").click();
  await button(page, "Play").click();
  await shows(page, "#best", "4");
  await type(page, "RRRR");
  await shows(page, "#advice", "Solved in 4 moves");
});

test("a blank level is finished by keys, and survives a reload while half made", async (t) => {
  const page = await visit(t, browser);
  await button(page, "New").click();
  await button(page, "Start blank").click();
  await shows(page, "#verdict", "needs a goal");
  await page.fill("#height", "1");
  await page.fill("#level-name", "Lane");
  await shows(page, "#name", "Lane");
  await button(page, "Play").click();
  await shows(page, "#toast", "cannot be played yet");
  await page.reload();
  await shows(page, "#verdict", "needs a goal");
  await type(page, "]]]RRRS");
  await shows(page, "#verdict", "Can be won in 2 moves");
  const other = await page.context().newPage();
  await other.goto(new URL("/", page.url()).href);
  await choose(other, "Lane");
  assert.deepEqual((await currentLevel(other)).rows, ["S##G######"]);
});

test("a splitter is aimed by clicks", async (t) => {
  const page = await edit(t, { kind: "roll", rows: ["S###.#####G"] });
  await use(page, "Splitter", [1, 4]);
  await shows(page, "#verdict", "needs two targets");
  await use(page, "Wire", [1, 4], [1, 6], [1, 10]);
  await shows(page, "#verdict", "Can be won in 6 moves");
});

test("a net is drawn by dragging, and its ambiguous tiles are marked", async (t) => {
  const page = await edit(t, { kind: "net", rows: ["><", ".."] });
  await drag(page, [1, 2], [2, 2], [2, 1]);
  await shows(page, "#verdict", "starts solved");
  await page.check("#wrap");
  await shows(page, "#verdict", "Solutions differ at 4 tiles");
  assert.notEqual(await page.innerHTML("#marks"), "");
  assert.deepEqual((await currentLevel(page)).rows, ["╺┓", "╺┛"]);
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await page.locator("#edit-undo[aria-disabled=true]").waitFor();
  assert.deepEqual((await currentLevel(page)).rows, ["╺╸", ".."]);
});

test("a plumber's locks and ports change the verdict", async (t) => {
  const page = await edit(t, { kind: "plumber", rows: ["-|"] });
  await use(page, "Lock", [1, 2]);
  await shows(page, "#verdict", "Cannot be won");
  await use(page, "Elbow", [1, 2]);
  await use(page, "Lock", [1, 2]);
  await use(page, "Outlet", [1, 2]);
  await shows(page, "#verdict", "Can be won with 2 pipes");
});

test("the next edit cancels a slow analysis", async (t) => {
  const page = await edit(t, { kind: "roll", rows: ["S#####G"] });
  const isAnalysis = (request) => request.postDataJSON()?.ask === "analyze";
  let hasHeldOne = false;
  await page.route("**/engine", (route) =>
    isAnalysis(route.request()) && !hasHeldOne ? (hasHeldOne = true) : route.continue(),
  );
  await use(page, "Fragile", [1, 2]);
  await shows(page, "#verdict", "Checking");
  await Promise.all([page.waitForEvent("requestfailed", isAnalysis), clickCell(page, [1, 4])]);
  await shows(page, "#verdict", "Cannot be won");
});

test("a generated level is the one that the command line gives", async (t) => {
  const page = await visit(t, browser);
  await button(page, "New").click();
  await page.getByLabel("Net", { exact: true }).check();
  await page.getByLabel("Grid").selectOption("hexagonal");
  await page.getByLabel("Seed").fill("7");
  await button(page, "Generate").click();
  await shows(page, "#name", "Seed 7");
  const expected = qturn("generate net --size 10x7 --grid hexagonal --unique --seed 7 --to json".split(" "));
  assert.deepEqual((await currentLevel(page)).rows, JSON.parse(expected).rows);
});
