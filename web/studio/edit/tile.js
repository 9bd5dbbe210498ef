// The dialog in which a designer makes a tile of their own, or changes one.

/** @import { Edit, Level, OwnTile, Palette, Stance } from "../api.js" */
import { connectDialog } from "../dialogs/dialog.js";
import { element, find, input, make, svgSource } from "../dom.js";
import { ask } from "../engine.js";
import { toastError } from "../messages.js";

const COLOURS = ["#e9a23b", "#58b989", "#b784e0", "#e8738f", "#5aa7e8", "#b5b952"];

const { dialog, form } = connectDialog("tile", () => dialog.close("done"));
const menu = (/** @type {string} */ key) => find(`tile-${key}`, HTMLSelectElement);
element("tile-delete").onclick = () => dialog.close("delete");

/** @returns {OwnTile} */
function tileInForm() {
  const becomes = menu("becomes").value || null;
  menu("under").disabled = !becomes;
  return {
    name: input("tile-name").value.trim() || null,
    color: input("tile-color").value,
    holds: /** @type {Stance} */ (menu("holds").value),
    becomes,
    under: /** @type {Stance} */ (becomes ? menu("under").value : "any"),
  };
}

/**
 * The engine draws the tile and says what it does, as it will in the game.
 * @param {Level} level
 * @param {string} letter
 */
async function preview(level, letter) {
  const tile = tileInForm();
  /** @type {Level} */
  const sample = { kind: "roll", rows: [`#${letter}#`], tiles: { ...level.tiles, [letter]: tile } };
  const [picture, { swatches }] = await Promise.all([
    ask("thumbnail", { level: sample }),
    ask("tiles", { level: sample }),
  ]);
  if (JSON.stringify(tile) !== JSON.stringify(tileInForm())) return;
  find("tile-picture", HTMLImageElement).src = svgSource(picture);
  element("tile-rule").textContent = swatches.find(({ symbol }) => symbol === letter)?.rule ?? "";
}

/**
 * Gives the edit that the designer asks for, or `null` if they close the dialog.
 * @param {Level} level
 * @param {Palette} palette
 * @param {string} letter
 * @returns {Promise<Edit | null>}
 */
export async function askTile(level, palette, letter) {
  const old = level.tiles?.[letter];
  const outcomes = palette.swatches.filter(({ isOutcome, symbol }) => isOutcome && symbol !== letter);
  menu("becomes").replaceChildren(
    make("option", { value: "" }, "Stays as it is"),
    ...outcomes.map(({ symbol, name }) => make("option", { value: symbol }, `Becomes ${name}`)),
  );
  element("tile-title").textContent = old ? `Tile ${letter}` : "New tile";
  element("tile-delete").hidden = !old;
  input("tile-name").value = old?.name ?? "";
  input("tile-color").value =
    old?.color ?? COLOURS[Object.keys(level.tiles ?? {}).length % COLOURS.length] ?? "";
  menu("holds").value = old?.holds ?? "any";
  menu("becomes").value = old?.becomes ?? "";
  menu("under").value = old?.under ?? "any";
  const firstColour = input("tile-color").value;
  form.oninput = () => preview(level, letter).catch(toastError);
  preview(level, letter).catch(toastError);
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  const tile = tileInForm();
  if (old && tile.color === firstColour) tile.color = old.color;
  return dialog.returnValue
    ? { tool: "define", letter, tile: dialog.returnValue === "done" ? tile : null }
    : null;
}
