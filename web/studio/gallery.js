// The screen of levels to choose from.

/** @import { IconName } from "./icons.js" */
/** @import { Work } from "./work.js" */
import { element, make, svgSource } from "./dom.js";
import { ask } from "./engine.js";
import { icon } from "./icons.js";
import { toastError } from "./messages.js";
import { dropSecondClick } from "./pointer.js";
import { boardKey, isUnderWay, scoreOf } from "./store/games.js";
import { currentTheme } from "./theme.js";
import { nameOf } from "./words.js";

/** @typedef {{ label: string, icon: IconName, act: () => unknown }} Tool The gallery is shown anew after it. */

/**
 * @typedef {object} Shelf
 * @property {string} [id] Set for a pack, whose levels are numbered.
 * @property {string} title
 * @property {string} about
 * @property {Work[]} works
 * @property {(work: Work) => void} open
 * @property {(work: Work) => void} [discard]
 * @property {Tool[]} [tools]
 * @property {(work: Work, name: string) => Tool[]} [toolsFor]
 */

/** A file may hold thousands of puzzles. */
const CARDS_AT_ONCE = 24;
const CARDS_OF_A_PACK = 120;

/** The pictures on the screen, so that moving one card does not draw them all again. @type {Map<string, Promise<string>>} */
let pictures = new Map();
let lastPictures = pictures;
/** The cards that were asked for, by shelf. @type {Map<string, number>} */
const extents = new Map();
let refresh = async () => {};

/**
 * @param {Shelf[]} shelves
 * @param {() => Promise<unknown>} showAnew
 */
export function showGallery(shelves, showAnew) {
  if (element("gallery").hidden || !shelves.some(({ tools }) => tools)) dropSecondClick();
  [lastPictures, pictures, refresh] = [pictures, new Map(), async () => void (await showAnew())];
  const filled = shelves.filter(({ works, tools }) => works.length > 0 || tools);
  element("shelves").replaceChildren(...filled.map(shelfOf));
  element("gallery").hidden = false;
  document.title = "Quarterturn studio";
}

/**
 * @param {Tool} tool
 * @param {string} key Tells the button from others, so that it has the focus again afterwards.
 * @param {boolean} showsLabel
 */
function buttonOf({ label, icon: name, act }, key, showsLabel) {
  async function use() {
    await act();
    await refresh();
    if (!document.querySelector("dialog[open]")) document.getElementsByName(key)[0]?.focus();
  }
  const naming = showsLabel ? {} : { className: "quiet", ariaLabel: label, title: label };
  const properties = { ...naming, name: key, onclick: () => use().catch(toastError) };
  return make("button", properties, icon(name), showsLabel ? label : "");
}

/** @param {Shelf} shelf */
function shelfOf(shelf) {
  const { id, title, about, works, tools = [] } = shelf;
  const list = make("ul", { className: "cards" });
  const more = make("button", { onclick: () => extend()?.querySelector("button")?.focus() }, "Show more");
  let shown = 0;
  function extend(count = CARDS_AT_ONCE) {
    const cards = works
      .slice(shown, shown + count)
      .map((work, index) => cardOf(work, shown + index + 1, shelf));
    list.append(...cards);
    shown += cards.length;
    if (id) extents.set(id, shown);
    more.hidden = shown === works.length;
    return cards[0];
  }
  extend(id ? Math.max(extents.get(id) ?? 0, CARDS_OF_A_PACK) : CARDS_AT_ONCE);
  const buttons = tools.map((tool) => buttonOf(tool, `${id} ${tool.label}`, true));
  return make(
    "section",
    { className: "shelf" },
    make("header", {}, make("h2", {}, title), make("p", {}, about)),
    ...(id ? [make("div", { className: "shelf-tools" }, ...buttons)] : []),
    list,
    more,
  );
}

/**
 * @param {Work} work
 * @param {number} number Its place on the shelf.
 * @param {Shelf} shelf
 */
function cardOf(work, number, { id, open, discard, toolsFor }) {
  const { level, lesson, draft, savedAt } = work;
  const name = draft || level.name ? nameOf(level) : `Puzzle ${number}`;
  const edited =
    savedAt && `Edited ${new Date(savedAt).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}`;
  const picture = make("img", { alt: "" });
  const key = `${currentTheme()} ${boardKey(level)}`;
  const svg = lastPictures.get(key) ?? ask("thumbnail", { level });
  pictures.set(key, svg);
  svg.then(
    (text) => (picture.src = svgSource(text)),
    (error) => (pictures.delete(key), toastError(error)),
  );
  const standingInPack =
    id && [`Level ${number}`, level.par && `par ${level.par}`].filter(Boolean).join(" · ");
  const caption = [
    make("strong", {}, name),
    make("span", {}, lesson ?? (edited || standingInPack || level.kind)),
  ];
  const face = make(
    "button",
    { className: "card", onclick: () => open(structuredClone(work)) },
    picture,
    ...caption,
  );
  const card = make("li", {}, face);
  const score = lesson && scoreOf(level);
  const standing = score && (score.isBest ? "★ Perfect" : score.hadHelp ? "✓ Solved with help" : "✓ Solved");
  if (score) face.append(make("em", {}, `${standing} in ${score.count}`));
  else if (isUnderWay(level)) face.append(make("em", {}, "In progress"));
  const tools = toolsFor?.(work, name).map((tool) => buttonOf(tool, `${id} ${key} ${tool.icon}`, false));
  if (tools) card.append(make("div", { className: "card-tools" }, ...tools));
  if (discard) {
    const label = `Discard ${name}`;
    card.append(
      make(
        "button",
        { className: "discard", ariaLabel: label, title: label, onclick: () => discard(work) },
        icon("trash"),
      ),
    );
  }
  return card;
}
