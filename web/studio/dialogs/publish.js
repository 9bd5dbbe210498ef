// The dialog that makes a game of a pack, or says how to.

/** @import { Pack } from "../api.js" */
import { element, input } from "../dom.js";
import { ask, Latest } from "../engine.js";
import { gameOf } from "../publication.js";
import { complainIn, say } from "../messages.js";
import { nameOf } from "../words.js";
import { connectDialog } from "./dialog.js";
import { downloadAs } from "./download.js";

const requests = new Latest();
/** @type {Pack} */
let pack = { kind: "pack", levels: [] };
/** The page of a game with no levels yet. Only a build that has the engine for browsers has it. */
let template = "";
const { dialog } = connectDialog("publish", () => publish().catch(complainIn("publish-status")));
dialog.addEventListener("close", () => requests.cancel());

async function publish() {
  if (!template) return;
  say("publish-status", { tone: "busy", lines: ["Solving every level…"] });
  const edition = await ask("publish", { pack, hints: input("publish-hints").checked }, requests.next());
  downloadAs(nameOf(pack), "html", gameOf(template, edition));
  dialog.close();
}

/** @param {Pack} chosen */
export async function showPublish(chosen) {
  const response = await fetch("game.html");
  [pack, template] = [chosen, response.ok ? await response.text() : ""];
  element("publish-here").hidden = !template;
  element("publish-elsewhere").hidden = Boolean(template);
  say("publish-status", null);
  dialog.showModal();
}
