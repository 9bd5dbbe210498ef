// Makes the page of a game that has no levels yet: its script, its styles and its engine in one file.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { compress } from "lzma1";
import { bundled, patched, policy, read, workerOn } from "./bundling.js";
import { toBase85 } from "./game/base85.js";

const PAGE = "web/studio/game.html";

const banner = { js: `/* With lzma1:\n${read("web/node_modules/lzma1/LICENSE")}*/` };
const script = await bundled("web/game/main.js", { define: await workerOn("game-engine"), banner });
const loader = await bundled("web/game/loader.js");
const hashes = [loader, script].map(
  (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`,
);
// Browsers unpack only gzip by themselves, which leaves the engine a quarter larger than LZMA does.
const engine = compress(readFileSync("target/web/game-engine/engine_bg.wasm"), 7);
const parts = {
  "<!-- policy -->": policy(
    `script-src ${hashes.join(" ")} 'wasm-unsafe-eval'; style-src 'unsafe-inline'; worker-src blob:`,
  ),
  "<!-- style -->": `<style>${await bundled("web/game/game.css")}</style>`,
  "<!-- engine -->": `<script id="engine" type="application/x-lzma">${toBase85(engine)}</script>`,
  "<!-- script -->": `<script id="script" type="application/gzip">${toBase85(gzipSync(script, { level: 9 }))}</script>
<script>${loader}</script>`,
};
const page = read("web/game/game.html").replace(/^ +/gm, "");
writeFileSync(PAGE, patched(page, parts));
console.log(`wrote ${PAGE}`);
