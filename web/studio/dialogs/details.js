// The dialog for the name, author and note of a level or a pack.

import { element, find, input } from "../dom.js";
import { connectDialog } from "./dialog.js";

/** @typedef {{ name?: string | null, author?: string | null, note?: string | null }} Details */

const fields = /** @type {const} */ ([
  ["name", input("details-name")],
  ["author", input("details-author")],
  ["note", find("details-note", HTMLTextAreaElement)],
]);
const { dialog } = connectDialog("details", () => dialog.close("done"));

/**
 * Gives what the user has changed, or `null` if they close the dialog.
 * @param {string} title
 * @param {Details} details
 * @returns {Promise<Details | null>}
 */
export async function askDetails(title, details) {
  element("details-title").textContent = title;
  for (const [key, field] of fields) field.value = details[key] ?? "";
  const before = fields.map(([, field]) => field.value);
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  const changed = fields.filter(([, field], index) => field.value !== before[index]);
  return dialog.returnValue
    ? Object.fromEntries(changed.map(([key, { value }]) => [key, value || undefined]))
    : null;
}
