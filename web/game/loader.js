// Unpacks a game's script, and runs it. The page's policy allows just that script, by its hash.

import { fromBase85 } from "./base85.js";

const zipped = fromBase85(document.getElementById("script")?.textContent ?? "");
void new Response(new Blob([zipped]).stream().pipeThrough(new DecompressionStream("gzip")))
  .text()
  .then((text) => document.body.append(Object.assign(document.createElement("script"), { text })));
