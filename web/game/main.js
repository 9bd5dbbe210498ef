// A published game: its title screen, its menu, its levels and its ending. Each is a step of the browser's history.

/** @import { Player } from "../studio/player/player.js" */
import { BoardView } from "../studio/board/view.js";
import { element, find, onClicks } from "../studio/dom.js";
import { useEngine } from "../studio/engine.js";
import { icon, placeIcons } from "../studio/icons.js";
import { toastError } from "../studio/messages.js";
import { connectGamepad } from "../studio/player/gamepad.js";
import { applyColours } from "../studio/player/look.js";
import { phrase, usePhrases } from "../studio/player/phrases.js";
import { connectSound, sound } from "../studio/player/sound.js";
import { starRow } from "../studio/player/stars.js";
import { dropSecondClick, guardPointer } from "../studio/pointer.js";
import { currentTheme, followTheme } from "../studio/theme.js";
import { edition } from "./edition.js";
import { engine } from "./engine.js";
import { steerByKeys } from "./focus.js";
import { showMenu, showPicture, tally } from "./menu.js";
import { Progress } from "./progress.js";
import { playStage } from "./stage.js";

/** @typedef {"cover" | "menu" | "ending" | number} Screen A number is a level's index. */

const [progress, view] = [new Progress(edition), new BoardView()];
let lifetime = new AbortController();
/** @type {Screen} */
let screen = "cover";
/** @type {Player | undefined} */
let player;

/** Back leads from a level or the ending to the menu, and from there to the title screen. @param {Screen} screen */
const depthOf = (screen) => (screen === "cover" ? 0 : screen === "menu" ? 1 : 2);

/** @param {Screen} next */
function go(next) {
  const steps = depthOf(next) - depthOf(screen);
  sound("choose");
  if (steps === 2) history.pushState({ screen: "menu" }, "");
  if (steps > 0) history.pushState({ screen: next }, "");
  else if (steps === 0) history.replaceState({ screen: next }, "");
  else history.go(steps);
  show(next);
}

/** @param {Screen} wanted */
function show(wanted) {
  lifetime.abort();
  const { signal } = (lifetime = new AbortController());
  screen = typeof wanted === "number" && !progress.mayPlay(wanted) ? "menu" : wanted;
  player = undefined;
  dropSecondClick();
  const shown = typeof screen === "number" ? "stage" : screen;
  for (const id of ["cover", "menu", "stage", "ending"]) element(id).hidden = id !== shown;
  if (typeof screen === "number") play(screen, signal);
  else if (screen === "menu") showMenu(progress, go, signal);
  else if (screen === "ending") showEnding();
  else showCover(signal);
}

/** @param {AbortSignal} signal */
function showCover(signal) {
  const { current } = progress;
  const hasBegun = edition.stages.some(
    (_, index) => progress.of(index).stars || progress.of(index).history?.length,
  );
  const label = current === undefined ? "play-again" : hasBegun ? "continue" : "play";
  element("start").replaceChildren(icon("play"), phrase(label));
  element("start").focus({ preventScroll: true });
  // The first level tends to be the plainest.
  const pictured = hasBegun && current !== undefined ? current : Math.floor(edition.stages.length / 2);
  showPicture(find("hero", HTMLImageElement), pictured, signal).catch(toastError);
}

function showEnding() {
  element("ending-stars").replaceChildren(starRow(3));
  element("ending-tally").textContent = tally(progress);
  element("ending-back").focus({ preventScroll: true });
  sound("ending", 150);
}

/**
 * @param {number} index
 * @param {AbortSignal} signal
 */
function play(index, signal) {
  const wasFinished = progress.current === undefined;
  player = playStage(index, { view, progress, signal }, () => {
    const goesInOrder = index + 1 < edition.stages.length && (wasFinished || progress.open.length > 0);
    const next = goesInOrder && progress.mayPlay(index + 1) ? index + 1 : progress.after(index);
    element("next").replaceChildren(phrase(next === undefined ? "finish" : "next"), icon("right"));
    element("next").onclick = () => go(next ?? "ending");
  });
}

function placeWords() {
  document.documentElement.lang = edition.language;
  for (const holder of document.querySelectorAll("[data-phrase], [data-label]")) {
    if (!(holder instanceof HTMLElement)) continue;
    const { phrase: text, label, title = label } = holder.dataset;
    if (text) holder.textContent = phrase(text);
    if (label) holder.ariaLabel = phrase(label);
    if (title && holder instanceof HTMLButtonElement) holder.title = phrase(title);
  }
  for (const id of ["title", "ending-title"]) element(id).textContent = edition.name || phrase("untitled");
  for (const id of ["author", "ending-author"])
    element(id).textContent = edition.author ? phrase("by", { author: edition.author }) : "";
  element("note").textContent = edition.note ?? "";
}

function paint() {
  const [light, dark = light] = edition.colours;
  applyColours(document.documentElement, (currentTheme() === "dark" ? dark : light) ?? {});
}

useEngine(engine);
usePhrases(edition.words);
placeWords();
placeIcons();
connectSound(Array.from(document.getElementsByTagName("button")).filter((button) => button.matches(".mute")));
connectGamepad();
view.numberCellsNamedIn(["advice"]);
guardPointer(element("board"));
element("theme").hidden = Boolean(edition.theme);
followTheme(element("theme"), () => (paint(), player ? player.redraw() : show(screen)));
paint();
const back = () => screen === "cover" || go(screen === "menu" ? "cover" : "menu");
onClicks({
  start: () => go(progress.current ?? 0),
  choose: () => go("menu"),
  again: () => go(screen),
  ...Object.fromEntries(["to-cover", "back", "won-menu", "ending-back"].map((id) => [id, back])),
});
steerByKeys(back);
element("won").addEventListener("cancel", back);
const inHistory = () => history.state?.screen ?? "cover";
addEventListener("popstate", () => inHistory() === screen || show(inHistory()));
show(inHistory());
