// The dialog that makes a game of a pack, or says how to.

/** @import { Pack } from "../api.js" */
/** @import { Publisher } from "../host.js" */
import { element, input } from "../dom.js";
import { ask, Latest } from "../engine.js";
import { complainIn, say } from "../messages.js";
import { nameOf } from "../words.js";
import { connectDialog } from "./dialog.js";
import { downloadAs } from "./download.js";

const requests = new Latest();
/** @type {Pack} */
let pack = { kind: "pack", levels: [] };
/** @type {Publisher | undefined} */
let publisher;
const { dialog } = connectDialog("publish", () => publish().catch(complainIn("publish-status")));
dialog.addEventListener("close", () => requests.cancel());

async function publish() {
  if (!publisher) return;
  say("publish-status", { tone: "busy", lines: ["Solving every level…"] });
  const edition = await ask("publish", { pack }, requests.next());
  downloadAs(nameOf(pack), "html", await publisher(edition, { hints: input("publish-hints").checked }));
  dialog.close();
}

/**
 * @param {Pack} chosen
 * @param {Publisher} [hosts] What the host has.
 */
export function showPublish(chosen, hosts) {
  [pack, publisher] = [chosen, hosts];
  element("publish-here").hidden = !publisher;
  element("publish-elsewhere").hidden = Boolean(publisher);
  say("publish-status", null);
  dialog.showModal();
}
