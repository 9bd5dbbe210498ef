#!/usr/bin/env node
// The package's command, `quarterturn publish`.

import { readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { publish } from "./node.js";

const USAGE = `Make a game of a pack: one HTML file, which plays from a disk with no network.

Usage: quarterturn publish PACK -o game.html [--no-hints]`;

/**
 * Replaces a file whole or not at all.
 * @param {string} path
 * @param {string} text
 */
function replace(path, text) {
  if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) return writeFileSync(path, text);
  const partial = `${path}.${process.pid}.partial`;
  try {
    writeFileSync(partial, text, { flag: "wx" });
    renameSync(partial, path);
  } finally {
    rmSync(partial, { force: true });
  }
}

async function main() {
  const { values, positionals } = parseArgs({
    options: {
      output: { type: "string", short: "o" },
      "no-hints": { type: "boolean" },
      help: { type: "boolean", short: "h" },
    },
    allowPositionals: true,
  });
  const [command, path, ...others] = positionals;
  if (values.help) return console.log(USAGE);
  if (command !== "publish" || !path || !values.output || others.length > 0)
    throw new Error(`expected a pack and -o\n\n${USAGE}`);
  // On Windows, a file's number is too long for a double.
  const pack = statSync(path, { bigint: true });
  const game = statSync(values.output, { bigint: true, throwIfNoEntry: false });
  if (pack.ino === game?.ino && pack.dev === game.dev)
    throw new Error(`${path}: the output is the same file as the input`);
  const text = await publish(readFileSync(path), { hints: !values["no-hints"] }).catch((error) => {
    throw new Error(`${path}: ${error.message}`);
  });
  replace(values.output, text);
}

main().catch((error) => {
  console.error(`error: ${error.message}`);
  process.exitCode = 2;
});
