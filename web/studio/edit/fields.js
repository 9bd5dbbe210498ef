// The editor's fields and buttons for the level as a whole.

/** @import { Rule } from "../api.js" */
/** @import { Desk } from "../workspace.js" */
/** @import { Editor } from "./editor.js" */
import { element, enable, find, input, onClicks } from "../dom.js";
import { SIDES_PATTERN, sidesIn } from "../words.js";

/**
 * @param {Editor} editor
 * @param {Desk} desk
 */
export function connectFields(editor, { work, view, signal }) {
  const onChange = (/** @type {string} */ id, /** @type {(field: HTMLInputElement) => void} */ listener) =>
    input(id).addEventListener("change", () => input(id).reportValidity() && listener(input(id)), { signal });
  const resize = () =>
    editor.apply({
      tool: "resize",
      width: input("width").valueAsNumber,
      height: input("height").valueAsNumber,
    });
  onChange("width", () => input("height").reportValidity() && resize());
  onChange("height", () => input("width").reportValidity() && resize());
  input("box").pattern = SIDES_PATTERN;
  onChange("box", ({ value }) => editor.apply({ tool: "box", sides: sidesIn(value) }));
  onChange("wrap", ({ checked }) => editor.apply({ tool: "wrap", wrap: checked }));
  const rule = find("rule", HTMLSelectElement);
  rule.addEventListener(
    "change",
    () => editor.apply({ tool: "rule", rule: /** @type {Rule} */ (rule.value) }),
    { signal },
  );
  onChange("show-route", () => editor.showMarks());
  input("level-name").value = work.level.name ?? "";
  input("level-name").addEventListener("input", () => editor.rename(input("level-name").value), { signal });
  onClicks(
    {
      "edit-undo": () => editor.travel("past"),
      "edit-redo": () => editor.travel("future"),
      scramble: () => editor.apply({ tool: "scramble", seed: Math.floor(Math.random() * 2 ** 32) }),
    },
    signal,
  );

  const { kind } = work.level;
  element("box-field").hidden = kind !== "roll";
  element("scramble").hidden = kind === "roll";
  element("wrap-field").hidden = element("rule-field").hidden = kind !== "net";
  element("route-field").hidden = kind === "net";

  /** What each field was last given, so that one the designer is typing in is left alone. @type {Record<string, string>} */
  const given = {};
  editor.onChange = () => {
    const [width, height] = view.layout.mosaic?.size ?? [view.layout.width, view.layout.height];
    const values = {
      width: `${width}`,
      height: `${height}`,
      box: (work.level.box ?? [1, 1, 2]).join("×"),
    };
    for (const [id, value] of Object.entries(values)) {
      const isInUse = document.activeElement === input(id) || Boolean(work.pending?.length);
      if (given[id] !== value || !isInUse) input(id).value = given[id] = value;
    }
    rule.value = work.level.rule ?? "tree";
    input("wrap").checked = work.level.wrap ?? false;
    enable("edit-undo", editor.versions.past.length > 0);
    enable("edit-redo", editor.versions.future.length > 0);
  };
}
