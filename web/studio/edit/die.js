// The editor's fields for a die.

/** @import { Die, Level, Match } from "../api.js" */
/** @import { Editor } from "./editor.js" */
import { element, find, input } from "../dom.js";

const FACES = /** @type {const} */ (["top", "north", "east"]);
const menu = (/** @type {string} */ key) => find(`die-${key}`, HTMLSelectElement);

/**
 * Gives the function that shows a level's die. The engine refuses faces that cannot meet, and the fields keep them
 * until they are mended.
 * @param {Editor} editor
 * @param {AbortSignal} signal
 */
export function connectDie(editor, signal) {
  const apply = () => {
    const [top = 0, north = 0, east = 0] = FACES.map((face) => input(`die-${face}`).valueAsNumber || 0);
    /** @type {Die} */
    const die = {
      top,
      north,
      east,
      never_top: [...(input("die-never").value.match(/\d/g) ?? [])].map(Number),
      goal_top: input("die-goal").valueAsNumber || null,
      match: /** @type {Match} */ (menu("match").value),
    };
    editor.apply({ tool: "die", die: input("is-die").checked ? die : null });
  };
  element("die").addEventListener("change", apply, { signal });
  let shown = "";
  return (/** @type {Level} */ { kind, die }) => {
    element("die").hidden = kind !== "roll";
    element("box-field").hidden = kind !== "roll" || Boolean(die);
    element("die-fields").hidden = !die;
    if (shown === (shown = JSON.stringify(die ?? null))) return;
    input("is-die").checked = Boolean(die);
    FACES.forEach((face, index) => (input(`die-${face}`).value = `${die?.[face] ?? index + 1}`));
    input("die-never").value = die?.never_top?.join(" ") ?? "";
    input("die-goal").value = `${die?.goal_top ?? ""}`;
    menu("match").value = die?.match ?? "after";
  };
}
