// Publishes a game with the real binary, and opens it as a player would.

import assert from "node:assert/strict";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { placeOfControl, until } from "./actions.js";
import { serveFolder } from "./static.js";
import { browser, fileWith, qturn } from "./studio.js";

export const NASTY = "</script><img src=x onerror=alert(1)> <!-- edition --> $& {$count}";
export const lane = (name) => ({ kind: "roll", name, rows: ["S##G"] });

export function gameWith(levels, pack, ...options) {
  const file = fileWith("game.html", "");
  qturn(["publish", "-o", file, ...options], JSON.stringify({ kind: "pack", name: NASTY, ...pack, levels }));
  return file;
}

/**
 * Gives the game's page; or with `frame`, a frame with those attributes at the top of a long page, which is `host`.
 * The test fails if the page throws, or asks for anything but itself.
 */
export async function open(t, file, { size = [375, 553], frame, before = () => {} } = {}) {
  const [context, faults, [width, height]] = [await browser.createBrowserContext(), [], size];
  t.after(() => context.close().then(() => assert.deepEqual(faults, [])));
  const host = await context.newPage();
  host.on("pageerror", (error) => faults.push(error.stack));
  host.on(
    "request",
    (request) =>
      /^(data|blob):|(game|frame)\.html$|favicon/.test(request.url()) || faults.push(request.url()),
  );
  await host.setViewport({ width, height, hasTouch: true });
  await host.evaluateOnNewDocument(before);
  if (!frame) return host.goto(pathToFileURL(file).href).then(() => Object.assign(host, { host }));
  const folder = await serveFolder(dirname(file));
  t.after(folder.stop);
  const style = `display:block;border:0;width:${width}px;height:${height}px`;
  const body = `<body style="margin:0;height:4000px"><iframe ${frame} src="game.html" style="${style}"></iframe>`;
  fileWith("frame.html", `<!doctype html><html style="scrollbar-width:none">${body}`);
  await host.goto(`${folder.address}frame.html`);
  const inner = await until(() => host.frames().find((frame) => frame.url().endsWith("game.html")));
  return Object.assign(inner, { host, bringToFront() {}, mouse: host.mouse, keyboard: host.keyboard });
}

/** Waits for what moves to come to rest, and for the dialog of a win to listen. */
export function settled(page) {
  const moves = ({ playState, effect }) => playState === "running" && effect.getTiming().iterations === 1;
  return until(() =>
    page.evaluate(`!document.querySelector(".deaf") && !document.getAnimations().some(${moves})`),
  );
}

async function tapAt(page, [x, y]) {
  const [{ width, height }, last] = [page.host.viewport(), page.lastTap ?? [0, 0]];
  assert(x > 0 && y > 0 && x < width && y < height, `${[x, y]} is off the screen`);
  // The page drops a second tap that comes at once on the spot that changed the screen.
  if (Math.hypot(x - last[0], y - last[1]) < 15) await sleep(650);
  await page.host.touchscreen.tap(...(page.lastTap = [x, y]));
}

export async function tap(page, ...names) {
  for (const name of names) {
    await placeOfControl(page, name);
    await settled(page);
    await tapAt(page, await placeOfControl(page, name));
  }
}

/** For a square grid. */
export async function tapCell(page, [row, col]) {
  await until(() => page.$("#sprites path"));
  await settled(page);
  const onScreen = (picture, x, y) => new DOMPoint(x, y).matrixTransform(picture.getScreenCTM()).toJSON();
  const { x, y } = await page.$eval("#picture", onScreen, 100 * (col - 1), 100 * (row - 1));
  await tapAt(page, [x, y]);
}

/** What can be seen, and does not lie wholly on the screen or has text that is cut off. */
export function clipped(page, selector) {
  const isClipped = (element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const overflows = element.id === "advice" && element.scrollHeight > element.clientHeight + 1;
    return (
      element.checkVisibility() &&
      (overflows || left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1)
    );
  };
  return page.evaluate(
    `[...document.querySelectorAll("${selector}")].filter(${isClipped}).map(({ id }) => id)`,
  );
}
