// What the studio's player shares with a game, and the choice of a game's look.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  boardShown,
  clickCell,
  fill,
  markupOf,
  placeOf,
  press,
  shows,
  type,
  until,
  use,
  watchPaused,
} from "./actions.js";
import { clipped } from "./published.js";
import { fileWith, serverTest, visit } from "./studio.js";
import { readFileSync } from "node:fs";

test("after Restart and a reload a clean win has had no help, and after Redo it has", async (t) => {
  const page = await visit(t, { level: { kind: "roll", rows: ["S##G"] } });
  await type(page, "h");
  await shows(page, "#advice", "costs a star");
  await type(page, "RryR");
  await shows(page, "#advice", "With 1 hint");
  await type(page, "r");
  await shows(page, "#count", "0");
  await page.reload();
  await boardShown(page);
  await type(page, "RR");
  await shows(page, "#advice", "Nobody can do better");
  await until(() => page.$("#advice [aria-label='3 stars']"));
});

test("a move sends its position and not its history, and waits for no motion", async (t) => {
  const page = await visit(t, { level: { kind: "roll", rows: ["S########G"] }, moves: true });
  await page.evaluate(() => {
    const { stringify } = JSON;
    window.replayed = [];
    JSON.stringify = (value, ...rest) => {
      if (value?.ask === "step") window.replayed.push(value.history.length);
      return stringify(value, ...rest);
    };
    // No motion ever ends.
    window.requestAnimationFrame = () => 1;
  });
  await type(page, "RRURLz");
  await until(() => page.evaluate(() => window.replayed.length === 6));
  await shows(page, "#count", "3");
  assert.deepEqual(await page.evaluate(() => window.replayed), Array(6).fill(0));
});

test("pointing at a bridge traces its wire, and a tap on it does not roll", async (t) => {
  const level = { kind: "roll", rows: ["So####-##G"], switches: [{ at: [1, 2], open: [[1, 7]] }] };
  const page = await visit(t, { level, viewport: { width: 1280, height: 800, hasTouch: true } });
  await page.touchscreen.tap(...(await placeOf(page, [1, 7])));
  await until(() => markupOf(page, "#wires"));
  await clickCell(page, [1, 2]);
  await shows(page, "#narration", "Switch pressed at [1, 2]. A bridge swings up at [1, 7]. The box lies on");
  await shows(page, "#count", "1");
});

test("a hint asks for a wrong pin to be freed, and Watch ends pinning", async (t) => {
  const page = await visit(t, { level: { kind: "net", rows: ["v|<"] } });
  await use(page, "Pin", [1, 2]);
  await watchPaused(page);
  await press(page, "Back to my game");
  await until(() => page.$("#pin[aria-pressed=false]"));
  await press(page, "Hint");
  await shows(page, "#advice", "Free the pinned tile at [1, 2].");
  await type(page, "pS");
  await shows(page, "#count", "1");
});

for (const [width, height, fontSize] of [
  [360, 640],
  [640, 360],
  [800, 600],
  [360, 640, "24px"],
]) {
  test(`at ${width}×${height} ${fontSize ?? ""} a hint leaves the header and the buttons that it asks for`, async (t) => {
    const page = await visit(t, { level: { kind: "net", rows: ["v|<"] }, viewport: { width, height } });
    await page.evaluate((fontSize) => Object.assign(document.documentElement.style, { fontSize }), fontSize);
    await press(page, "Hint");
    await shows(page, "#advice", "anticlockwise");
    assert.deepEqual(await clipped(page, ".masthead button, .titlebar button, #spin button"), []);
    const isUncovered = (button) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      return button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    assert(await page.$eval("#spin-anticlockwise", isUncovered));
  });
}

serverTest("a pack's look is chosen with a preview, and saved to its file", async (t) => {
  const text = '# Mine\nkind = "pack"\n\n[[levels]]\nkind = "plumber"\npar = 2\nrows = ["-|"]\n';
  const file = fileWith("look.toml", text);
  const page = await visit(t, { args: ["look.toml"] });
  await shows(page, "#shelves", "a path of 2 pipes");
  await press(page, "Look", "neon");
  await until(() =>
    page.$eval("#look-preview", (preview) => preview.style.getPropertyValue("--paper") === "#0b0620"),
  );
  await page.select("#look-language", "hu");
  await shows(page, "#look-play", "Játék");
  await page.$eval("[name=pipe]", (field) =>
    Object.assign(field, { value: "#123456" }).dispatchEvent(new Event("input", { bubbles: true })),
  );
  await until(() => page.$eval("#look-pictures img", ({ src }) => src.includes("123456")));
  await fill(page, "#look-unlock", "2");
  await press(page, "Done", "Save pack", "Save to look.toml");
  const added = 'language = "hu"\nunlock = 2\ntheme = { base = "neon", pipe = "#123456" }\n';
  await until(
    () => readFileSync(file, "utf8"),
    (saved) => saved === text.replace("\n\n", `\n${added}\n`),
  );
});
