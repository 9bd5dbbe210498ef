import assert from "node:assert/strict";
import { test } from "node:test";
import {
  becomes,
  boardShown,
  currentLevel,
  drag,
  edit,
  hasRows,
  placeOfControl,
  press,
  shows,
  type,
  use,
} from "./actions.js";
import { visit } from "./studio.js";

test("a right-drag erases, and is undone at once", async (t) => {
  const page = await edit(await visit(t, { level: { kind: "roll", rows: ["S#####G"] } }));
  await press(page, "Fragile");
  await drag(
    page,
    [
      [1, 2],
      [1, 4],
    ],
    { button: "right" },
  );
  await hasRows(page, ["S...##G"]);
  await press(page, "Undo");
  await hasRows(page, ["S#####G"]);
});

test("a double click on a card plays no move", async (t) => {
  const page = await visit(t);
  const place = await placeOfControl(page, "Drawbridges", ".card");
  await page.mouse.click(...place);
  await boardShown(page);
  // The second click is given the first one's time, so that a slow machine does not part them.
  await page.evaluate(() => {
    addEventListener("pointerdown", () => (window.gotThrough = true));
    Object.defineProperty(MouseEvent.prototype, "timeStamp", { get: () => 0 });
  });
  await page.mouse.click(...place);
  assert.equal(await page.evaluate(() => window.gotThrough), undefined);
  await shows(page, "#count", "0");
});

test("Space after a click on Hint turns the hinted tile", async (t) => {
  const page = await visit(t, { level: { kind: "net", rows: ["^<"] } });
  await press(page, "Hint");
  await shows(page, "#advice", "Turn the tile at [1, 1] clockwise once");
  await type(page, "S");
  await shows(page, "#advice", "Solved in 1 turn");
});

test("Undo holds still while the verdict and the tool change", async (t) => {
  const page = await edit(await visit(t, { level: { kind: "roll", rows: ["S#####G", "#######"] } }));
  const place = await placeOfControl(page, "Undo");
  await use(page, "Soft", [2, 2], [2, 4]);
  await press(page, "Wire");
  await shows(page, "#verdict", "Idle, marked !: [2, 2] [2, 4]");
  assert.deepEqual(await placeOfControl(page, "Undo"), place);
});

test("a click that drifts puts its barrier on the edge that was pressed", async (t) => {
  const page = await edit(await visit(t, { level: { kind: "net", rows: ["F7", "^^"] } }));
  await press(page, "Barrier");
  const barriers = async () => (await currentLevel(page)).barriers;
  await drag(page, [
    [1, 1.48],
    [1.01, 1.52],
  ]);
  await becomes(barriers, [{ at: [1, 1], side: "right" }]);
  await drag(page, [
    [1, 1.4],
    [1.05, 1.65],
  ]);
  await becomes(barriers, undefined);
});

for (const [width, height] of [
  [375, 553],
  [667, 320],
  [844, 390],
]) {
  test(`messages are on a screen of ${width}×${height}`, async (t) => {
    const level = { kind: "roll", rows: ["x##S###=#G"], switches: [{ at: [1, 1], close: [[1, 8]] }] };
    const page = await visit(t, { level, viewport: { width, height, hasTouch: true } });
    const isSeen = (element) => {
      const { x, top, bottom } = element.getBoundingClientRect();
      return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(x + 20, y)));
    };
    await type(page, "LL");
    await shows(page, "#advice", "can no longer be won");
    for (const selector of ["#advice strong", "#advice button", "#board"])
      assert(await page.$eval(selector, isSeen), selector);
    assert(await (await edit(page)).$eval("#verdict strong", isSeen));
  });
}
