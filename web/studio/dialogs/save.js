// The dialog for saving a level or a pack: back to the studio's file, or as text in any format that fits.

/** @import { Export } from "../api.js" */
/** @import { Store } from "../store/store.js" */
import { button, element, find, make, onClicks } from "../dom.js";
import { ask } from "../engine.js";
import { complainIn, say, toast, toastError } from "../messages.js";
import { Refusal } from "../refusal.js";
import { nameOf, sentence } from "../words.js";
import { connectDialog } from "./dialog.js";
import { downloadAs, downloadAsPng } from "./download.js";
import { copy } from "./share.js";

/** @type {Record<string, string>} */
const EXTENSIONS = { toml: "toml", json: "json", hexapipes: "json", tiled: "tmj", tmx: "tmx", svg: "svg" };

const [format, text] = [find("save-format", HTMLSelectElement), find("save-text", HTMLTextAreaElement)];
const complain = complainIn("save-status");
const { dialog } = connectDialog("save", () => download().catch(complain));
/** @type {Export[]} */
let files = [];
let fileName = "";

const chosen = () => files.find((file) => file.format === format.value);
format.addEventListener("change", showChosen);
onClicks({
  async "copy-text"() {
    if (await copy(chosen()?.text ?? "")) return say("save-status", { tone: "good", lines: ["Copied."] });
    text.select();
    say("save-status", {
      tone: "info",
      lines: ["This browser lets no page copy. The text is selected for you."],
    });
  },
});

function showChosen() {
  const { text: content = "", losses = [], needsFormat, picture } = chosen() ?? {};
  const lines = [
    ...losses.map((loss) => sentence(`it leaves out ${loss}`)),
    ...(needsFormat
      ? [`To open it again, choose the format ${format.value}: its text alone does not tell.`]
      : []),
    ...(picture ? [`Download also saves ${picture.name}. Keep it beside the map, under that name.`] : []),
  ];
  text.value = content;
  say("save-notes", lines.length > 0 ? { tone: losses.length > 0 ? "warn" : "info", lines } : null);
}

async function download() {
  const { text = "", picture } = chosen() ?? {};
  downloadAs(fileName, EXTENSIONS[format.value] ?? "txt", text);
  if (picture) await downloadAsPng(picture);
  dialog.close();
}

/**
 * @param {Store} store
 * @param {string} id A level's or a pack's.
 */
export async function showSave(store, id) {
  const { library, edits, file } = store;
  const failure = await file.read().catch((/** @type {Error} */ error) => error);
  for (const level of library.pack(id)?.keys.levels ?? []) await edits.parSettled(level);
  const [level, pack, home] = [library.level(id), library.pack(id), library.packOf(id)];
  if (pack) files = await ask("exportPack", { pack: library.contentOf(pack) });
  else if (level) files = await ask("export", { level: level.keys });
  else throw new Error("that is no longer in its file");
  fileName = nameOf((pack ?? level)?.keys ?? {});

  element("save-title").textContent = pack ? "Save the pack" : "Save";
  element("save-joining").hidden = Boolean(pack ?? home);
  element("save-whole").hidden = !home;
  button("save-whole").onclick = () => showSave(store, home?.id ?? "").catch(complain);
  offerPacks(store, id);
  offerFile(store, id, failure?.message.split("\n")[0] ?? (file.content && file.hindranceTo(id)));

  const fitting = files.filter(({ refusal }) => !refusal).map((file) => new Option(file.format));
  const refused = files.flatMap(({ refusal }) =>
    refusal ? make("option", { disabled: true }, sentence(refusal)) : [],
  );
  format.replaceChildren(...fitting, make("optgroup", { label: "Do not fit" }, ...refused));
  format.value = "toml";
  if (!format.value) format.value = "json";
  showChosen();
  say("save-status", null);
  if (!dialog.open) dialog.showModal();
}

/**
 * @param {Store} store
 * @param {string} id
 */
function offerPacks({ library, edits, file }, id) {
  const list = find("save-packs", HTMLSelectElement);
  const ids = new Set([file.packId ?? [], library.packs().map(({ id }) => id)].flat());
  const options = [...ids].map((id) => new Option(nameOf(library.pack(id)?.keys ?? {}), id));
  list.replaceChildren(...options, new Option("A new pack", ""));
  async function join() {
    library.insert(id, list.value || library.addPack({ kind: "pack", levels: [] }));
    dialog.close();
    toast("Added. The pack is under All levels.");
    edits.findPar(id).catch(toastError);
  }
  button("save-join").onclick = () => join().catch(complain);
}

/**
 * @param {Store} store
 * @param {string} id
 * @param {string | null} hindrance
 */
function offerFile(store, id, hindrance) {
  const [back, name] = [button("save-back"), store.file.content?.name];
  Object.assign(back, { hidden: !name && !hindrance, disabled: Boolean(hindrance) });
  back.textContent = `Save to ${name ?? "the studio’s file"}`;
  back.onclick = () => saveBack(store, id, []);
  back.classList.toggle("primary", Boolean(name && !hindrance));
  button("download").classList.toggle("primary", !name || Boolean(hindrance));
  element("save-hindrance").hidden = !hindrance;
  element("save-hindrance").textContent = sentence(hindrance ?? "");
}

/**
 * @param {Store} store
 * @param {string} id
 * @param {string[]} allow The harms that the user has agreed to.
 */
async function saveBack(store, id, allow) {
  try {
    await store.file.save(id, allow);
    dialog.close();
    toast(`Saved to ${store.file.content?.name}.`);
  } catch (error) {
    if (!(error instanceof Refusal && error.harms.length > 0)) return complain(error);
    say("save-status", {
      tone: "warn",
      headline: "Not saved yet",
      lines: error.harms.map(sentence),
      offer: ["Save anyway", () => saveBack(store, id, [...allow, ...error.harms])],
    });
  }
}
