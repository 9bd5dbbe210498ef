// The editor's tools for each kind, and their buttons.

/** @import { Kind, Level, Palette } from "../api.js" */
/** @import { IconName } from "../icons.js" */
import { element, make, svgSource } from "../dom.js";
import { ask } from "../engine.js";
import { icon } from "../icons.js";
import { toastError } from "../messages.js";
import { PICK } from "./wiring.js";

/**
 * @typedef {{ label: string, help: string, icon?: IconName } & (
 *   | { tool: "paint", tile: string }
 *   | { tool: "wire" | "keep" | "gem" | "turn" | "lock" | "inlet" | "outlet" | "link" | "barrier" }
 * )} Tool One with no icon shows its tile.
 */

/** @type {Tool} */
const TURN = { label: "Turn", tool: "turn", icon: "clockwise", help: "Click a tile to set how it starts." };

/** @type {Tool} */
const LOCK = {
  label: "Lock",
  tool: "lock",
  icon: "lock",
  help: "Click a pipe to lock it as it lies, or to free it.",
};

/** @type {Tool} */
const KEEP = {
  label: "Keep",
  tool: "keep",
  icon: "pin",
  help: "Click or drag over the cells that Refine must leave as they are.",
};

/** @type {Record<Kind, [Tool, ...Tool[]]>} */
const TOOLS = {
  roll: [
    { label: "Floor", tool: "paint", tile: "#", help: "Click or drag to lay floor. Right-click erases." },
    { label: "Erase", tool: "paint", tile: ".", icon: "eraser", help: "Click or drag to leave void." },
    { label: "Start", tool: "paint", tile: "S", help: "Click to move the start; again for another face." },
    { label: "Goal", tool: "paint", tile: "G", help: "Click to move the goal; again for another face." },
    { label: "Fragile", tool: "paint", tile: "!", help: "A standing box falls through it." },
    { label: "Bridge", tool: "paint", tile: "=", help: "A bridge that starts present." },
    { label: "Gap", tool: "paint", tile: "-", help: "A bridge that starts absent." },
    {
      label: "Splitter",
      tool: "paint",
      tile: "@",
      help: "Turns a standing box into two cubes. Wire it next.",
    },
    { label: "Soft", tool: "paint", tile: "o", help: "A switch that anything presses. Wire it next." },
    { label: "Heavy", tool: "paint", tile: "x", help: "A switch for a standing box only. Wire it next." },
    { label: "Gem", tool: "gem", icon: "gem", help: "Click a tile to put a gem on it, or to take it off." },
    { label: "Wire", tool: "wire", icon: "wire", help: PICK },
  ],
  plumber: [
    {
      label: "Straight",
      tool: "paint",
      tile: "-",
      icon: "straight",
      help: "Click to lay a pipe; again to turn it.",
    },
    {
      label: "Elbow",
      tool: "paint",
      tile: "L",
      icon: "elbow",
      help: "Click to lay an elbow; again to turn it.",
    },
    { label: "Tee", tool: "paint", tile: "T", icon: "pipes", help: "Click to lay a tee; again to turn it." },
    { label: "Cross", tool: "paint", tile: "+", icon: "cross", help: "Water may leave a cross by any side." },
    { label: "Tree", tool: "paint", tile: ".", icon: "tree", help: "Water cannot pass a tree." },
    TURN,
    LOCK,
    {
      label: "Inlet",
      tool: "inlet",
      icon: "inlet",
      help: "Click a border cell; a corner again for its other side.",
    },
    {
      label: "Outlet",
      tool: "outlet",
      icon: "outlet",
      help: "Click a border cell; a corner again for its other side.",
    },
  ],
  net: [
    {
      label: "Pipe",
      tool: "link",
      icon: "pipes",
      help: "Drag to lay pipe. Click by an edge to add or cut one.",
    },
    { label: "Hole", tool: "paint", tile: ".", icon: "eraser", help: "Click or drag to clear tiles." },
    TURN,
    {
      label: "Barrier",
      tool: "barrier",
      icon: "barrier",
      help: "Click by an edge to put up or take down a barrier.",
    },
    LOCK,
  ],
};

/**
 * A tool for each tile of the engine's table that has none above.
 * @param {Palette} palette
 * @returns {Tool[]}
 */
export function otherTiles({ swatches }) {
  return swatches
    .filter(({ symbol }) => !TOOLS.roll.some((tool) => tool.tool === "paint" && tool.tile === symbol))
    .map(({ symbol, name, rule }) => ({
      label: name.charAt(0).toUpperCase() + name.slice(1),
      tool: "paint",
      tile: symbol,
      help: rule ?? "",
    }));
}

/**
 * Each of the kind's tools that the level cannot use has the reason as its help.
 * @param {Level} level
 */
export function toolsFor(level) {
  const [first, ...others] = [...TOOLS[level.kind], KEEP];
  const absent = others.filter(({ tool }) => tool === "barrier" && (level.grid ?? "square") !== "square");
  return {
    first,
    all: [first, ...others.filter((tool) => !absent.includes(tool))],
    absent: absent.map((tool) => ({ ...tool, help: "Only a net on the square grid can have barriers." })),
  };
}

/**
 * @param {Tool[]} tools
 * @param {Tool[]} absent
 * @param {Level} level
 * @param {(tool: Tool) => void} choose
 */
export function showTools(tools, absent, level, choose) {
  const buttons = [...tools, ...absent].map((tool) => {
    const face = tool.icon ? icon(tool.icon) : tilePicture(tool.tool === "paint" ? tool.tile : ".", level);
    const explain = () => (element("tool-help").textContent = tool.help);
    const use = absent.includes(tool)
      ? { ariaDisabled: "true", onclick: explain }
      : { onclick: () => choose(tool) };
    return make(
      "button",
      { title: tool.help, value: keyOf(tool), ...use },
      make("span", { className: "face" }, face),
      tool.label,
    );
  });
  element("tools").replaceChildren(...buttons);
}

/** @param {Tool} tool */
export function markChosen(tool) {
  for (const button of element("tools").children)
    button.ariaPressed = String(button.getAttribute("value") === keyOf(tool));
}

/**
 * Two tiles of a designer's may have one name.
 * @param {Tool} tool
 */
export const keyOf = (tool) => (tool.tool === "paint" ? tool.tile : tool.tool);

/**
 * @param {string} tile
 * @param {Level} level
 */
function tilePicture(tile, { tiles }) {
  const picture = make("img", { alt: "" });
  ask("thumbnail", { level: { kind: "roll", rows: [tile], tiles } }).then(
    (svg) => (picture.src = svgSource(svg)),
    toastError,
  );
  return picture;
}
