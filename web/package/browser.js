// The package in a browser. Bundlers know this way of naming a file, and copy it.

import { fetched, startWorker } from "../engine/browser.js";
import { once, Pool } from "../engine/pool.js";
import { functionsOf } from "./functions.js";

const engine = async () => (await fetched(new URL("./engine.wasm", import.meta.url))).arrayBuffer();
const pool = new Pool(
  startWorker,
  once(async () => WebAssembly.compile(await engine())),
  globalThis.navigator?.hardwareConcurrency ?? 2,
);

export const { solve, analyze, check, generate, refine, convert, publish } = functionsOf(
  pool,
  async () => GAME_TEMPLATE,
);
