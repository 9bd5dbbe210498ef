// The dialog for saving: back to the studio's file, or as text in any format that fits.

/** @import { Questions, Work } from "../types.js" */
import { button, find, make, onClicks } from "../dom.js";
import { ask } from "../engine.js";
import { loadFile, saveToFile } from "../host.js";
import { complainIn, say, toast } from "../messages.js";
import { discardDraft } from "../store.js";
import { nameOf } from "../words.js";
import { connectDialog } from "./dialog.js";

/** @type {Record<string, string>} */
const EXTENSIONS = { toml: "toml", json: "json", hexapipes: "json", svg: "svg" };

const [format, text] = [find("save-format", HTMLSelectElement), find("save-text", HTMLTextAreaElement)];
const { dialog } = connectDialog("save", download);
/** @type {Questions["export"][1]} */
let files = [];
let fileName = "";

const chosenText = () => files.find((file) => file.format === format.value)?.text ?? "";
format.addEventListener("change", () => (text.value = chosenText()));
onClicks({
  "copy-text": () =>
    navigator.clipboard
      .writeText(chosenText())
      .then(() => say("save-status", { tone: "good", lines: ["Copied."] }), complainIn("save-status")),
});

/**
 * @param {Work} work
 * @param {() => void} store
 */
export async function showSave(work, store) {
  const [exported, file] = await Promise.all([
    ask("export", { level: work.level }),
    loadFile().catch(() => null),
  ]);
  files = exported;
  fileName =
    nameOf(work.level)
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? "level";
  const fitting = files.filter(({ refusal }) => !refusal).map((file) => new Option(file.format));
  const refused = files.flatMap(({ refusal }) =>
    refusal ? make("option", { disabled: true }, refusal) : [],
  );
  format.replaceChildren(...fitting, make("optgroup", { label: "Do not fit" }, ...refused));
  format.value = "toml";
  text.value = chosenText();

  const back = button("save-back");
  back.hidden = !(file?.writable && file.name === work.origin?.name);
  back.textContent = `Save to ${file?.name}`;
  back.onclick = () => saveBack(work).then(store, complainIn("save-status"));
  button("download").classList.toggle("primary", back.hidden);
  say("save-status", null);
  dialog.showModal();
}

/** @param {Work} work */
async function saveBack(work) {
  if (!work.origin) return;
  const { name, levels } = await saveToFile(work.origin, work.level);
  work.origin.was = levels[work.origin.index] ?? work.level;
  discardDraft(work);
  dialog.close();
  toast(`Saved to ${name}.`);
}

function download() {
  const href = URL.createObjectURL(new Blob([chosenText()], { type: "application/octet-stream" }));
  make("a", { href, download: `${fileName}.${EXTENSIONS[format.value] ?? "txt"}` }).click();
  // The browser reads it only after this task.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  dialog.close();
}
