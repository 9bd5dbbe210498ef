// Starts the real binary and a real Chromium, and gives each test a fresh page of the studio.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

const QTURN = process.env.QTURN ?? "target/debug/qturn";
export const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };

export function launch() {
  const folders = process.env.PATH.split(delimiter);
  const places = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? places.find(existsSync);
  assert(executablePath, "found no Chromium: put it on PATH, or set CHROMIUM");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

export function qturn(args, input) {
  return execFileSync(QTURN, args, { input, encoding: "utf8" });
}

export async function serve(args = []) {
  const server = spawn(QTURN, ["studio", "--port", "0", "--no-open", ...args], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const failure = once(server, "exit").then(() => ["the studio did not start"]);
  const [address] = await Promise.race([once(createInterface(server.stdout), "line"), failure]);
  assert.match(address, /^http:/);
  return { address, stop: () => server.kill() };
}

/** The test fails if the page throws, breaks its security policy, or asks any other host for anything. */
export async function visit(test, browser, { args, level, ...options } = {}) {
  const { address, stop } = await serve(args);
  const context = await browser.newContext({
    reducedMotion: "reduce",
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  context.setDefaultTimeout(60_000);
  const faults = [];
  context.on("weberror", (fault) => faults.push(fault.error().stack));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on(
    "request",
    (request) =>
      request.url().startsWith("http") && !request.url().startsWith(address) && faults.push(request.url()),
  );
  test.after(async () => {
    await context.close();
    stop();
    assert.deepEqual(faults, []);
  });
  const page = await context.newPage();
  await page.goto(address + (level ? linkEnding(level) : ""));
  if (level) await boardShown(page);
  return page;
}

export function linkEnding(level) {
  return `#v1=${Buffer.from(JSON.stringify(level)).toString("base64url")}`;
}

export function boardShown(page) {
  return page.locator("#sprites path").first().waitFor({ state: "attached" });
}

export async function choose(page, name) {
  await page.locator(".card", { hasText: name }).click();
  await boardShown(page);
}

export function button(page, name) {
  return page.getByRole("button", { name, exact: true });
}

/** Waits until an element shows some text, and says what it shows if it never does. */
export async function shows(page, selector, text) {
  const target = page.locator(selector);
  await target
    .filter({ hasText: text })
    .waitFor()
    .catch(async () => {
      assert.fail(`${selector} should show ${text}, but shows: ${await target.textContent()}`);
    });
}

export async function type(page, keys) {
  const names = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight", S: "Space" };
  for (const key of keys) await page.keyboard.press(names[key] ?? key);
}

export function currentLevel(page) {
  return page.evaluate(() => JSON.parse(sessionStorage.getItem("quarterturn.work")).level);
}

/** Where a cell's centre is on the screen. Rows and columns count from 1, and may be fractions. */
export function placeOf(page, [row, col]) {
  return page.evaluate(
    async ([row, col]) => {
      const { level } = JSON.parse(sessionStorage.getItem("quarterturn.work"));
      const answer = await fetch("engine", { method: "POST", body: JSON.stringify({ ask: "edit", level }) });
      const { across, down, shift } = (await answer.json()).board.layout;
      const along = (axis) => across[axis] * (col - 1) + down[axis] * (row - 1) + (row % 2 ? 0 : shift[axis]);
      const { x, y } = new DOMPoint(along(0), along(1)).matrixTransform(
        document.querySelector("#picture").getScreenCTM(),
      );
      return [x, y];
    },
    [row, col],
  );
}

export async function clickCell(page, cell, options) {
  await page.mouse.click(...(await placeOf(page, cell)), options);
}

export async function drag(page, ...cells) {
  for (const [index, cell] of cells.entries()) {
    await page.mouse.move(...(await placeOf(page, cell)));
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}
