// Starts the real binary and a real browser, and gives each test a fresh page of the studio. With STUDIO_HOST=site
// the page comes from the static site instead.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { serve } from "../qturn.js";
import { boardShown } from "./actions.js";
import { launch } from "./launch.js";
import { serveFolder } from "./static.js";

export { fileWith, qturn } from "../qturn.js";

const IS_SITE = process.env.STUDIO_HOST === "site";
/** For tests of what only one of the two hosts has. */
export const [serverTest, siteTest] = IS_SITE ? [test.skip, test] : [test, test.skip];
export const PHONE = { width: 390, height: 780, hasTouch: true };

export const browser = await launch(process.env.STUDIO_BROWSER ?? "chromium");
after(() => browser.close());

/** Runs in each page before its own scripts. */
function prepare({ moves, dark }) {
  const match = window.matchMedia.bind(window);
  const answers = { "(prefers-reduced-motion: reduce)": !moves, "(prefers-color-scheme: dark)": dark };
  window.matchMedia = (query) => match(answers[query] ? "all" : "not all");
  addEventListener("securitypolicyviolation", (event) => reportError(new Error(event.violatedDirective)));
  if (navigator.clipboard) navigator.clipboard.writeText = async (text) => (window.copied = text);
  const addressOf = URL.createObjectURL;
  URL.createObjectURL = (blob) =>
    blob.type === "text/javascript" ? addressOf(blob) : ((window.downloaded = blob), "#level");
  HTMLAnchorElement.prototype.click = () => {};
}

/**
 * The test fails if a page throws, or breaks its security policy by asking any other host for anything.
 * The page has `studio.newTab`, `studio.stop`, `studio.signal` and `studio.restart`.
 */
export async function visit(
  test,
  {
    args = [],
    level,
    index,
    ending = "",
    viewport = { width: 1280, height: 800 },
    moves = false,
    dark = false,
  } = {},
) {
  let server = await serve(args);
  const site = IS_SITE && (await serveFolder("../target/web/site", index));
  const [context, faults, { address }] = [await browser.createBrowserContext(), [], site || server];
  test.after(async () => {
    await context.close();
    await server.stop();
    if (site) await site.stop();
    assert.deepEqual(faults, []);
  });
  const studio = {
    address,
    engine: new URL("engine", server.address),
    stop: () => (site || server).stop(),
    signal: (name) => server.signal(name),
    restart: async (words = args) => (server = await serve(words, new URL(address).port)),
    async newTab(ending = "") {
      const page = Object.assign(await context.newPage(), { studio });
      page.on("pageerror", (error) => faults.push(error.stack));
      await page.setViewport(viewport);
      await page.evaluateOnNewDocument(prepare, { moves, dark });
      await page.goto(address + ending);
      return page;
    },
  };
  const page = await studio.newTab(level ? linkEnding(level) : ending);
  if (level) await boardShown(page);
  return page;
}

export function linkEnding(level) {
  return `#v1=${Buffer.from(JSON.stringify(level)).toString("base64url")}`;
}
