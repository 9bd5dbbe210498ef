// The screen of levels to choose from.

/** @import { Work } from "./types.js" */
import { element, make, svgSource } from "./dom.js";
import { ask } from "./engine.js";
import { icon } from "./icons.js";
import { toastError } from "./messages.js";
import { discardDraft, scoreOf } from "./store.js";
import { nameOf } from "./words.js";

/** @typedef {{ title: string, about: string, works: Work[] }} Shelf */

/** A file may hold thousands of puzzles. */
const CARDS_AT_ONCE = 24;

/**
 * @param {Shelf[]} shelves
 * @param {(work: Work) => void} open
 */
export function showGallery(shelves, open) {
  const filled = shelves.filter(({ works }) => works.length > 0);
  element("shelves").replaceChildren(...filled.map((shelf) => shelfOf(shelf, open)));
  element("gallery").hidden = false;
  document.title = "Quarterturn studio";
}

/**
 * @param {Shelf} shelf
 * @param {(work: Work) => void} open
 */
function shelfOf({ title, about, works }, open) {
  const list = make("ul", { className: "cards" });
  const more = make("button", { onclick: () => extend()?.querySelector("button")?.focus() }, "Show more");
  let shown = 0;
  function extend() {
    const cards = works
      .slice(shown, shown + CARDS_AT_ONCE)
      .map((work, index) => cardOf(work, shown + index + 1, open));
    list.append(...cards);
    shown += cards.length;
    more.hidden = shown === works.length;
    return cards[0];
  }
  extend();
  return make(
    "section",
    { className: "shelf" },
    make("header", {}, make("h2", {}, title), make("p", {}, about)),
    list,
    more,
  );
}

/**
 * @param {Work} work
 * @param {number} number Its place on the shelf.
 * @param {(work: Work) => void} open
 */
function cardOf(work, number, open) {
  const { level, lesson, draft, savedAt } = work;
  const name = draft || level.name ? nameOf(level) : `Puzzle ${number}`;
  const edited =
    savedAt && `Edited ${new Date(savedAt).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}`;
  const picture = make("img", { alt: "" });
  ask("thumbnail", { level }).then((svg) => (picture.src = svgSource(svg)), toastError);
  const caption = [make("strong", {}, name), make("span", {}, lesson ?? (edited || level.kind))];
  const face = make(
    "button",
    { className: "card", onclick: () => open(structuredClone(work)) },
    picture,
    ...caption,
  );
  const card = make("li", {}, face);
  const score = lesson && scoreOf(level);
  if (score) face.append(make("em", {}, `${score.isBest ? "★ Perfect" : "✓ Solved"} in ${score.count}`));
  if (draft) {
    const discard = () => {
      if (!confirm(`Discard the draft “${name}”? This cannot be undone.`)) return;
      discardDraft(work);
      (card.parentElement?.children.length === 1 ? card.closest("section") : card)?.remove();
    };
    const label = `Discard ${name}`;
    card.append(
      make(
        "button",
        { className: "discard", ariaLabel: label, title: label, onclick: discard },
        icon("trash"),
      ),
    );
  }
  return card;
}
