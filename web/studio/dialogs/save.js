// The dialog for saving a level or a pack: back to the studio's file, or as text in any format that fits.

/** @import { Export, HostFile } from "../api.js" */
/** @import { Work } from "../work.js" */
import { button, element, find, make, onClicks } from "../dom.js";
import { ask } from "../engine.js";
import { complainIn, say, toast } from "../messages.js";
import { fileHost, loadFile } from "../origin.js";
import { Refusal } from "../refusal.js";
import { retireDraft, storeDraft } from "../store/drafts.js";
import { addPack, binder, binders, followFile, forgetPack, joinPack, packIn } from "../store/packs.js";
import { isSameLevel } from "../store/work.js";
import { nameOf, sentence } from "../words.js";
import { connectDialog } from "./dialog.js";
import { downloadAs } from "./download.js";

/** @type {Record<string, string>} */
const EXTENSIONS = { toml: "toml", json: "json", hexapipes: "json", tiled: "tmj", tmx: "tmx", svg: "svg" };

const [format, text] = [find("save-format", HTMLSelectElement), find("save-text", HTMLTextAreaElement)];
const { dialog } = connectDialog("save", download);
/** @type {Export[]} */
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
 * The way back into the studio's file.
 * @typedef {{ origin?: { name: string }, save: (allow: string[]) => Promise<HostFile> }} Back
 */

/**
 * @param {Work} work
 * @param {() => void} store
 */
export async function showSave(work, store) {
  const own = work.slot && binder(work.slot.pack);
  const back = own
    ? backForPack(own.id)
    : { origin: work.origin, save: (/** @type {string[]} */ allow) => saveLevel(work, allow, store) };
  const packs = find("save-packs", HTMLSelectElement);
  packs.replaceChildren(
    ...binders().map(({ id, pack }) => new Option(nameOf(pack), id)),
    new Option("A new pack", ""),
  );
  button("save-join").onclick = () => {
    joinPack(work, packs.value || addPack({ kind: "pack", levels: [] }).id);
    if (!binder(work.slot?.pack ?? "")?.unkept) retireDraft(work);
    store();
    dialog.close();
    toast("Added. The pack is under All levels.");
  };
  button("save-whole").onclick = () => showPackSave(own?.id ?? "").catch(complainIn("save-status"));
  await show(
    own ? "level of a pack" : "level",
    nameOf(work.level),
    ask("export", { level: work.level }),
    back,
  );
}

/** @param {string} id */
export async function showPackSave(id) {
  const own = binder(id);
  if (own) await show("pack", nameOf(own.pack), ask("exportPack", { pack: packIn(own) }), backForPack(id));
}

/**
 * @param {string} id
 * @returns {Back}
 */
function backForPack(id) {
  async function save(/** @type {string[]} */ allow) {
    const own = binder(id);
    if (!own?.origin || !fileHost) throw new Error("that pack has been closed in another tab");
    const file = await fileHost.save({
      was: own.origin.was,
      pack: packIn(own),
      origins: own.slots.map(({ from }) => from),
      allow,
    });
    // Another tab may have gone on meanwhile.
    if (JSON.stringify(binder(id)) === JSON.stringify(own)) forgetPack(id);
    followFile(file);
    document.dispatchEvent(new Event("packsaved"));
    return file;
  }
  return { origin: binder(id)?.origin, save };
}

/**
 * @param {"level" | "level of a pack" | "pack"} what
 * @param {string} name
 * @param {Promise<Export[]>} exporting
 * @param {Back} way
 */
async function show(what, name, exporting, way) {
  const [exported, file] = await Promise.all([
    exporting,
    loadFile().catch((/** @type {Error} */ error) => error),
  ]);
  files = exported;
  element("save-title").textContent = what === "pack" ? "Save the pack" : "Save";
  element("save-joining").hidden = what !== "level";
  element("save-whole").hidden = what !== "level of a pack";
  fileName = name;
  const fitting = files.filter(({ refusal }) => !refusal).map((file) => new Option(file.format));
  const refused = files.flatMap(({ refusal }) =>
    refusal ? make("option", { disabled: true }, refusal) : [],
  );
  format.replaceChildren(...fitting, make("optgroup", { label: "Do not fit" }, ...refused));
  format.value = "toml";
  if (!format.value) format.value = "json";
  text.value = chosenText();

  const [back, hindrance] = [
    button("save-back"),
    file && hindranceTo(file, way, what === "pack" ? what : "level"),
  ];
  back.hidden = !file;
  back.disabled = Boolean(hindrance);
  back.textContent = `Save to ${file instanceof Error ? "the studio’s file" : file?.name}`;
  back.onclick = () => saveBack(way, []);
  element("save-hindrance").hidden = !hindrance;
  element("save-hindrance").textContent = sentence(hindrance ?? "");
  for (const [id, isFirst] of Object.entries({
    "save-back": file && !hindrance,
    download: !file || hindrance,
  }))
    button(id).classList.toggle("primary", Boolean(isFirst));
  say("save-status", null);
  if (!dialog.open) dialog.showModal();
}

/**
 * Why it cannot be saved to the file, if it cannot.
 * @param {HostFile | Error} file
 * @param {Back} way
 * @param {string} noun
 */
function hindranceTo(file, { origin }, noun) {
  if (file instanceof Error) return `it cannot be read now: ${file.message.split("\n")[0]}`;
  if (file.whyNot) return `${file.whyNot}. Download a copy instead`;
  if (file.name === origin?.name) return null;
  return `this ${noun} did not come from that file, and would replace one that did. Download it instead, or open the file’s own level from All levels`;
}

/**
 * @param {Work} work
 * @param {string[]} allow
 * @param {() => void} store
 */
async function saveLevel(work, allow, store) {
  const { level, origin } = work;
  if (!origin || !fileHost) throw new Error("this level did not come from the studio’s file");
  const file = await fileHost.save({ index: origin.index, was: origin.was, level, allow });
  // The file may have had no room for the name. Then the draft still has more than it does.
  const nameless = { ...level, name: null };
  const saved =
    file.levels.find((other) => isSameLevel(other, level)) ??
    file.levels.find((other) => isSameLevel(other, nameless));
  origin.was = saved ?? file.levels[origin.index] ?? level;
  if (isSameLevel(origin.was, level)) retireDraft(work);
  else storeDraft(work);
  store();
  return file;
}

/**
 * @param {Back} way
 * @param {string[]} allow The harms that the user has agreed to.
 */
async function saveBack(way, allow) {
  try {
    const { name } = await way.save(allow);
    dialog.close();
    toast(`Saved to ${name}.`);
  } catch (error) {
    if (!(error instanceof Refusal && error.harms.length > 0)) return complainIn("save-status")(error);
    const [headline, lines] = ["Not saved yet", error.harms.map(sentence)];
    say("save-status", {
      tone: "warn",
      headline,
      lines,
      offer: ["Save anyway", () => saveBack(way, error.harms)],
    });
  }
}

function download() {
  downloadAs(fileName, EXTENSIONS[format.value] ?? "txt", chosenText());
  dialog.close();
}
