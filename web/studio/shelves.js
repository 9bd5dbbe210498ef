// What the gallery shows, and what its buttons do. Each names a document by its id, so a stale card does no harm.

/** @import { Level } from "./api.js" */
/** @import { Card, Shelf, Tool } from "./gallery.js" */
/** @import { Inverse, Labels } from "./store/library.js" */
/** @import { Document, LevelDocument, PackDocument } from "./store/shapes.js" */
/** @import { Studio } from "./studio.js" */
import { askDetails } from "./dialogs/details.js";
import { askLook } from "./dialogs/look.js";
import { showPublish } from "./dialogs/publish.js";
import { showSave } from "./dialogs/save.js";
import { CARDS_AT_ONCE } from "./gallery.js";
import { toast, toastError } from "./messages.js";
import { DAYS_IN_BIN } from "./store/library.js";
import { openedLevels } from "./store/work.js";
import { counted, nameOf, UNKEPT } from "./words.js";

const KINDS = [
  { kind: "roll", title: "Roll", about: "Tip a box to its goal in the fewest moves." },
  { kind: "plumber", title: "Plumber", about: "Lead the water across the board." },
  { kind: "net", title: "Net", about: "Join every tile into one network." },
];

/**
 * @param {Studio} studio
 * @returns {Shelf[]}
 */
export function shelvesOf(studio) {
  const { library, file } = studio.store;
  /** @type {(level: Level, index: number, lesson?: string) => Card} */
  const copyOf = (level, index, lesson) => ({
    level,
    name: numbered(level, index),
    lesson,
    open: () => studio.open(library.view(level), { lesson }),
  });
  const ofFile = file.packId ? [] : file.ids.flatMap((id) => library.level(id) ?? []);
  const inSight = ofFile.slice(0, CARDS_AT_ONCE).map(({ id }) => id);
  const packs = [
    library.pack(file.packId ?? "") ?? [],
    library.packs().filter(({ id }) => id !== file.packId),
  ];
  return [
    {
      title: "Opened",
      about: "From the text that you opened last.",
      cards: openedLevels().map((level, index) => copyOf(level, index)),
    },
    {
      title: file.content?.name ?? "",
      about: "The file that the studio was started with.",
      cards: ofFile.map((level, index) => ({
        level: level.keys,
        open: () => studio.open(level.id),
        ...(library.isUnsaved(level) && {
          ...cardOfDraft(studio, level),
          caption: "Your draft, not yet saved to the file",
        }),
        name: numbered(level.keys, index),
      })),
    },
    ...packs.flat().flatMap((pack) => (pack.discardedAt ? [] : shelfOfPack(studio, pack))),
    {
      title: "Your drafts",
      about: "Kept in this browser until you discard them.",
      cards: library
        .drafts()
        .filter((draft) => !inSight.includes(draft.id))
        .map((draft) => cardOfDraft(studio, draft)),
    },
    ...KINDS.map(({ kind, ...shelf }) => ({
      ...shelf,
      cards: studio.lessons.flatMap(({ level, lesson }) =>
        level.kind === kind ? copyOf(level, 0, lesson) : [],
      ),
    })),
    {
      title: "Discarded",
      about: `Pick one to restore it. They go after ${DAYS_IN_BIN} days.`,
      cards: library.bin().map((document) => cardInBin(studio, document)),
    },
  ];
}

/** A plumber's `par` counts the pipes of a path, where a player's counts turns. @type {(kind: string, par: number) => string} */
const parOf = (kind, par) =>
  kind === "plumber"
    ? `a path of ${counted(par, "pipe")}`
    : `par ${counted(par, kind === "roll" ? "move" : "turn")}`;

/** @type {(level: Level, index: number) => string} */
const numbered = (level, index) => level.name || `Puzzle ${index + 1}`;

/**
 * @param {Studio} studio
 * @param {string} words What has been done.
 * @param {Inverse} inverse
 */
function offerUndo(studio, words, inverse) {
  const undo = async () => {
    inverse();
    if (!location.hash) await studio.browse();
  };
  toast(words, ["Undo", () => undo().catch(toastError)]);
  return studio.browse();
}

/**
 * @param {Studio} studio
 * @param {Document} document
 * @param {Promise<Labels | null>} answer A dialog's.
 */
async function relabel(studio, { id, keys }, answer) {
  const labels = await answer;
  if (labels && Object.keys(labels).length > 0)
    await offerUndo(
      studio,
      `Changed “${nameOf({ ...keys, ...labels })}”.`,
      studio.store.library.label(id, labels),
    );
}

