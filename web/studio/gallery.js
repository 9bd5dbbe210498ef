// The screen of levels to choose from.

/** @import { Level } from "./api.js" */
/** @import { IconName } from "./icons.js" */
import { element, make, svgSource } from "./dom.js";
import { ask } from "./engine.js";
import { icon } from "./icons.js";
import { toastError } from "./messages.js";
import { dropSecondClick } from "./pointer.js";
import { boardKey, isUnderWay, scoreOf } from "./store/games.js";
import { currentTheme } from "./theme.js";

/** @typedef {{ label: string, icon: IconName, act: () => unknown }} Tool */

/**
 * @typedef {object} Card
 * @property {string} [id] Its document's, if it has tools.
 * @property {Level} [level] An empty pack has none to show.
 * @property {string} name
 * @property {string} [caption]
 * @property {string} [lesson]
 * @property {() => unknown} open
 * @property {() => unknown} [discard]
 * @property {Tool[]} [tools]
 */

/** @typedef {{ id?: string, title: string, about: string, cards: Card[], tools?: Tool[] }} Shelf Only a pack has an id. */

/** A file may hold thousands of puzzles. */
export const CARDS_AT_ONCE = 24;
const CARDS_OF_A_PACK = 120;

/** The pictures on the screen, so that moving one card does not draw them all again. @type {Map<string, Promise<string>>} */
let pictures = new Map();
let lastPictures = pictures;
/** The cards that were asked for, by shelf. @type {Map<string, number>} */
const extents = new Map();
let shown = "";

/** @param {Shelf[]} shelves */
export function showGallery(shelves) {
  const [gallery, content] = [element("gallery"), currentTheme() + JSON.stringify(shelves)];
  // A button that is replaced while it is held down gets no click.
  if (!gallery.hidden && content === shown) return;
  // Another card may come to lie under the pointer.
  dropSecondClick();
  [lastPictures, pictures, shown] = [pictures, new Map(), content];
  const focused = document.activeElement?.getAttribute("name");
  element("shelves").replaceChildren(
    ...shelves.filter(({ cards, tools }) => cards.length > 0 || tools).map(shelfOf),
  );
  gallery.hidden = false;
  if (focused && !document.querySelector("dialog[open]")) document.getElementsByName(focused)[0]?.focus();
  document.title = "Quarterturn studio";
}

/** @param {() => unknown} act */
function once(act) {
  return () => {
    dropSecondClick();
    Promise.resolve().then(act).catch(toastError);
  };
}

/**
 * @param {Tool} tool
 * @param {string | undefined} id With the icon, it names the button, which then keeps the focus when it is drawn anew.
 * @param {boolean} showsLabel
 */
function buttonOf({ label, icon: name, act }, id, showsLabel) {
  const naming = showsLabel ? {} : { className: "quiet", ariaLabel: label, title: label };
  return make(
    "button",
    { ...naming, name: `${id} ${name}`, onclick: once(act) },
    icon(name),
    showsLabel ? label : "",
  );
}

/** @param {Shelf} shelf */
function shelfOf({ id, title, about, cards, tools = [] }) {
  const list = make("ul", { className: "cards" });
  const more = make(
    "button",
    { onclick: () => extend(CARDS_AT_ONCE)?.querySelector("button")?.focus() },
    "Show more",
  );
  function extend(/** @type {number} */ count) {
    const items = cards.slice(list.children.length, list.children.length + count).map(cardOf);
    list.append(...items);
    extents.set(id ?? title, list.children.length);
    more.hidden = list.children.length === cards.length;
    return items[0];
  }
  extend(Math.max(extents.get(id ?? title) ?? 0, id ? CARDS_OF_A_PACK : CARDS_AT_ONCE));
  const buttons = tools.map((tool) => buttonOf(tool, id, true));
  return make(
    "section",
    { className: "shelf" },
    make("header", {}, make("h2", {}, title), make("p", {}, about)),
    ...(id ? [make("div", { className: "shelf-tools" }, ...buttons)] : []),
    list,
    more,
  );
}

/** @param {Level} level */
function pictureOf(level) {
  const [picture, key] = [make("img", { alt: "" }), `${currentTheme()} ${boardKey(level)}`];
  const svg = pictures.get(key) ?? lastPictures.get(key) ?? ask("thumbnail", { level });
  pictures.set(key, svg);
  svg.then(
    (text) => (picture.src = svgSource(text)),
    (error) => (pictures.delete(key), toastError(error)),
  );
  return picture;
}

/** @param {Card} card */
function cardOf({ id, level, name, caption, lesson, open, discard, tools }) {
  const face = make(
    "button",
    { className: "card", onclick: once(open) },
    level ? pictureOf(level) : make("img", { alt: "" }),
    make("strong", {}, name),
    make("span", {}, lesson ?? caption ?? level?.kind ?? ""),
  );
  const card = make("li", {}, face);
  const score = lesson && level && scoreOf(level);
  const standing = score && (score.isBest ? "★ Perfect" : score.hadHelp ? "✓ Solved with help" : "✓ Solved");
  if (score) face.append(make("em", {}, `${standing} in ${score.count}`));
  else if (level && isUnderWay(level)) face.append(make("em", {}, "In progress"));
  if (tools)
    card.append(make("div", { className: "card-tools" }, ...tools.map((tool) => buttonOf(tool, id, false))));
  if (discard) {
    const button = buttonOf({ label: `Discard ${name}`, icon: "trash", act: discard }, id, false);
    card.append(Object.assign(button, { className: "discard" }));
  }
  return card;
}
