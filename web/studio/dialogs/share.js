// Handing over a link to a level.

/** @import { Level } from "../api.js" */
import { find } from "../dom.js";
import { linkTo } from "../link.js";
import { toast } from "../messages.js";
import { connectDialog } from "./dialog.js";

const { dialog } = connectDialog("share", () => dialog.close());

/**
 * Says whether it could. A site that is served without HTTPS has no clipboard, and a browser may refuse it.
 * @param {string} text
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** @param {Level} level */
export async function share(level) {
  const [link, field] = [linkTo(level), find("share-link", HTMLTextAreaElement)];
  if (await copy(link)) return toast("Link copied. It carries the whole level.");
  field.value = link;
  dialog.showModal();
  field.select();
}
