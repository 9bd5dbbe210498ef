// The dialog for a new level, generated or blank, or for a new pack.

/** @import { Declaration, Edit, GenerateOptions, Kind, Level, Pack } from "../api.js" */
import { element, onClicks } from "../dom.js";
import { ask, generateMany, Latest } from "../engine.js";
import { complainIn, say } from "../messages.js";
import { connectDialog } from "./dialog.js";
import { fieldsOf, valueIn } from "./promises.js";

/** @typedef {Partial<GenerateOptions> & { kind: Kind, size: [number, number], box?: Level["box"] }} Options */

/** A campaign has this many levels for each thing that it teaches. */
const LESSONS = 2;

/**
 * Gives the function that shows the dialog, for a level of a pack if it is given one.
 * @param {(level: Level, mode: "play" | "edit", pack: string) => void} open
 * @param {(pack: Pack) => Promise<void>} openPack
 */
export function connectNew(open, openPack) {
  const requests = new Latest();
  let pack = "";
  /** @type {Declaration[]} */
  let promises = [];
  const create = (/** @type {typeof generated} */ maker) =>
    maker(optionsIn(form, promises), requests.next())
      .then((level) => {
        dialog.close();
        open(level, maker === blank ? "edit" : "play", pack);
      })
      .catch(complainIn("new-status"));
  const { dialog, form } = connectDialog("new", () => {
    say("new-status", { tone: "busy", lines: ["Generating… Closing this stops it."] });
    const count = pack ? 0 : Number(new FormData(form).get("count"));
    return count ? createCampaign(count).catch(complainIn("new-status")) : create(generated);
  });
  /** @param {number} count */
  async function createCampaign(count) {
    const options = { ...optionsIn(form, promises), count };
    const levels = await generateMany({ ...options, campaign: true, lessons: LESSONS }, requests.next());
    await openPack({ kind: "pack", name: `Seed ${options.seed}`, levels });
    dialog.close();
  }
  /** Each kind keeps what was typed for it. @type {Map<Kind, Record<string, HTMLElement[]>>} */
  const fields = new Map();
  async function showFieldsOfKind() {
    if (promises.length === 0) promises = await ask("promises", {});
    const { kind } = optionsIn(form, []);
    fields.set(kind, fields.get(kind) ?? fieldsByPlace(promises, kind));
    for (const [id, labels] of Object.entries(fields.get(kind) ?? {})) element(id).replaceChildren(...labels);
  }
  const showFields = () =>
    showFieldsOfKind().then(() => disableClashes(form, promises), complainIn("new-status"));
  showFields();
  form.addEventListener("change", ({ target }) =>
    target instanceof HTMLInputElement && target.name === "kind"
      ? showFields()
      : disableClashes(form, promises),
  );
  dialog.addEventListener("close", () => requests.cancel());
  function show(forPack = "") {
    pack = forPack;
    element("new-title").textContent = pack ? "New level for the pack" : "New level";
    element("new-pack").hidden = element("new-count").hidden = Boolean(pack);
    say("new-status", null);
    showFields();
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
 * The fields of a kind, by the id of the element that holds them.
 * @param {Declaration[]} promises
 * @param {Kind} kind
 */
function fieldsByPlace(promises, kind) {
  const fields = (/** @type {boolean} */ ofBoard) =>
    promises
      .filter(({ kinds, shapesBoard }) => kinds.includes(kind) && shapesBoard === ofBoard)
      .flatMap((promise) => fieldsOf(promise, kind));
  const others = fields(false);
  return {
    "new-board": fields(true),
    "new-fields": others.filter((label) => label.className === "field"),
    "new-checks": others.filter((label) => label.className === "check"),
  };
}

/**
 * A field that is disabled is neither validated nor sent.
 * @param {HTMLFormElement} form
 * @param {Declaration[]} promises
 */
function disableClashes(form, promises) {
  const isUnsolvable = new FormData(form).has("unsolvable");
  for (const { name } of promises.filter(({ needsSolution }) => needsSolution))
    form.querySelector(`[name=${name}]`)?.toggleAttribute("disabled", isUnsolvable);
}

/**
 * @param {HTMLFormElement} form
 * @param {Declaration[]} promises
 * @returns {Options}
 */
function optionsIn(form, promises) {
  const data = new FormData(form);
  return {
    ...Object.fromEntries(promises.map((promise) => [promise.name, valueIn(data, promise)])),
    kind: /** @type {Kind} */ (data.get("kind")),
    size: [Number(data.get("width")), Number(data.get("height"))],
    seed: data.get("seed") ? Number(data.get("seed")) : Math.floor(Math.random() * 1e6),
  };
}

/**
 * @param {Options} options
 * @param {AbortSignal} signal
 */
function generated(options, signal) {
  return ask("generate", { options }, signal);
}

/**
 * The least that the editor can start from, grown to the size asked for.
 * @param {Options} options
 * @param {AbortSignal} signal
 */
async function blank(options, signal) {
  const { kind, size, box } = options;
  const [width, height] = size;
  if (kind === "net") return ask("blankNet", { options }, signal);
  const floor = Array.from({ length: height }, () => "#".repeat(width));
  /** @type {Record<typeof kind, { level: Level, edits: Edit[] }>} */
  const beginnings = {
    roll: {
      level: { kind, rows: floor, box: box ?? undefined },
      edits: [{ tool: "paint", at: [1, 1], tile: "S" }],
    },
    plumber: { level: { kind, rows: ["-"] }, edits: [{ tool: "resize", width, height }] },
  };
  return (await ask("edit", { ...beginnings[kind], tally: false }, signal)).level;
}