/**
 * @param {Studio} studio
 * @param {LevelDocument} draft
 * @returns {Card}
 */
function cardOfDraft(studio, { id, keys: level, mode, editedAt, source }) {
  const { documents, library } = studio.store;
  const name = nameOf(level);
  const time = new Date(editedAt).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return {
    id,
    level,
    name,
    caption: [documents.unkept.includes(id) ? `This is ${UNKEPT}` : `Edited ${time}`, source?.name]
      .filter(Boolean)
      .join(" · "),
    open: () => studio.open(id, { mode }),
    discard: () => offerUndo(studio, `Discarded “${name}”.`, library.discard(id)),
  };
}

/**
 * @param {Studio} studio
 * @param {Document} document
 * @returns {Card}
 */
function cardInBin(studio, document) {
  const { library, file } = studio.store;
  const levels = "past" in document ? [document] : library.levelsOf(document);
  return {
    id: document.id,
    level: levels[0]?.keys,
    name: nameOf(document.keys),
    caption: "past" in document ? undefined : `A pack of ${counted(levels.length, "level")}`,
    async open() {
      library.restore(document.id);
      await ("past" in document
        ? file.read().then(() => studio.open(document.id, { mode: document.mode }))
        : studio.browse());
    },
  };
}

/**
 * @param {Studio} studio
 * @param {PackDocument} pack
 * @returns {Shelf}
 */
function shelfOfPack(studio, pack) {
  const { documents, library, edits } = studio.store;
  const [{ id, keys, source }, levels, isUnsaved] = [pack, library.levelsOf(pack), library.isUnsaved(pack)];
  const isUnkept = documents.unkept.some((other) => other === id || keys.levels.includes(other));
  const keeping = source ? isUnsaved && `changes not yet saved to ${source.name}` : "kept in this browser";
  const facts = [
    counted(levels.length, "level"),
    keys.author && `by ${keys.author}`,
    isUnkept ? UNKEPT : keeping,
    keys.note,
  ];
  async function publish() {
    for (const level of keys.levels) await edits.settled(level);
    await showPublish(library.contentOf(library.pack(id) ?? pack));
  }
  /** @type {Tool[]} */
  const tools = [
    { label: "Add level", icon: "plus", act: () => studio.showNew(id) },
    {
      label: "Rename pack",
      icon: "pencil",
      act: () => relabel(studio, pack, askDetails("About the pack", keys)),
    },
    { label: "Look", icon: "palette", act: () => relabel(studio, pack, askLook(library.contentOf(pack))) },
    { label: "Save pack", icon: "save", act: () => showSave(studio.store, id) },
    { label: "Publish", icon: "play", act: publish },
  ];
  const closed = source ? `Discarded your changes to ${source.name}.` : `Closed “${nameOf(keys)}”.`;
  const close = () => offerUndo(studio, closed, library.discard(id));
  if (isUnsaved) tools.push({ label: source ? "Discard changes" : "Close pack", icon: "close", act: close });
  const cards = levels.map((level, index) => cardInPack(studio, level, index));
  return { id, title: nameOf(keys), about: facts.filter(Boolean).join(" · "), cards, tools };
}

/**
 * @param {Studio} studio
 * @param {LevelDocument} document
 * @param {number} index
 * @returns {Card}
 */
function cardInPack(studio, document, index) {
  const [{ library }, { id, keys: level }] = [studio.store, document];
  const name = numbered(level, index);
  const move = (/** @type {number} */ places) => () =>
    offerUndo(studio, `Moved “${name}”.`, library.move(id, places));
  const takeOut = () => offerUndo(studio, `“${name}” is now among your drafts.`, library.takeOut(id));
  return {
    id,
    level,
    name,
    caption: [`Level ${index + 1}`, level.par && parOf(level.kind, level.par)].filter(Boolean).join(" · "),
    open: () => studio.open(id),
    tools: [
      { label: `Move ${name} earlier`, icon: "left", act: move(-1) },
      { label: `Move ${name} later`, icon: "right", act: move(1) },
      {
        label: `Rename ${name}`,
        icon: "pencil",
        act: () => relabel(studio, document, askDetails("About the level", level)),
      },
      { label: `Take ${name} out of the pack`, icon: "minus", act: takeOut },
    ],
  };
}
