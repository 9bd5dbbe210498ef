// A published game: its menu, its levels and its ending.

/** @import { Edition, Playable } from "../studio/api.js" */
import { BoardView } from "../studio/board/view.js";
import { element, find, make, onClicks, onKeys } from "../studio/dom.js";
import { ask, useEngine } from "../studio/engine.js";
import { placeIcons } from "../studio/icons.js";
import { toastError } from "../studio/messages.js";
import { dropSecondClick, guardPointer } from "../studio/pointer.js";
import { followTheme } from "../studio/theme.js";
import { counted, nameOf } from "../studio/words.js";
import { engine } from "./engine.js";
import { Progress } from "./progress.js";
import { playStage } from "./stage.js";

/** @type {Edition & { hints: boolean }} */
const edition = JSON.parse(element("edition").textContent ?? "");
const { stages } = edition;
const [progress, view, won] = [new Progress(edition), new BoardView(), find("won", HTMLDialogElement)];
let [lifetime, current] = [new AbortController(), 0];
/** @type {() => void} */
let redraw = () => {};

const starsOf = (/** @type {Playable} */ { level }) => progress.of(level).stars ?? 0;
const titleOf = (/** @type {number} */ index) => stages[index]?.level.name || `Level ${index + 1}`;

/** @param {number} count */
function stars(count) {
  const each = [1, 2, 3].map((star) => make("span", { className: star <= count ? "lit" : "" }, "★"));
  return make("span", { className: "stars", role: "img", ariaLabel: counted(count, "star") }, ...each);
}

/** The first level that has not been won, from one on and round to the first; -1 if all have. */
function nextOpen(from = 0) {
  const open = stages.flatMap((stage, index) => (starsOf(stage) ? [] : index));
  return open.find((index) => index >= from) ?? open[0] ?? -1;
}

function tally() {
  const [done, total] = [
    stages.filter(starsOf).length,
    stages.reduce((sum, stage) => sum + starsOf(stage), 0),
  ];
  return `${done} of ${counted(stages.length, "level")} · ${total} of ${3 * stages.length} stars`;
}

/** @param {"menu" | "stage" | "ending"} screen */
function show(screen) {
  lifetime.abort();
  lifetime = new AbortController();
  redraw = () => {};
  dropSecondClick();
  won.close();
  for (const id of ["menu", "stage", "ending"]) element(id).hidden = id !== screen;
  scrollTo(0, 0);
}

function showMenu() {
  show("menu");
  const row = (/** @type {Playable} */ stage, /** @type {number} */ index) => {
    const { count } = progress.of(stage.level);
    const name = make(
      "span",
      { className: "about" },
      make("strong", {}, titleOf(index)),
      `Par ${stage.best}${count ? ` · your best ${count}` : ""}`,
    );
    return make(
      "li",
      {},
      make(
        "button",
        { onclick: () => play(index) },
        make("b", {}, `${index + 1}`),
        name,
        stars(starsOf(stage)),
      ),
    );
  };
  element("levels").replaceChildren(...stages.map(row));
  element("tally").textContent = tally();
  element("start").textContent = nextOpen() < 0 ? "Play again" : stages.some(starsOf) ? "Continue" : "Play";
  element("start").focus({ preventScroll: true });
}

function showEnding() {
  show("ending");
  element("ending-tally").textContent = tally();
  element("ending-back").focus();
}

/** @param {number} index */
function play(index) {
  const stage = stages[index];
  if (!stage) return showMenu();
  const wasFinished = nextOpen() < 0;
  show("stage");
  current = index;
  element("name").textContent = `${index + 1}. ${titleOf(index)}`;
  onKeys((key) => key === "escape" && (showMenu(), true), lifetime.signal);
  redraw = playStage(
    stage,
    { view, progress, hasHints: edition.hints, signal: lifetime.signal },
    (count, earned) => {
      const next = index + 1 < stages.length && (wasFinished || nextOpen() >= 0) ? index + 1 : nextOpen();
      element("won-stars").replaceChildren(stars(earned));
      element("won-title").textContent = earned === 3 ? "Perfect!" : "Solved!";
      element("won-score").textContent =
        `${counted(count, stage.level.kind === "roll" ? "move" : "turn")} · par ${stage.best}`;
      element("next").textContent = next < 0 ? "Finish" : "Next level";
      element("next").onclick = () => (next < 0 ? showEnding() : play(next));
      won.showModal();
    },
  );
}

useEngine(engine);
for (const id of ["title", "ending-title"]) element(id).textContent = nameOf(edition);
for (const id of ["author", "ending-author"])
  element(id).textContent = edition.author ? `by ${edition.author}` : "";
element("note").textContent = edition.note ?? "";
view.numberCellsNamedIn(["advice"]);
placeIcons();
guardPointer(element("board"));
followTheme(element("theme"), () => redraw());
onClicks({
  start: () => play(Math.max(nextOpen(), 0)),
  back: showMenu,
  "ending-back": showMenu,
  again: () => play(current),
});
won.addEventListener("cancel", showMenu);
showMenu();
// The engine unpacks while the player reads the menu.
ask("formats", {}).catch(toastError);
