// A published game's engine, which comes out of the page itself.

import { element } from "../studio/dom.js";
import { engineOf } from "../engine/browser.js";
import { once } from "../engine/pool.js";

async function compile() {
  const zipped = Uint8Array.from(atob(element("engine").textContent ?? ""), (symbol) => symbol.charCodeAt(0));
  const stream = new Blob([zipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}

export const engine = engineOf(once(compile));
