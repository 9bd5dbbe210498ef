// The real binary, and a folder for the files that it is given.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

const QTURN = resolve(process.env.QTURN ?? "../target/debug/qturn");
const folder = mkdtempSync(join(tmpdir(), "qturn-studio-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export function qturn(args, input) {
  return execFileSync(QTURN, args, { input, encoding: "utf8" });
}

export function fileWith(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

/** It runs in the folder that `fileWith` writes to. */
export async function serve(args, port = "0") {
  const server = spawn(QTURN, ["studio", "--port", port, "--no-open", ...args], {
    cwd: folder,
    stdio: ["ignore", "pipe", "ignore"],
  });
  const exit = once(server, "exit");
  const failure = exit.then(() => ["the studio did not start"]);
  const [address] = await Promise.race([once(createInterface(server.stdout), "line"), failure]);
  assert.match(address, /^http:/);
  return { address, stop: () => (server.kill("SIGKILL"), exit), signal: (name) => server.kill(name) };
}
