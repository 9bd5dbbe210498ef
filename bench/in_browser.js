// `node in_browser.js QTURN` publishes a game and plays it in Chromium with the processor slowed fourfold. It prints a
// line of JSON for each level: the milliseconds of script in its frames, and those from a key to its result.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { launch } from "../web/tests/browser/launch.js";

const SCRIPT = ["EventDispatch", "FireAnimationFrame", "FunctionCall", "RunMicrotasks", "TimerFire"];
const SAMPLE = 50;

/** Every second move presses the switch, which swings 24 bridges. */
const ROLL = {
  kind: "roll",
  rows: [
    "So##" + "=".repeat(8) + "###",
    ...Array(2).fill("####" + "=".repeat(8) + "###"),
    ...Array(6).fill("#".repeat(15)),
    "#".repeat(14) + "G",
  ],
  switches: [
    {
      at: [1, 2],
      toggle: Array.from({ length: 24 }, (_, index) => [1 + (index % 3), 5 + Math.floor(index / 3)]),
    },
  ],
};
/** A comb that is solved but for one tile. Each turn of the source floods or drains all the rest. */
const NET = {
  kind: "net",
  rows: [...("F" + "E".repeat(23) + "L")].map(
    (spine, row) => spine + "-".repeat(23) + (row === 24 ? "^" : "<"),
  ),
};
/** `keys` make the largest motions, and `plain` the least. `aim` and `aside` first take the cursor to their tiles. */
const CASES = [
  {
    name: "a 15×10 roll level",
    level: ROLL,
    aim: [],
    keys: ["ArrowRight", "ArrowLeft"],
    pause: 700,
    aside: [],
    plain: ["ArrowDown", "ArrowUp"],
  },
  {
    name: "a 25×25 net",
    level: NET,
    aim: Array(12).fill(["ArrowRight", "ArrowDown"]).flat(),
    keys: [" ", " "],
    pause: 1600,
    aside: Array(12).fill("ArrowRight"),
    plain: [" ", " "],
  },
];

/** @type {(values: number[], part: number) => number} */
const quantile = (values, part) =>
  values.toSorted((a, b) => a - b)[Math.floor(part * (values.length - 1))] ?? NaN;

/**
 * All the script that the page's own thread ran from one frame to the next, for each frame that had some.
 * @param {{ name: string, ts: number, dur?: number, tdur?: number, pid: number, tid: number }[]} events
 */
function scriptByFrame(events) {
  const page = events.find(({ name }) => name === "FireAnimationFrame");
  const own = events
    .filter(({ pid, tid }) => pid === page?.pid && tid === page.tid)
    .sort((a, b) => a.ts - b.ts || (b.dur ?? 0) - (a.dur ?? 0));
  let [frames, spent, covered] = [/** @type {number[]} */ ([]), 0, 0];
  for (const { name, ts, dur = 0, tdur = dur } of own) {
    if (name === "PrePaint" && ts >= covered && spent > 0) [frames, spent] = [[...frames, spent / 1000], 0];
    if (!SCRIPT.includes(name) || ts < covered) continue;
    // The thread's own time, which another process does not add to.
    spent += tdur;
    covered = ts + dur;
  }
  return frames;
}

/**
 * Runs in the page. It gives the time that each move took to be counted.
 * @type {(keys: string[], count: number) => Promise<number[]>}
 */
async function timeMoves(keys, count) {
  const [times, score] = [/** @type {number[]} */ ([]), document.getElementById("score") ?? document.body];
  for (let move = 0; move < count; move++) {
    const start = performance.now();
    await new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(observer.disconnect()));
      observer.observe(score, { childList: true });
      document.activeElement?.dispatchEvent(
        new KeyboardEvent("keydown", { key: keys[move % 2], bubbles: true }),
      );
    });
    times.push(performance.now() - start);
  }
  return times;
}

const [folder, browser] = [mkdtempSync(join(tmpdir(), "qturn-bench-")), await launch("chromium")];
try {
  for (const { name, level, aim, keys, pause, aside, plain } of CASES) {
    const [file, page] = [join(folder, "game.html"), await (await browser.createBrowserContext()).newPage()];
    execFileSync(process.argv[2] ?? "qturn", ["publish", "-o", file], { input: JSON.stringify(level) });
    await page.setViewport({ width: 1280, height: 800 });
    await page.goto(pathToFileURL(file).href);
    await page.locator("#start").click();
    await page.waitForSelector("#sprites path");
    for (const key of [...aim, ...keys, ...keys]) await page.keyboard.press(key);
    await sleep(2 * pause);
    await page.emulateCPUThrottling(4);
    await page.tracing.start({ categories: ["devtools.timeline", "v8.execute"] });
    for (const key of Array(6).fill(keys).flat()) await page.keyboard.press(key).then(() => sleep(pause));
    const frames = scriptByFrame(JSON.parse(new TextDecoder().decode(await page.tracing.stop())).traceEvents);

    // Painting would swamp a move's own cost, so the board is hidden. The first moves warm the compilers up.
    await page.addStyleTag({ content: "#picture { display: none }" });
    for (const key of aside) await page.keyboard.press(key);
    await page.evaluate(timeMoves, plain, SAMPLE);
    await page.keyboard.press("r");
    await sleep(pause);
    const mean = async () =>
      (await page.evaluate(timeMoves, plain, SAMPLE)).reduce((sum, time) => sum + time) / SAMPLE;
    const first = await mean();
    await page.emulateCPUThrottling(null);
    for (let moves = SAMPLE; moves < 1000; moves += SAMPLE) await mean();
    await page.emulateCPUThrottling(4);
    const last = await mean();
    const [median, most, worst] = [0.5, 0.95, 1].map((part) => quantile(frames, part));
    console.log(JSON.stringify({ name, frames: frames.length, median, most, worst, first, last }));
    await page.close();
  }
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
