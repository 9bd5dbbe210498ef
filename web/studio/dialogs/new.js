// The dialog for a new level, generated or blank.

/** @import { Difficulty, Edit, Feature, Kind, Lattice, Level, Pack, Rule, Wishes } from "../api.js" */
import { element, input, onClicks } from "../dom.js";
import { ask, Latest } from "../engine.js";
import { complainIn, say } from "../messages.js";
import { SIDES_PATTERN, sidesIn } from "../words.js";
import { connectDialog } from "./dialog.js";

/**
 * Gives the function that shows the dialog, for a level of a pack if it is given one.
 * @param {(level: Level, mode: "play" | "edit", pack: string) => void} open
 * @param {(pack: Pack) => Promise<void>} openPack
 */
export function connectNew(open, openPack) {
  const requests = new Latest();
  let pack = "";
  const create = (/** @type {typeof generated} */ maker) =>
    maker(wishesIn(form), requests.next())
      .then((level) => {
        dialog.close();
        open(level, maker === blank ? "edit" : "play", pack);
      })
      .catch(complainIn("new-status"));
  const { dialog, form } = connectDialog("new", () => {
    say("new-status", { tone: "busy", lines: ["Generating… Closing this stops it."] });
    return create(generated);
  });
  const showFieldsOfKind = () => {
    for (const label of form.querySelectorAll("label")) {
      label.hidden = label.dataset.kinds?.includes(wishesIn(form).kind) === false;
      // A field that is disabled is neither validated nor sent.
      label.control?.toggleAttribute("disabled", label.hidden);
    }
  };
  input("new-box").pattern = SIDES_PATTERN;
  form.addEventListener("change", showFieldsOfKind);
  dialog.addEventListener("close", () => requests.cancel());
  function show(forPack = "") {
    pack = forPack;
    element("new-title").textContent = pack ? "New level for the pack" : "New level";
    element("new-pack").hidden = Boolean(pack);
    say("new-status", null);
    showFieldsOfKind();
    dialog.showModal();
  }
  onClicks({
    blank: () => form.reportValidity() && create(blank),
    new: () => show(),
    "new-pack": () =>
      openPack({ kind: "pack", levels: [] }).then(() => dialog.close(), complainIn("new-status")),
  });
  return show;
}

/**
 * @param {HTMLFormElement} form
 * @returns {Wishes}
 */
function wishesIn(form) {
  const data = new FormData(form);
  const text = (/** @type {string} */ name) => String(data.get(name) ?? "");
  return {
    unique: data.has("unique"),
    essential: true,
    with: /** @type {Feature[]} */ (data.getAll("with")),
    trap: data.has("trap"),
    kind: /** @type {Kind} */ (text("kind")),
    grid: /** @type {Lattice} */ (text("grid") || "square"),
    rule: /** @type {Rule} */ (text("rule") || "tree"),
    wrap: data.has("wrap"),
    width: Number(text("width")),
    height: Number(text("height")),
    sides: sidesIn(text("sides")),
    minLength: Number(text("minLength")),
    difficulty: /** @type {Difficulty | null} */ (text("difficulty") || null),
    seed: text("seed") ? Number(text("seed")) : Math.floor(Math.random() * 1e6),
  };
}

/**
 * @param {Wishes} wishes
 * @param {AbortSignal} signal
 */
function generated(wishes, signal) {
  return ask("generate", wishes, signal);
}

/**
 * The least that the editor can start from, grown to the size wished for.
 * @param {Wishes} wishes
 * @param {AbortSignal} signal
 */
async function blank(wishes, signal) {
  const { kind, width, height, sides } = wishes;
  if (kind === "net") return ask("blankNet", wishes, signal);
  const floor = Array.from({ length: height }, () => "#".repeat(width));
  /** @type {Record<typeof kind, { level: Level, edits: Edit[] }>} */
  const beginnings = {
    roll: { level: { kind, rows: floor, box: sides }, edits: [{ tool: "paint", at: [1, 1], tile: "S" }] },
    plumber: { level: { kind, rows: ["-"] }, edits: [{ tool: "resize", width, height }] },
  };
  return (await ask("edit", { ...beginnings[kind], tally: false }, signal)).level;
}
