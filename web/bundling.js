// What putting the site and a game together have in common. They run from the folder above.

import { readFileSync } from "node:fs";
import { build } from "esbuild";

const POLICY = "default-src 'none'; img-src 'self' data:; base-uri 'none'; form-action 'none'";

export const read = (/** @type {string} */ path) => readFileSync(path, "utf8").replaceAll("\r\n", "\n");
export const policy = (/** @type {string} */ rules) =>
  `<meta http-equiv="Content-Security-Policy" content="${POLICY}; ${rules}" />`;

/**
 * A text with each key replaced by its value. A key that is not there is an error.
 * @param {string} text
 * @param {Record<string, string>} changes
 */
export function patched(text, changes) {
  for (const [old, fresh] of Object.entries(changes)) {
    if (!text.includes(old)) throw new Error(`found no ${old} to replace`);
    text = text.replaceAll(old, () => fresh);
  }
  return text;
}

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} [options]
 */
export async function bundled(entry, options) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    ...options,
  });
  return outputFiles?.[0]?.text ?? "";
}

/**
 * The definition of a worker's source, for a page that starts one.
 * @param {string} folder That of an engine, in `target/web`. Each comes with glue of its own.
 */
export async function workerOn(folder) {
  const path = `${process.cwd()}/target/web/${folder}/engine.js`;
  const worker = await bundled("web/engine/browser-worker.js", {
    logOverride: { "empty-import-meta": "silent" },
    plugins: [
      { name: "glue", setup: (build) => build.onResolve({ filter: /target\/web/ }, () => ({ path })) },
    ],
  });
  return { WORKER_SOURCE: JSON.stringify(worker) };
}
