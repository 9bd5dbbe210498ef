// The dialog that suggests a few changes to the level.

/** @import { Cell, Level, Questions, Suggestion } from "../api.js" */
import { connectDialog } from "../dialogs/dialog.js";
import { element, find, input, make, svgSource } from "../dom.js";
import { ask, Latest } from "../engine.js";
import { complainIn, say } from "../messages.js";
import { counted, sentence } from "../words.js";

/** @type {Record<string, Questions["refine"][0]["options"]>} */
const AIMS = {
  longer: { longest: true },
  harder: {},
  unique: { unique: true },
  variation: { vary: true },
  easy: { difficulty: "easy" },
  medium: { difficulty: "medium" },
  hard: { difficulty: "hard" },
  expert: { difficulty: "expert" },
};

const requests = new Latest();
let suggest = () => {};
const { dialog } = connectDialog("refine", () => suggest());
dialog.addEventListener("close", () => requests.cancel());

/**
 * @param {Level} level
 * @param {Cell[]} kept
 * @param {(level: Level) => void} take
 */
export function showRefining(level, kept, take) {
  const aim = find("refine-aim", HTMLSelectElement);
  /** @param {Suggestion} suggestion */
  const card = ({ level, picture, words }) => {
    const onclick = () => {
      dialog.close();
      take(level);
    };
    return make(
      "button",
      { type: "button", onclick },
      make("img", { src: svgSource(picture), alt: "" }),
      sentence(words),
    );
  };
  let seed = 0;
  suggest = () => {
    const keep = kept.map((cell) => /** @type {[Cell, Cell]} */ ([cell, cell]));
    const [changes, outline] = [input("refine-changes").valueAsNumber, input("refine-outline").checked];
    const options = { ...AIMS[aim.value], changes, outline, keep, count: 4, seed: seed++ };
    element("suggestions").replaceChildren();
    say("refine-status", { tone: "busy", lines: ["Searching… Closing this stops it."] });
    ask("refine", { level, options }, requests.next()).then((suggestions) => {
      const line =
        suggestions.length > 0
          ? "Pick one to take it. Its changes are ringed."
          : "No change was found that does better.";
      say("refine-status", { tone: "info", lines: [line] });
      element("suggestions").replaceChildren(...suggestions.map(card));
    }, complainIn("refine-status"));
  };
  element("refine-longer").hidden = level.kind === "net";
  if (level.kind === "net" && aim.value === "longer") aim.value = "unique";
  element("refine-kept").textContent =
    kept.length > 0
      ? `The ${counted(kept.length, "cell")} that you marked will stay.`
      : "To have some cells stay, first paint them with Keep.";
  element("suggestions").replaceChildren();
  say("refine-status", null);
  dialog.showModal();
}
