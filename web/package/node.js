// The package under Node.

/** @import { Start } from "../engine/pool.js" */
import { readFile } from "node:fs/promises";
import os from "node:os";
import { Worker } from "node:worker_threads";
import { once, Pool } from "../engine/pool.js";
import { functionsOf } from "./functions.js";

/** @type {Start} */
function start(hear) {
  // The flags of the main script, such as `--eval`, are not for this one.
  const worker = new Worker(new URL("node-worker.js", import.meta.url), { execArgv: [] });
  worker.on("message", hear).on("error", () => hear({ text: null, bytes: 0 }));
  return {
    send: (message) => worker.postMessage(message),
    hold: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
    end: () => void worker.terminate(),
  };
}

const engine = async () => new Uint8Array(await readFile(new URL("engine.wasm", import.meta.url)));
const pool = new Pool(
  start,
  once(async () => WebAssembly.compile(await engine())),
  // Node has this function from 18.14 on.
  os.availableParallelism?.() ?? Math.max(os.cpus().length, 1),
);

export const { solve, analyze, check, generate, refine, convert, publish } = functionsOf(pool, () =>
  readFile(new URL("game.html", import.meta.url), "utf8"),
);
