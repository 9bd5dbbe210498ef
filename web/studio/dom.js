// Small helpers for finding and making elements. Text always goes in as text.

/**
 * @template {Element} Type
 * @param {string} id
 * @param {new () => Type} type
 */
export function find(id, type) {
  const element = document.getElementById(id);
  if (element instanceof type) return element;
  throw new Error(`the page has no ${type.name} #${id}`);
}

/** @param {string} id */
export const element = (id) => find(id, HTMLElement);
/** @param {string} id */
export const button = (id) => find(id, HTMLButtonElement);
/** @param {string} id */
export const input = (id) => find(id, HTMLInputElement);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * Unlike `disabled`, this keeps the keyboard's focus on a button that has just run out of work.
 * @param {string} id
 * @param {boolean} isAvailable
 */
export function enable(id, isAvailable) {
  element(id).ariaDisabled = String(!isAvailable);
}

/**
 * @param {string} id
 * @param {boolean} isPressed
 */
export function press(id, isPressed) {
  element(id).ariaPressed = String(isPressed);
}

/**
 * @param {Record<string, () => unknown>} handlers By the id of a button.
 * @param {AbortSignal} [signal]
 */
export function onClicks(handlers, signal) {
  for (const [id, handler] of Object.entries(handlers)) {
    const target = element(id);
    target.addEventListener("click", () => target.ariaDisabled === "true" || handler(), { signal });
  }
}

/**
 * Listens for the keys that no field, dialog or focused button has a use for.
 * @param {(key: string, event: KeyboardEvent) => boolean} handler Gets names such as `arrowup` and `ctrl+z`.
 * @param {AbortSignal} signal
 */
export function onKeys(handler, signal) {
  const listener = (/** @type {KeyboardEvent} */ event) => {
    const target = event.target instanceof Element ? event.target : document.body;
    const activates = (event.key === " " || event.key === "Enter") && target.closest("button, a, input");
    if (event.altKey || activates || target.closest("input:not([type=checkbox]), dialog[open]")) return;
    const key = (event.ctrlKey || event.metaKey ? "ctrl+" : "") + event.key.toLowerCase();
    if (handler(key, event)) event.preventDefault();
  };
  document.addEventListener("keydown", listener, { signal });
}

/** @param {[keys: string[], meaning: string][]} entries */
export function listKeys(entries) {
  const rows = entries.flatMap(([keys, meaning]) => [
    make("dt", {}, ...keys.map((key) => make("kbd", {}, key))),
    make("dd", {}, meaning),
  ]);
  element("keys").replaceChildren(...rows);
}

/** @param {string} svg */
export function svgSource(svg) {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
