// The editor's fields and buttons for the level as a whole.

/** @import { Rule } from "../api.js" */
/** @import { Screen } from "../workspace.js" */
/** @import { Editor } from "./editor.js" */
import { element, enable, find, input, onClicks } from "../dom.js";
import { connectDie } from "./die.js";
import { SIDES_PATTERN, sidesIn } from "../words.js";

const BOARD_FIELDS = /** @type {const} */ (["width", "height", "box"]);

/**
 * @param {Editor} editor
 * @param {Screen} screen
 * @param {() => void} showPalette
 */
export function connectFields(editor, { work, view, signal }, showPalette) {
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
  onChange("show-what-if", () => editor.showWhatIf(true));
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
  const showDie = connectDie(editor, signal);
  showDie(work.level);
  element("scramble").hidden = kind === "roll";
  element("wrap-field").hidden = element("rule-field").hidden = kind !== "net";
  element("what-if-field").hidden = kind !== "roll";
  element("route-field").hidden = kind === "net";

  /** What each field was last given, so that one the designer is typing in is left alone. @type {Record<string, string>} */
  const given = {};
  for (const id of BOARD_FIELDS) {
    // These fields show the board, so the browser's own undo, which knows only their text, must not have them.
    const travel = (/** @type {Event} */ event, /** @type {boolean} */ isBack) => {
      event.preventDefault();
      if (input(id).value !== given[id] && !editor.document?.pending.length)
        input(id).value = given[id] ?? "";
      else editor.travel(isBack ? "past" : "future");
    };
    const onKey = (/** @type {KeyboardEvent} */ event) => {
      const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
      if (key === "z" || key === "y") travel(event, key === "z" && !event.shiftKey);
    };
    const onInput = (/** @type {InputEvent} */ event) =>
      event.inputType.startsWith("history") && travel(event, event.inputType === "historyUndo");
    input(id).addEventListener("keydown", onKey, { signal });
    input(id).addEventListener("beforeinput", onInput, { signal });
  }

  editor.onChange = () => {
    const { past = [], future = [], pending = [] } = editor.document ?? {};
    const [width, height] = view.layout.mosaic?.size ?? [view.layout.width, view.layout.height];
    const values = { width: `${width}`, height: `${height}`, box: (work.level.box ?? [1, 1, 2]).join("×") };
    const isWaiting = pending.length > 0;
    for (const id of isWaiting ? [] : BOARD_FIELDS) {
      const isTypedIn = document.activeElement === input(id) && input(id).value !== given[id];
      if (given[id] !== values[id] || !isTypedIn) input(id).value = given[id] = values[id];
    }
    if (!isWaiting) showDie(work.level);
    showPalette();
    if (!isWaiting)
      [rule.value, input("wrap").checked] = [work.level.rule ?? "tree", work.level.wrap ?? false];
    if (input("level-name").value !== (work.level.name ?? ""))
      input("level-name").value = work.level.name ?? "";
    enable("edit-undo", past.length > 0 || isWaiting);
    enable("edit-redo", future.length > 0 || pending.some((command) => "travel" in command));
  };
}
