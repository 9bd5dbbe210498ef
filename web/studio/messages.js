// The ways in which the page speaks: message boxes, toasts, and narration for screen readers.

import { element, make } from "./dom.js";
import { sentence } from "./words.js";

const TOAST_MILLISECONDS = 5000;
let toastTimer = 0;

/**
 * @typedef {object} Message
 * @property {"plain" | "busy" | "good" | "warn" | "bad" | "info"} tone
 * @property {Node} [badge] Shown first.
 * @property {string} [headline]
 * @property {string[]} [lines]
 * @property {string} [excerpt] Shown in a fixed-width face.
 * @property {[label: string, act: () => unknown]} [offer]
 */

/**
 * @param {string} id
 * @param {Message | null} message
 */
export function say(id, message) {
  const box = element(id);
  const { tone = "plain", badge, headline, lines = [], excerpt, offer } = message ?? {};
  const parts = [
    ...(badge ? [badge] : []),
    ...(headline ? [make("strong", {}, headline)] : []),
    ...lines.map((line) => make("p", {}, line)),
    ...(excerpt ? [make("pre", {}, excerpt)] : []),
    ...(offer ? [make("button", { type: "button", className: "primary", onclick: offer[1] }, offer[0])] : []),
  ];
  box.className = `message ${tone}`;
  // A live region is read out again whenever it is rewritten.
  if (box.textContent !== parts.map((part) => part.textContent).join("")) box.replaceChildren(...parts);
  else if (offer) Object.assign(box.querySelector("button") ?? {}, { onclick: offer[1] });
}

/**
 * What to say of an error; nothing if it only means that the question was withdrawn.
 * @param {unknown} error
 * @returns {Message | null}
 */
export function complaint(error) {
  if (error instanceof DOMException && error.name === "AbortError") return null;
  const [first = "", ...rest] = (error instanceof Error ? error.message : String(error)).split("\n");
  return { tone: "bad", lines: [sentence(first)], excerpt: rest.join("\n") };
}

/**
 * @param {string} id
 * @param {string} [headline]
 * @returns {(error: unknown) => void}
 */
export function complainIn(id, headline) {
  return (error) => {
    const message = complaint(error);
    if (message) say(id, { ...message, headline });
  };
}

/**
 * @param {string} text
 * @param {Message["offer"]} [offer]
 */
export function toast(text, offer) {
  const accept = () => {
    element("toast").replaceChildren();
    offer?.[1]();
  };
  element("toast").replaceChildren(text, ...(offer ? [make("button", { onclick: accept }, offer[0])] : []));
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(
    () => element("toast").replaceChildren(),
    TOAST_MILLISECONDS * (offer ? 2 : 1),
  );
}

/** @param {unknown} error */
export function toastError(error) {
  complaint(error)?.lines?.forEach((line) => toast(line));
}

/** @param {string} text */
export function narrate(text) {
  // The same words again, as for a second fall, would not be read out.
  const box = element("narration");
  box.textContent = box.textContent === text ? `${text} ` : text;
}
