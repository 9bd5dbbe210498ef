// What a user does to a page, and what they then see. Every step waits for what it needs.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";

/** Only so that a broken page fails its test rather than hanging it. */
const PATIENCE_MILLISECONDS = Number(process.env.PATIENCE ?? 60_000);

/** Looks until what it sees fits, and says what it saw if that never happens. */
export async function until(look, fits = Boolean, wanted = look.toString()) {
  for (const start = Date.now(); ; await sleep(15)) {
    const seen = await Promise.resolve()
      .then(look)
      .catch((error) => error);
    if (!(seen instanceof Error) && fits(seen)) return seen;
    assert(
      Date.now() - start < PATIENCE_MILLISECONDS,
      `wanted ${wanted}, but saw: ${seen?.message ?? JSON.stringify(seen)}`,
    );
  }
}

export function becomes(look, expected) {
  return until(look, (seen) => isDeepStrictEqual(seen, expected), JSON.stringify(expected));
}

export function textOf(page, selector) {
  return page.$eval(selector, (element) =>
    element.checkVisibility() ? element.textContent.replace(/\n +/g, " ") : "",
  );
}

export function shows(page, selector, text) {
  const fits = (seen) => (/^\d+$/.test(text) ? seen === text : seen.includes(text));
  return until(() => textOf(page, selector), fits, `${text} in ${selector}`);
}

export function boardShown(page) {
  return until(() => page.$eval("#sprites path", (path) => path.checkVisibility()));
}

/** The middle of the visible control that has this text or label. */
export async function placeOfControl(page, name, selector = "button, a, label") {
  await page.bringToFront();
  const find = (name, selector) => {
    const named = (control) =>
      [control.ariaLabel, (control.querySelector("strong") ?? control).textContent.trim()].includes(name);
    const scope = document.querySelector("dialog[open]") ?? document;
    const control = [...scope.querySelectorAll(selector)].find(
      (control) => control.checkVisibility() && named(control),
    );
    control?.scrollIntoView({ block: "nearest" });
    const box = control?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];
  };
  return until(() => page.evaluate(find, name, selector), Boolean, `a control “${name}”`);
}

/** A person's clicks on one spot of two screens, or of the gallery, come further apart than a double click. */
async function clickAt(page, place, options) {
  const last = page.lastClick;
  if (
    last &&
    (last.screen !== page.url() || !last.screen.endsWith("#level")) &&
    Math.hypot(place[0] - last.place[0], place[1] - last.place[1]) < 15
  )
    await sleep(650);
  page.lastClick = { place, screen: page.url() };
  await page.mouse.click(...place, options);
}

export async function press(page, ...names) {
  for (const name of names) {
    await clickAt(page, await placeOfControl(page, name));
    // That dialog grows when the engine has said what its fields are.
    if (["New", "Add level"].includes(name)) await until(() => page.$("#new-fields label"));
  }
}

/** The names on the cards of a shelf, or `null` if there is no such shelf. */
export function shelf(page, title) {
  const names = (shelves, title) => {
    const shelf = shelves.find((shelf) => shelf.querySelector("h2").textContent === title);
    return shelf ? Array.from(shelf.querySelectorAll("strong"), (name) => name.textContent) : null;
  };
  return page.$$eval(".shelf", names, title);
}

export async function saveTo(page, name) {
  await press(page, "Save", `Save to ${name}`);
  await until(() => page.$("#save-dialog:not([open])"));
}

export async function choose(page, name) {
  await clickAt(page, await placeOfControl(page, name, ".card"));
  await boardShown(page);
  // The page drops a second click on the same spot.
  await page.mouse.move(0, 0);
  page.lastClick.screen = "";
}

export async function toGallery(page) {
  await press(page, "All levels");
  await shows(page, "#gallery", "Puzzles in quarter turns");
}

export async function type(page, keys) {
  const names = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight", S: " " };
  await page.bringToFront();
  for (const key of keys) {
    const [last, ...held] = (names[key] ?? key).split(/\+(?=.)/).reverse();
    for (const modifier of held) await page.keyboard.down(modifier);
    await page.keyboard.press(last);
    for (const modifier of held) await page.keyboard.up(modifier);
  }
}

export async function fill(page, selector, text) {
  await until(() => page.$(selector));
  await page.$eval(selector, (field) => (field.focus(), field.select()));
  await page.keyboard.type(text);
  await page.keyboard.press("Tab");
}

export function currentLevel(page) {
  return page.evaluate(() => JSON.parse(sessionStorage.getItem("quarterturn.work")).level);
}

export function hasRows(page, rows) {
  return becomes(async () => (await currentLevel(page)).rows, rows);
}

/** Where a cell's centre is on the screen. Rows and columns count from 1, and may be fractions. */
export async function placeOf(page, [row, col]) {
  await page.bringToFront();
  const level = await currentLevel(page);
  const request = { method: "POST", body: JSON.stringify({ ask: "edit", level }) };
  // The last layout serves while the server is stopped.
  const answer = await fetch(page.studio.engine, request).catch(() => null);
  const { across, down, shift, mosaic, width } = (page.layout = answer
    ? (await answer.json()).board.layout
    : page.layout);
  const along = (axis) => across[axis] * (col - 1) + down[axis] * (row - 1) + (row % 2 ? 0 : shift[axis]);
  const onScreen = (picture, x, y) => {
    const point = new DOMPoint(x, y).matrixTransform(picture.getScreenCTM());
    return [point.x, point.y];
  };
  return page.$eval(
    "#picture",
    onScreen,
    ...(mosaic?.cells[(row - 1) * width + col - 1][0] ?? [along(0), along(1)]),
  );
}

export async function clickCell(page, cell, options) {
  await clickAt(page, await placeOf(page, cell), options);
}

export async function drag(page, cells, options) {
  for (const [index, cell] of cells.entries()) {
    await page.mouse.move(...(await placeOf(page, cell)));
    if (index === 0) await page.mouse.down(options);
  }
  await page.mouse.up(options);
}

export async function edit(page) {
  await press(page, "Edit");
  await until(
    () => textOf(page, "#verdict"),
    (text) => /won|finished/.test(text),
  );
  return page;
}

export async function use(page, tool, ...cells) {
  await press(page, tool);
  for (const cell of cells) await clickCell(page, cell);
}

export async function openText(page, text) {
  await press(page, "Open");
  await page.$eval("#open-text", (field, text) => (field.value = text), text);
}

export async function downloaded(page) {
  await press(page, "Download");
  return until(() => page.evaluate(() => window.downloaded.text()));
}

export function markupOf(page, selector) {
  return page.$eval(selector, (element) => element.innerHTML);
}

/** Opens the solution, and pauses it before its first step however slow the machine is. */
export async function watchPaused(page) {
  await page.evaluate(() => {
    const pause = document.querySelector("#watch-pause");
    const observer = new MutationObserver(
      () => pause.textContent === "Pause" && (observer.disconnect(), pause.click()),
    );
    observer.observe(pause, { childList: true });
  });
  await press(page, "Watch solution");
  await shows(page, "#advice", "Solution");
  await shows(page, "#watch-pause", "Play");
}
