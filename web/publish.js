// A pack, the engine and the game's page, as one file.

/** @import { Edition } from "./studio/api.js" */

/** @param {string} text */
const asText = (text) => text.replace(/[&<>]/g, (symbol) => `&#${symbol.charCodeAt(0)};`);

/** @param {BlobPart} bytes */
async function packed(bytes) {
  const stream = new Blob([bytes]).stream().pipeThrough(new CompressionStream("gzip"));
  const zipped = new Uint8Array(await new Response(stream).arrayBuffer());
  return btoa(Array.from(zipped, (byte) => String.fromCharCode(byte)).join(""));
}

/**
 * @param {string} template
 * @param {BlobPart} engine
 * @param {Edition} edition
 * @param {{ hints: boolean }} options
 */
export async function gameOf(template, engine, edition, { hints }) {
  // With no `<`, no name can end the script that holds it.
  const data = JSON.stringify({ ...edition, hints }).replaceAll("<", "\\u003c");
  /** @type {Record<string, string>} */
  const parts = {
    title: `<title>${asText(edition.name || "Untitled")}</title>`,
    data: `<script id="edition" type="application/json">${data}</script>
<script id="engine" type="application/gzip">${await packed(engine)}</script>`,
  };
  return template.replace(/<!-- (title|data) -->/g, (_, name) => parts[name] ?? "");
}
