// Puts the site and the npm package together from the page, the files beside this one, the built engine and the game's page.

import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { bundled, patched, policy, read, workerOn } from "./bundling.js";

const [PAGE, OUT] = ["web/studio", "target/web"];
const [SITE, PACKAGE, WASM] = [`${OUT}/site`, `${OUT}/package`, `${OUT}/engine/engine_bg.wasm`];

/**
 * @param {string} folder
 * @param {Record<string, string | Buffer>} files
 */
function write(folder, files) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(`${folder}/${name}`, content);
}

const [define, game] = [await workerOn("engine"), read(`${PAGE}/game.html`)];

const sitePolicy = policy(
  "script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; connect-src 'self'; worker-src 'self' blob:",
);
write(SITE, {
  "index.html": patched(read(`${PAGE}/index.html`), { "<title>": `${sitePolicy}\n    <title>` }),
  "main.js": await bundled("web/site/main.js", { define, format: "esm" }),
  "icon.svg": read(`${PAGE}/icon.svg`),
  "engine.wasm": readFileSync(WASM),
  "game.html": game,
});
cpSync(`${PAGE}/style`, `${SITE}/style`, { recursive: true });
const names = readdirSync(SITE, { recursive: true, encoding: "utf8" })
  .filter((name) => name.includes("."))
  .map((name) => name.replaceAll("\\", "/"))
  .sort();
const edition = names
  .reduce((hash, name) => hash.update(readFileSync(`${SITE}/${name}`)), createHash("sha256"))
  .digest("hex");
const offline = { FILES: JSON.stringify(names), EDITION: JSON.stringify(edition.slice(0, 16)) };
writeFileSync(`${SITE}/offline.js`, await bundled("web/site/offline.js", { define: offline }));

/** @type {import("esbuild").BuildOptions} */
const forPackage = { format: "esm", minify: false, platform: "neutral", external: ["node:*"] };
const version = /^version = "(.*)"/m.exec(read("Cargo.toml"))?.[1];
write(PACKAGE, {
  "package.json": JSON.stringify({ ...JSON.parse(read("web/package/manifest.json")), version }, null, 2),
  "node.js": await bundled("web/package/node.js", forPackage),
  "node-worker.js": await bundled("web/engine/node-worker.js", forPackage),
  "browser.js": await bundled("web/package/browser.js", {
    ...forPackage,
    define: { ...define, GAME_TEMPLATE: JSON.stringify(game) },
  }),
  "cli.js": read("web/package/cli.js"),
  "index.d.ts": patched(read("web/package/index.d.ts"), { "../studio/api.js": "./api.js" }),
  "api.d.ts": read(`${PAGE}/api.d.ts`),
  "engine.wasm": readFileSync(WASM),
  "game.html": game,
  "README.md": read("docs/web.md"),
  "LICENSE-MIT": read("LICENSE-MIT"),
  "LICENSE-APACHE": read("LICENSE-APACHE"),
});
// Through a shell, since on Windows npm is a batch file.
execSync("npm pack --silent", { cwd: PACKAGE });
renameSync(`${PACKAGE}/quarterturn-${version}.tgz`, `${OUT}/quarterturn.tgz`);
console.log(`wrote ${SITE}/ and ${OUT}/quarterturn.tgz`);
