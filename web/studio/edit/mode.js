// Editing: turns keys and gestures into edits with the chosen tool.

/** @import { Cell, Effect, Point } from "../api.js" */
/** @import { Screen, Mode } from "../workspace.js" */
/** @import { Tool } from "./tools.js" */
import { centreOf, isSameCell, sideFacing, sideKeys } from "../board/geometry.js";
import { onGestures } from "../board/gestures.js";
import { element, listKeys, onClicks, onKeys, press } from "../dom.js";
import { ask, Latest } from "../engine.js";
import { narrate, say, toastError } from "../messages.js";
import { Editor } from "./editor.js";
import { connectFields } from "./fields.js";
import { PaletteView } from "./palette.js";
import { showRefining } from "./refine.js";
import { Wiring } from "./wiring.js";

/** @type {Effect[]} */
const EFFECTS = ["toggle", "open", "close"];
/** As they are listed, by grid. @type {Record<string, string>} */
const SIDE_KEYS = { square: "DWAX", hexagonal: "DEWAZX" };

/**
 * @param {Screen} screen
 * @returns {Mode}
 */
export function startEditing(screen) {
  const { work, view, store, signal } = screen;
  view.showPins("");
  const [editor, wiring] = [new Editor(screen), new Wiring()];
  /** The cells that Refine must leave alone. @type {Cell[]} */
  let kept = [];
  let isKeeping = true;
  const palette = new PaletteView(screen, editor, choose);
  const [listedKeys, descriptions] = [
    [...(SIDE_KEYS[work.level.grid ?? "square"] ?? "DEWQAZXC")],
    new Latest(signal),
  ];

  /** @param {Tool} tool */
  function choose(tool) {
    wiring.picked = [];
    view.select(tool.tool === "keep" ? kept : []);
    palette.mark(tool);
    element("effects").hidden = tool.tool !== "wire";
    element("tool-help").textContent = tool.help;
  }

  /** @param {Effect} effect */
  function chooseEffect(effect) {
    wiring.effect = effect;
    for (const other of EFFECTS) press(`effect-${other}`, other === effect);
  }

  /**
   * @param {Cell} at
   * @param {number} side
   * @param {boolean} [continuesStroke]
   */
  function use(at, side, continuesStroke) {
    const { chosen } = palette;
    if (chosen.tool === "paint") editor.apply({ tool: "paint", at, tile: chosen.tile }, continuesStroke);
    else if (chosen.tool === "link" || chosen.tool === "barrier")
      editor.apply({ tool: chosen.tool, at, side });
    else if (chosen.tool === "keep") keep(at, continuesStroke);
    else if (chosen.tool !== "wire") editor.apply({ tool: chosen.tool, at });
    else wire(at);
  }

  /**
   * A stroke goes on as it began: keeping, or letting go.
   * @param {Cell} at
   */
  function keep(at, continuesStroke = false) {
    if (!continuesStroke) isKeeping = !kept.some((cell) => isSameCell(cell, at));
    kept = [...kept.filter((cell) => !isSameCell(cell, at)), ...(isKeeping ? [at] : [])];
    view.select(kept);
  }

  function refine() {
    const isOnBoard = (/** @type {Cell} */ [row, col]) =>
      row <= view.layout.height && col <= view.layout.width;
    showRefining(work.level, kept.filter(isOnBoard), (level) => editor.apply({ tool: "replace", level }));
  }

  /** @param {Cell} at */
  function wire(at) {
    const { help, edit } = wiring.click((cell) => editor.tileAt(cell), at);
    element("tool-help").textContent = help;
    view.select(wiring.picked);
    if (edit) editor.apply(edit);
  }

  const erase = (/** @type {Cell} */ at, continuesStroke = false) =>
    editor.apply({ tool: "paint", at, tile: "." }, continuesStroke);

  /** @type {(at: Cell | null, point: Point, isReversed: boolean) => void} */
  const tap = (at, point, isReversed) => {
    if (at && isReversed) erase(at);
    else if (at) use(at, sideFacing(view.layout, at, point));
  };

  /** @type {(from: Cell, to: Cell, isFirst: boolean, isReversed: boolean) => void} */
  const drag = (from, to, isFirst, isReversed) => {
    if (isReversed) {
      if (isFirst) erase(from);
      return erase(to, true);
    }
    const { chosen } = palette;
    const side = sideFacing(view.layout, from, centreOf(view.layout, to));
    if (chosen.tool === "link") editor.apply({ tool: "link", at: from, side, joined: true }, !isFirst);
    // To any other tool, a press that slips over an edge is a click by that edge.
    else if (isFirst) use(from, side);
    if (chosen.tool === "keep") keep(to, true);
    if (chosen.tool !== "paint") return;
    // A start or a goal that followed the pointer would leave a trail of floor.
    if (!"SG".includes(chosen.tile)) use(to, side, true);
  };

  onClicks({ refine }, signal);
  onGestures(view, { tap, drag, hasCursor: true }, signal);
  onClicks(
    Object.fromEntries(EFFECTS.map((effect) => [`effect-${effect}`, () => chooseEffect(effect)])),
    signal,
  );
  onKeys((key, event) => {
    const { chosen, tools } = palette;
    const [step, side] = [{ "[": -1, "]": 1 }[key], sideKeys(view.layout, view.cursor).get(key)];
    if (view.steer(key)) {
      ask("describe", { level: work.level, history: [], at: view.cursor }, descriptions.next()).then(
        narrate,
        toastError,
      );
    } else if (key === " " || key === "enter") use(view.cursor, 0);
    else if (key === "delete" || key === "backspace") erase(view.cursor);
    else if (key === "ctrl+y" || (key === "ctrl+z" && event.shiftKey)) editor.travel("future");
    else if (key === "ctrl+z") editor.travel("past");
    else if (key === "escape") choose(chosen);
    else if (step) choose(tools.at((tools.indexOf(chosen) + step) % tools.length) ?? chosen);
    else if (side !== undefined && (chosen.tool === "link" || chosen.tool === "barrier"))
      use(view.cursor, side);
    else return false;
    return true;
  }, signal);
  listKeys([
    [["←", "↑", "↓", "→"], "choose a cell"],
    [["Space", "Del"], "use the tool, erase"],
    [["[", "]"], "change tool"],
    ...(work.level.kind === "net"
      ? [/** @type {[string[], string]} */ ([listedKeys, "use it on a side"])]
      : []),
  ]);

  function redraw() {
    palette.draw();
    choose(palette.chosen);
    return editor.redraw();
  }
  connectFields(editor, screen, () => palette.follow());
  chooseEffect("toggle");
  say("verdict", { tone: "busy", headline: "Checking…" });
  void redraw();
  return { redraw, follow: () => editor.follow(), settled: () => store.edits.settled(work.id) };
}
