// Starts a browser that is installed.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import puppeteer from "puppeteer-core";

const BROWSERS = {
  chromium: {
    names: ["chromium", "chromium-browser", "google-chrome"],
    browser: "chrome",
    args: ["--disable-gpu", "--disable-quic", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
  },
  firefox: { names: ["firefox-esr", "firefox"], browser: "firefox" },
};

export function launch(name) {
  const { names, ...options } = BROWSERS[name];
  const places = names.flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  const executablePath = process.env[name.toUpperCase()] ?? places.find(existsSync);
  assert(executablePath, `found no ${name}: put it on PATH, or set ${name.toUpperCase()}`);
  return puppeteer.launch({ executablePath, ...options });
}
