// The dialog for a game's theme, language and locks, with a preview that follows each choice.

/** @import { Look, Pack, Presentation, Theme } from "../api.js" */
/** @import { Labels } from "../store/library.js" */
import { element, find, input, make, onClicks, svgSource } from "../dom.js";
import { ask, Latest } from "../engine.js";
import { toastError } from "../messages.js";
import { applyColours } from "../player/look.js";
import { phrase } from "../player/phrases.js";
import { isSame } from "../store/changes.js";
import { currentTheme } from "../theme.js";
import { nameOf } from "../words.js";
import { connectDialog } from "./dialog.js";

const { dialog, form } = connectDialog("look", () => dialog.close("done"));
const [previews, language] = [new Latest(), find("look-language", HTMLSelectElement)];
/** @type {Pack} */
let pack = { kind: "pack", levels: [] };
/** With none, the game is light or dark as each player likes. @type {Theme | undefined} */
let base;
/** @type {Record<string, string>} */
let changed = {};

/** @returns {Look | undefined} */
const look = () => (Object.keys(changed).length > 0 ? { base: base ?? currentTheme(), ...changed } : base);

async function preview() {
  const [signal, theme] = [previews.next(), look() ?? currentTheme()];
  // The last level of each kind tends to have the most in it.
  const levels = [...new Map(pack.levels.map((level) => [level.kind, level])).values()];
  const [{ colours, words }, ...pictures] = await Promise.all([
    ask("presentation", { theme, language: language.value }, signal),
    ...levels.map((level) => ask("thumbnail", { level, theme }, signal)),
  ]);
  applyColours(element("look-preview"), colours);
  element("look-play").textContent = phrase("play", {}, words);
  element("look-pictures").replaceChildren(
    ...pictures.map((svg) => make("img", { src: svgSource(svg), alt: "" })),
  );
  for (const field of element("look-colours").querySelectorAll("input"))
    field.value = colours[field.name] ?? "";
}

/** @param {Presentation} presentation */
async function showChoices({ themes, colours }) {
  /** @type {(theme: Theme | undefined) => Promise<HTMLElement>} */
  async function swatch(theme) {
    const choice = make("input", { type: "radio", name: "theme", checked: theme === base });
    choice.oninput = () => (base = theme);
    const label = make("label", { className: "themed" }, choice, theme ?? "player’s choice");
    applyColours(label, (await ask("presentation", { theme: theme ?? currentTheme() })).colours);
    return label;
  }
  element("look-themes").replaceChildren(...(await Promise.all([undefined, ...themes].map(swatch))));
  const fields = Object.keys(colours).map((name) => {
    const field = make("input", { type: "color", name, oninput: () => (changed[name] = field.value) });
    return make("label", {}, field, name);
  });
  element("look-colours").replaceChildren(...fields);
}

form.addEventListener("input", () => preview().catch(toastError));
onClicks({ "look-reset": () => ((changed = {}), preview().catch(toastError)) });

/**
 * Gives what the user has changed, or `null` if they close the dialog.
 * @param {Pack} chosen
 * @returns {Promise<Labels | null>}
 */
export async function askLook(chosen) {
  const { theme, unlock } = (pack = chosen);
  ({ base, ...changed } = typeof theme === "object" && theme ? theme : { base: theme ?? undefined });
  // A tag such as `zh-CN` stays as it is, unless another language is chosen.
  language.value = pack.language?.slice(0, 2) ?? "en";
  input("look-unlock").value = typeof unlock === "number" ? String(unlock) : "";
  element("look-name").textContent = nameOf(pack);
  /** @returns {Record<string, unknown>} */
  const labels = () => ({
    theme: look(),
    language: language.value === "en" ? undefined : language.value,
    unlock: input("look-unlock").valueAsNumber || undefined,
  });
  const before = labels();
  await showChoices(await ask("presentation", {}));
  await preview();
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  const changes = Object.entries(labels()).filter(([key, value]) => !isSame(value, before[key]));
  return dialog.returnValue ? Object.fromEntries(changes) : null;
}
