// The browser's storage, which may be full or switched off.

export const PREFIX = "quarterturn.";

/**
 * @param {"localStorage" | "sessionStorage"} place
 * @returns {Storage | null}
 */
export function storageAt(place) {
  try {
    return window[place];
  } catch {
    return null;
  }
}

/** @type {(storage: Storage | null, key: string) => string | null} */
export const textIn = (storage, key) => storage?.getItem(key) ?? null;

/** @type {(storage: Storage | null, start: string) => string[]} */
export const keysIn = (storage, start) => Object.keys(storage ?? {}).filter((key) => key.startsWith(start));

/**
 * Says whether it could.
 * @param {Storage | null} storage
 * @param {string} key
 * @param {string | null} text `null` forgets it.
 */
export function writeTo(storage, key, text) {
  try {
    if (text === null) storage?.removeItem(key);
    else storage?.setItem(key, text);
    return storage !== null;
  } catch {
    return false;
  }
}

/**
 * @param {string} key
 * @param {"localStorage" | "sessionStorage"} [place]
 * @returns {any}
 */
export function recall(key, place = "localStorage") {
  try {
    return JSON.parse(textIn(storageAt(place), PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Says whether it could.
 * @param {string} key
 * @param {unknown} value `null` forgets it.
 * @param {"localStorage" | "sessionStorage"} [place]
 */
export function remember(key, value, place = "localStorage") {
  return writeTo(storageAt(place), PREFIX + key, value === null ? null : JSON.stringify(value));
}

/** `crypto.randomUUID` is missing on a site that is served without HTTPS. */
export function newId() {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("-");
}
