import { make, svgSource } from "../dom.js";

/**
 * @param {string} name
 * @param {Blob} content
 */
function download(name, content) {
  const href = URL.createObjectURL(content);
  make("a", { href, download: name }).click();
  // The browser reads it only after this task.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {string} title The file is named after it.
 * @param {string} extension
 * @param {string} text
 */
export function downloadAs(title, extension, text) {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["level"];
  download(`${words.join("-")}.${extension}`, new Blob([text], { type: "application/octet-stream" }));
}

/** @param {{ name: string, svg: string }} picture */
export async function downloadAsPng({ name, svg }) {
  const image = make("img", { src: svgSource(svg) });
  await image.decode();
  const canvas = new OffscreenCanvas(image.naturalWidth, image.naturalHeight);
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  download(name, await canvas.convertToBlob());
}
