import assert from "node:assert/strict";
import { test } from "node:test";
import {
  choose,
  currentLevel,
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
import { qturn, visit } from "./studio.js";

const ROOM = ["S######", "#######", "#######", "######G"];

test("a new tile joins the palette, has its rule in words, and the verdict follows", async (t) => {
  const page = await edit(await visit(t, { level: { kind: "roll", rows: ["S#####G"] } }));
  await press(page, "New tile");
  await page.waitForSelector("#tile-dialog[open]");
  await page.type("#tile-name", "<b>glass");
  await page.select("#tile-holds", "flat");
  await page.select("#tile-becomes", "%");
  await shows(page, "#tile-rule", "<b>glass breaks under a box that stands");
  await press(page, "Done");
  await use(page, "<b>glass", [1, 2]);
  await hasRows(page, ["SA####G"]);
  await use(page, "<b>glass", [1, 4]);
  await shows(page, "#verdict", "Cannot be won");
  await press(page, "Change tile");
  await page.waitForSelector("#tile-dialog[open]");
  await page.select("#tile-holds", "any");
  await press(page, "Done");
  await shows(page, "#verdict", "Can be won in 4 moves");
  await press(page, "Change tile");
  await press(page, "Remove it from the level");
  await hasRows(page, ["S#####G"]);
  await type(page, ["Control+z"]);
  await hasRows(page, ["SA#A##G"]);
  assert.equal((await currentLevel(page)).tiles.A.becomes, "%");
});

test("gems, a teleporter, a round trip and a die are laid by hand", async (t) => {
  const page = await edit(await visit(t, { level: { kind: "roll", rows: ["S##G###"] } }));
  await use(page, "Gem", [1, 7]);
  await shows(page, "#verdict", "Can be won in 6 moves");
  await use(page, "Teleporter", [1, 7]);
  await shows(page, "#verdict", "needs a target");
  await use(page, "Wire", [1, 7], [1, 4]);
  await shows(page, "#verdict", "Can be won in 4 moves");
  await use(page, "Goal", [1, 1]);
  await shows(page, "#verdict", "Can be won in 6 moves");
  await page.click("#is-die");
  await shows(page, "#verdict", "Can be won in 9 moves");
  await use(page, "Number 1", [1, 2]);
  await shows(page, "#verdict", "Cannot be won");
});

test("what-if follows each click, and a level that is lost shows how to mend it", async (t) => {
  const page = await edit(await visit(t, { level: { kind: "roll", rows: ["S#####G"] } }));
  await shows(page, "#verdict", "Can be won");
  const route = await markupOf(page, "#marks");
  await page.click("#show-what-if");
  await until(
    () => markupOf(page, "#marks"),
    (marks) => ![route, ""].includes(marks),
  );
  await use(page, "Erase", [1, 5]);
  await shows(page, "#verdict", "A tile on the numbered cell mends that");
});

test("a suggestion leaves what is kept, and is one step to undo", async (t) => {
  const page = await edit(await visit(t, { level: { kind: "roll", rows: ROOM } }));
  await use(page, "Keep", [1, 2], [1, 3]);
  await press(page, "Refine…");
  await fill(page, "#refine-changes", "2");
  await press(page, "Suggest");
  await (await page.waitForSelector("#suggestions button")).click();
  await until(() => page.$("#refine-dialog:not([open])"));
  await page.waitForSelector('#edit-undo[aria-disabled="false"]');
  await shows(page, "#verdict", "Can be won");
  const { rows } = await currentLevel(page);
  assert.ok(rows[0].startsWith("S##") && rows.join("").includes("."), rows.join("\n"));
  await press(page, "Undo");
  await hasRows(page, ROOM);
});

test("a campaign is the one that the command line gives in lessons", async (t) => {
  const page = await visit(t);
  await press(page, "New", "Plumber");
  await fill(page, "[name=seed]", "7");
  await fill(page, "[name=count]", "4");
  await press(page, "Generate");
  await shows(page, "#shelves", "Level 4 · a path");
  const line = "generate plumber --size 10x7 --unique --campaign --lessons 2 --count 4 --seed 7 --to json";
  const last = JSON.parse(qturn(line.split(" "))).levels[3];
  await choose(page, last.name);
  assert.deepEqual((await currentLevel(page)).rows, last.rows);
});
