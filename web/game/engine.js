// A published game's engine, which comes out of the page itself.

/** @import { Engine } from "../studio/host.js" */
import { decompress } from "lzma1";
import { engineOf } from "../engine/browser.js";
import { once } from "../engine/pool.js";
import { element } from "../studio/dom.js";
import { fromBase85 } from "./base85.js";
import { edition } from "./edition.js";

async function compile() {
  // The title screen shows first.
  await new Promise((resolve) => setTimeout(resolve, 50));
  return WebAssembly.compile(new Uint8Array(decompress(fromBase85(element("engine").textContent ?? ""))));
}

const workers = engineOf(once(compile));
const { theme, words } = edition;

/** It knows no language, so each question brings the words. @type {Engine} */
export const engine = (question, signal) =>
  workers(Object.assign(question, { words }, theme && { theme }), signal);
