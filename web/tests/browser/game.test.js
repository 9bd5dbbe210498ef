import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import {
  becomes,
  boardShown,
  markupOf,
  placeOfControl,
  press,
  shows,
  textOf,
  type,
  until,
} from "./actions.js";
import { clipped, gameWith, lane, NASTY, open, settled, tap, tapCell } from "./published.js";
import { qturn, siteTest } from "./studio.js";

const LEVELS = [
  { ...lane("Straight on"), note: `${NASTY}\nAnd a second line.` },
  { kind: "plumber", name: NASTY, rows: ["-|"] },
  { kind: "net", rows: ["v<"] },
];

for (const size of [
  [360, 640],
  [640, 360],
  [1280, 800],
]) {
  for (const frame of [undefined, 'scrolling="no"']) {
    siteTest(
      `all three kinds are played to the ending at ${size.join("×")} ${frame ?? "from a disk"}`,
      async (t) => {
        const page = await open(t, gameWith(LEVELS), { size, frame });
        await shows(page, "#title", NASTY);
        assert.equal(await page.title(), NASTY);
        await tap(page, "Play");
        await shows(page, "#advice", "And a second line.Tip the box until");
        await tap(page, "Roll up");
        await shows(page, "#advice", "falls off the edge");
        await tap(page, "Roll right", "Roll right");
        await shows(page, "#won", "Perfect!");
        await tap(page, "Next level");
        await shows(page, "#score", "0 turns · par 1 turn");
        await tapCell(page, [1, 2]);
        await tap(page, "Next level", "Hint");
        await shows(page, "#advice", "anticlockwise once.It cannot point up, left or down");
        await shows(page, "#advice", "costs a star");
        assert.deepEqual(await clipped(page, "#stage button, #advice, #picture"), []);
        await tap(page, "Anticlockwise");
        await tapCell(page, [1, 1]);
        await shows(page, "#won", "Solved!");
        await tap(page, "Finish");
        await shows(page, "#ending", "3 of 3 levels · 8 of 9 stars");
      },
    );
  }
}

siteTest("thirty levels with hints and sound take under 500 kB", () => {
  const levels = [
    "roll --size 15x10 --with switches,fragile",
    "plumber --size 12x8",
    "net --size 15x15",
  ].flatMap((options) =>
    qturn(`generate ${options} --seed 1 --count 10 --to json`.split(" ")).trim().split("\n").map(JSON.parse),
  );
  assert.equal(levels.length, 30);
  assert(statSync(gameWith(levels, { language: "zh" })).size < 500_000);
});

siteTest(
  "in a frame that does not scroll, every level is reached, and keys leave the host's page still",
  async (t) => {
    const levels = Array.from({ length: 20 }, (_, index) => ({
      kind: "roll",
      rows: ["S##G" + "#".repeat(index)],
    }));
    const page = await open(t, gameWith(levels), { size: [640, 360], frame: 'scrolling="no"' });
    await tap(page, "Levels");
    await shows(page, "#tally", "0 of 20");
    await type(page, [..."DDDDDDDDRRRR", "PageDown", "End"]);
    assert.deepEqual(await clipped(page, "#levels li:last-child"), []);
    await type(page, ["Enter"]);
    await shows(page, "#name", "Level 20");
    await type(page, [..."?DD", "Escape", ..."RR"]);
    await shows(page, "#won", "Perfect!");
    await type(page, [..."DDD", "PageDown"]);
    await settled(page);
    assert.equal(await page.host.evaluate(() => scrollY), 0);
  },
);

siteTest(
  "it plays by keys and mouse in a sandboxed frame, where storage is blocked, and with no hints",
  async (t) => {
    const page = await open(t, gameWith([lane()], {}, "--no-hints"), { frame: 'sandbox="allow-scripts"' });
    await assert.rejects(page.evaluate(() => localStorage.length));
    await press(page, "Play");
    await boardShown(page);
    assert(await page.$eval("#hint", (hint) => hint.hidden));
    await type(page, "hRzyR");
    await shows(page, "#won", "Perfect!");
    await settled(page);
    await type(page, ["Enter"]);
    await shows(page, "#ending", "1 of 1 level");
  },
);

siteTest(
  "a hint stays on the record through Restart, Redo and a reload, but not in a new game",
  async (t) => {
    const page = await open(t, gameWith([lane()]));
    await tap(page, "Play", "Hint");
    await shows(page, "#advice", "Roll right.");
    await type(page, "Rry");
    await shows(page, "#score", "1 move");
    await page.reload();
    await shows(page, "#score", "1 move");
    await type(page, "R");
    await shows(page, "#won", "A hint cost you a star.");
    await tap(page, "Try again", "Hint");
    await shows(page, "#advice", "Roll right.");
    await type(page, "R");
    await shows(page, "#score", "1 move");
    await type(page, "r");
    await shows(page, "#score", "0 moves");
    await page.reload();
    await boardShown(page);
    await type(page, "RR");
    await shows(page, "#won", "Perfect!");
  },
);

