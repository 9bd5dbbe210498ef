// A link carries a whole level after its `#`, as `v1=` and the level file's JSON in URL-safe Base64.
// Links that are out in the world must open in every later release: a new encoding needs a new number.

/** @import { Level } from "./api.js" */

export const DAMAGED = "this link is damaged; it may have been cut short or changed on its way";

/** @param {Level} level */
export function linkTo(level) {
  const bytes = Array.from(new TextEncoder().encode(JSON.stringify(level)), (byte) =>
    String.fromCharCode(byte),
  );
  const code = btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${location.origin}${location.pathname}#v1=${code}`;
}

/**
 * The level that a link carries, or `null` if the text is no link.
 * @param {string} text
 * @returns {Level | null}
 */
export function levelInLink(text) {
  // Mail and chat programs break a link over lines, and take the punctuation around it along.
  const [, version, tail = ""] =
    /^[<("]?(?:https?:[^\s#]*)?#v(\d+|$)(?:=|%3D|%3?$|$)(.*)$/is.exec(text.trim()) ?? [];
  const code = tail.replace(/\s|%(?:20|0A|0D|3D)|[.,;:!?)>"']+$/gi, "");
  // A level file may begin with a comment such as `#v2=harder`.
  if (version === undefined || /^\s*(kind|rows)\s*=/m.test(tail)) return null;
  if (version && version !== "1") throw new Error("this link was made by a newer release of Quarterturn");
  try {
    const bytes = Uint8Array.from(atob(code.replaceAll("-", "+").replaceAll("_", "/")), (char) =>
      char.charCodeAt(0),
    );
    const level = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
    if (Array.isArray(level.rows)) return level;
  } catch {
    // Every way of being damaged gets the same words.
  }
  throw new Error(DAMAGED);
}
