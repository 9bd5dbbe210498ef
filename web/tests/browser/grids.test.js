// Nets on every grid and under every rule: winning, pinning and editing.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cellToward } from "../../studio/board/geometry.js";
import {
  becomes,
  boardShown,
  clickCell,
  currentLevel,
  drag,
  fill,
  markupOf,
  press,
  shows,
  type,
  use,
} from "./actions.js";
import { qturn, visit } from "./studio.js";

const GRIDS =
  "square hexagonal octagonal etrat cube trihexagonal snubsquare rhombitrihexagonal triangular".split(" ");

function generated(...options) {
  return JSON.parse(qturn(["generate", "net", "--size", "4x4", "--seed", "1", "--to", "json", ...options]));
}

async function engine(page, request) {
  return (await fetch(page.studio.engine, { method: "POST", body: JSON.stringify(request) })).json();
}

for (const options of [
  ...GRIDS.map((grid) => ["--grid", grid]),
  ["--rule", "connected"],
  ["--rule", "closed", "--wrap"],
]) {
  test(`a net made with ${options.join(" ")} is won by clicks, in the fewest turns`, async (t) => {
    const level = generated(...options);
    const { cost } = JSON.parse(qturn(["solve", "--fewest-turns", "--json"], JSON.stringify(level)));
    const page = await visit(t, { level });
    await shows(page, "#best", String(cost));
    await shows(page, "#best-name", "Best possible");
    for (const { at, steps } of (await engine(page, { ask: "solution", level })).flat()) {
      for (let step = 0; step < Math.abs(steps); step++)
        await clickCell(page, at, { button: steps > 0 ? "left" : "right" });
    }
    await shows(page, "#advice", `Solved in ${cost} turns`);
    await shows(page, "#advice", "Nobody can do better");
  });
}

test("the arrow keys reach every cell of every grid", async (t) => {
  const page = await visit(t);
  for (const grid of GRIDS) {
    const { layout } = (await engine(page, { ask: "show", level: generated("--grid", grid) })).board;
    const reached = new Map([["1,1", [1, 1]]]);
    for (const cell of reached.values()) {
      for (const step of [
        [0, 1],
        [1, 0],
        [0, -1],
        [-1, 0],
      ]) {
        const next = cellToward(layout, cell, step);
        reached.set(next.join(), next);
      }
    }
    assert.equal(reached.size, layout.width * layout.height, grid);
  }
});

test("find my mistake marks the wrong pins, and says which came first", async (t) => {
  const page = await visit(t, { level: { kind: "net", rows: [">|-L", "..>J"] } });
  await press(page, "Find my mistake");
  await shows(page, "#advice", "No tile is pinned");
  await use(page, "Pin", [1, 1], [1, 3]);
  await press(page, "Find my mistake");
  await shows(page, "#advice", "No mistake so far");
  for (const cell of [
    [1, 4],
    [1, 2],
  ])
    await clickCell(page, cell);
  await press(page, "Find my mistake");
  await shows(page, "#advice", "2 pinned tiles are wrong");
  await shows(page, "#advice", "The first that you pinned is at [1, 4]");
  assert.notEqual(await markupOf(page, "#marks"), "");

  await use(page, "Pin", [1, 4]);
  await shows(page, "#advice", "That tile is pinned");
  await shows(page, "#count", "0");
  await page.reload();
  await boardShown(page);
  await type(page, "z");
  await press(page, "Find my mistake");
  await shows(page, "#advice", "One pinned tile is wrong");
});

test("a blank net on another grid is drawn, locked, given a rule and resized", async (t) => {
  const page = await visit(t);
  await press(page, "New", "Net");
  await page.select("[name=grid]", "octagonal");
  await press(page, "Start blank");
  await boardShown(page);
  await drag(page, [
    [1, 2],
    [8, 2],
    [2, 3],
  ]);
  await use(page, "Lock", [8, 2]);
  await page.select("#rule", "closed");
  await fill(page, "#width", "3");
  await fill(page, "#height", "2");
  await becomes(
    async () => {
      const { rows, locked, rule } = await currentLevel(page);
      return { rows: rows.map((row) => row.split(/ +/)), locked, rule };
    },
    {
      rows: [
        ["d", "ac", "."],
        [".", ".", "q"],
        [".", "qc", "."],
        [".", ".", "."],
      ],
      locked: [[3, 2]],
      rule: "closed",
    },
  );
});
