// The browser's storage, which may be full or switched off.

const PREFIX = "quarterturn.";

/**
 * @param {string} key
 * @param {"localStorage" | "sessionStorage"} [place]
 * @returns {any}
 */
export function recall(key, place = "localStorage") {
  try {
    return JSON.parse(window[place].getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Says whether it could: storage may be full, or switched off.
 * @param {string} key
 * @param {unknown} value `null` forgets it.
 * @param {"localStorage" | "sessionStorage"} [place]
 */
export function remember(key, value, place = "localStorage") {
  try {
    if (value === null) window[place].removeItem(PREFIX + key);
    else window[place].setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} start */
export function keysFrom(start) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** @param {(key: string) => void} listener Hears what other tabs store. */
export function onStorage(listener) {
  addEventListener("storage", ({ key }) => listener(key?.slice(PREFIX.length) ?? ""));
}

/** `crypto.randomUUID` is missing on a site that is served without HTTPS. */
export function newId() {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("-");
}