siteTest(
  "a win waits for its answer, levels unlock in turn, Back stays in the game, and Continue resumes",
  async (t) => {
    const levels = ["S##G", "S##G#", "S#####G", "S##G##"].map((row) => ({ kind: "roll", rows: [row] }));
    const page = await open(t, gameWith(levels, { unlock: 2 }));
    const locked = () =>
      page.$$eval("#levels button", (cards) => cards.map((card) => card.ariaDisabled === "true"));
    await tap(page, "Levels");
    await becomes(locked, [false, false, true, true]);
    await page.evaluate(() => {
      const won = document.querySelector("#won");
      new MutationObserver(() => won.open && document.querySelector("#next").click()).observe(won, {
        attributeFilter: ["open"],
      });
    });
    await tap(page, "Level 1", "Roll right", "Roll right", "Levels");
    await becomes(locked, [false, false, false, true]);
    await tap(page, "Level 3", "Roll right");
    await shows(page, "#score", "1 move");
    for (const screen of ["#tally", "#start"]) {
      await page.evaluate(() => history.back());
      await until(() => textOf(page, screen));
    }
    await page.reload();
    await tap(page, "Continue");
    await shows(page, "#name", "Level 3");
    await shows(page, "#score", "1 move");
  },
);

siteTest("a game speaks its language and wears its theme, in the page and on the board", async (t) => {
  const level = {
    kind: "roll",
    rows: ["So#-##G"],
    gems: [[1, 3]],
    switches: [{ at: [1, 2], open: [[1, 4]] }],
  };
  const page = await open(t, gameWith([level], { language: "hu", theme: { base: "neon", box: "#123456" } }));
  await tap(page, "Játék");
  await shows(page, "#gauge", "0 / 1");
  assert.match(await markupOf(page, "#sprites"), /#123456/);
  const looks = () => [
    document.documentElement.lang,
    getComputedStyle(document.documentElement).backgroundColor,
  ];
  assert.deepEqual(await page.evaluate(looks), ["hu", "rgb(11, 6, 32)"]);
  await type(page, "i");
  await shows(page, "#narration", "kinyitja a hidat itt: [1, 4]");
  assert.notEqual(await markupOf(page, "#wires"), "");
  await type(page, "R");
  await shows(
    page,
    "#narration",
    "Híd emelkedik itt: [1, 4]. Megvan 1 drágakő. Megnyílt a cél. A hasáb itt fekszik",
  );
  await shows(page, "#gauge", "1 / 1");
});

siteTest("sound waits for a gesture, and a mute is remembered", async (t) => {
  function before() {
    const { start } = AudioBufferSourceNode.prototype;
    window.heard = 0;
    AudioBufferSourceNode.prototype.start = function (time) {
      if (this.context instanceof AudioContext && this.buffer.getChannelData(0).some(Boolean))
        window.heard += 1;
      start.call(this, time);
    };
  }
  const page = await open(t, gameWith([{ kind: "roll", rows: ["S########G"] }]), { before });
  const heard = () => page.evaluate(() => window.heard);
  await tap(page, "Play");
  await until(heard);
  await page.reload();
  await boardShown(page);
  assert.equal(await heard(), 0);
  await type(page, "R");
  await until(heard);
  await tap(page, "Mute");
  await page.reload();
  await boardShown(page);
  await type(page, "R");
  await shows(page, "#score", "2 moves");
  assert.equal(await heard(), 0);
});

siteTest("a gamepad leads from the title screen to the ending", async (t) => {
  const page = await open(t, gameWith([lane()]));
  await placeOfControl(page, "Play");
  async function push(button, axes = [0, 0]) {
    const buttons = Array.from({ length: 16 }, (_, number) => ({ pressed: number === button }));
    // It is held for one poll.
    const pads = [
      { buttons, axes },
      { buttons: [], axes: [] },
    ];
    navigator.getGamepads = () => [pads.length > 1 ? pads.shift() : pads[0]];
    dispatchEvent(new Event("gamepadconnected"));
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  }
  await page.evaluate(push, 0);
  await boardShown(page);
  for (const input of [[15], [1], [-1, [1, 0.2]], [15]]) await page.evaluate(push, ...input);
  await shows(page, "#won", "Perfect!");
  await settled(page);
  await page.evaluate(push, 0);
  await shows(page, "#ending", "1 of 1 level");
});

siteTest("on a phone the view follows the box over a large level, and swipes still roll it", async (t) => {
  const page = await open(t, gameWith([{ kind: "roll", rows: [`S${"#".repeat(29)}G`] }]));
  await tap(page, "Play");
  await boardShown(page);
  await type(page, "R".repeat(15));
  await shows(page, "#score", "15 moves");
  await settled(page);
  await becomes(() => clipped(page, "#sprites > :last-child, #picture"), ["picture"]);
  await page.touchscreen.touchStart(100, 200);
  await page.touchscreen.touchMove(180, 180);
  await page.touchscreen.touchEnd();
  await shows(page, "#score", "16 moves");
});

siteTest("a game that is published anew keeps the progress that b962a29's stored", async (t) => {
  const { game, progress } = JSON.parse(
    readFileSync(new URL("../released/b962a29.json", import.meta.url), "utf8"),
  );
  const page = await open(t, gameWith(game.levels, game));
  await page.evaluate((progress) => Object.assign(localStorage, progress), progress);
  gameWith([{ kind: "roll", rows: ["G##S"] }, { ...game.levels[0], name: "Renamed" }, game.levels[1]], game);
  await page.reload();
  await tap(page, "Continue");
  await shows(page, "#score", "3 moves");
  await tap(page, "Levels");
  await shows(page, "#tally", "1 of 3 levels · 3 of 9 stars");
  await shows(page, "#levels li:nth-child(2)", "RenamedPar 2 moves · your best 2");
});
