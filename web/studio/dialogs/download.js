import { make } from "../dom.js";

/**
 * @param {string} title The file is named after it.
 * @param {string} extension
 * @param {string} text
 */
export function downloadAs(title, extension, text) {
  const name =
    title
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? "level";
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  make("a", { href, download: `${name}.${extension}` }).click();
  // The browser reads it only after this task.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
