// The dialog for a new level, generated or blank.

/** @import { Edit, Kind, Level, Work } from "../types.js" */
import { onClicks } from "../dom.js";
import { ask, Latest } from "../engine.js";
import { complainIn, say } from "../messages.js";
import { workOn } from "../store.js";
import { sidesIn } from "../words.js";
import { connectDialog } from "./dialog.js";

/** @param {(work: Work) => void} open */
export function connectNew(open) {
  const requests = new Latest();
  const create = (/** @type {typeof generated} */ maker) =>
    maker(wishesIn(form), requests.next()).then((work) => {
      dialog.close();
      open(work);
    }, complainIn("new-status"));
  const { dialog, form } = connectDialog("new", () => {
    say("new-status", { tone: "busy", lines: ["Generating… Closing this stops it."] });
    return create(generated);
  });
  const showFieldsOfKind = () => {
    for (const field of form.querySelectorAll("label"))
      field.hidden = field.dataset.kinds?.includes(wishesIn(form).kind) === false;
  };
  form.addEventListener("change", showFieldsOfKind);
  dialog.addEventListener("close", () => requests.cancel());
  onClicks({
    blank: () => form.reportValidity() && create(blank),
    new: () => {
      say("new-status", null);
      showFieldsOfKind();
      dialog.showModal();
    },
  });
}

/** @param {HTMLFormElement} form */
function wishesIn(form) {
  const data = new FormData(form);
  const text = (/** @type {string} */ name) => String(data.get(name) ?? "");
  return {
    ...Object.fromEntries(
      ["unique", "fragile", "switches", "splits", "trap"].map((name) => [name, data.has(name)]),
    ),
    kind: /** @type {Kind} */ (text("kind")),
    grid: /** @type {Level["grid"]} */ (text("grid")),
    wrap: data.has("wrap"),
    width: Number(text("width")),
    height: Number(text("height")),
    sides: sidesIn(text("sides") || "1 1 2"),
    minLength: Number(text("minLength")),
    difficulty: text("difficulty") || null,
    seed: text("seed") ? Number(text("seed")) : Math.floor(Math.random() * 1e6),
  };
}

/**
 * @param {ReturnType<typeof wishesIn>} wishes
 * @param {AbortSignal} signal
 */
async function generated(wishes, signal) {
  return workOn(await ask("generate", wishes, signal));
}

/**
 * The least that the editor can start from, grown to the size wished for.
 * @param {ReturnType<typeof wishesIn>} wishes
 * @param {AbortSignal} signal
 */
async function blank({ kind, width, height, sides, grid, wrap }, signal) {
  const floor = Array.from({ length: height }, () => "#".repeat(width));
  /** @type {Record<Kind, { level: Level, edits: Edit[] }>} */
  const beginnings = {
    roll: { level: { kind, rows: floor, box: sides }, edits: [{ tool: "paint", at: [1, 1], tile: "S" }] },
    plumber: { level: { kind, rows: ["-"] }, edits: [{ tool: "resize", width, height }] },
    net: {
      level: { kind, grid, wrap, rows: [grid === "square" ? "><" : "d a"] },
      edits: [{ tool: "resize", width, height }],
    },
  };
  return workOn((await ask("edit", beginnings[kind], signal)).level, { mode: "edit" });
}
