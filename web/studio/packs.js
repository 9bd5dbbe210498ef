// A pack on the gallery's screen, with the tools that arrange it.

/** @import { Shelf, Tool } from "./gallery.js" */
/** @import { Binder, Work } from "./work.js" */
import { askDetails } from "./dialogs/details.js";
import { showPublish } from "./dialogs/publish.js";
import { showPackSave } from "./dialogs/save.js";
import { toast } from "./messages.js";
import { storeDraft } from "./store/drafts.js";
import { changePack, forgetPack, packIn, placeOf, worksInPack } from "./store/packs.js";
import { workOn } from "./store/work.js";
import { counted, nameOf } from "./words.js";

/**
 * @param {Binder} binder
 * @param {(pack: string) => void} addLevel
 * @returns {Omit<Shelf, "open">}
 */
export function shelfOfPack(binder, addLevel) {
  const { id, pack, slots, origin, isChanged, unkept } = binder;
  const keeping = unkept
    ? "not kept: this browser’s storage is full or off"
    : origin
      ? isChanged && `changes not yet saved to ${origin.name}`
      : "kept in this browser";
  const facts = [counted(slots.length, "level"), pack.author && `by ${pack.author}`, keeping, pack.note];

  function close() {
    const loss = origin
      ? `Discard your changes to ${origin.name}?`
      : `Remove “${nameOf(pack)}” and your changes to it?`;
    if (!isChanged || confirm(loss)) forgetPack(id);
  }
  async function rename() {
    const details = await askDetails("About the pack", pack);
    if (details) changePack(id, (own) => Object.assign(own.pack, details));
  }
  /** @type {Tool[]} */
  const tools = [
    { label: "Add level", icon: "plus", act: () => addLevel(id) },
    { label: "Rename pack", icon: "pencil", act: rename },
    { label: "Save pack", icon: "save", act: () => showPackSave(id) },
    { label: "Publish", icon: "play", act: () => showPublish(packIn(binder)) },
  ];
  if (!origin || isChanged)
    tools.push({ label: origin ? "Discard changes" : "Close pack", icon: "close", act: close });
  return {
    id,
    title: nameOf(pack),
    about: facts.filter(Boolean).join(" · "),
    works: worksInPack(binder),
    tools,
    toolsFor,
  };
}

/**
 * @param {Work} work
 * @param {string} name
 * @returns {Tool[]}
 */
function toolsFor(work, name) {
  const change = (/** @type {(slots: Binder["slots"], place: number) => unknown} */ edit) =>
    changePack(work.slot?.pack ?? "", (own) => {
      const place = placeOf(own, work);
      if (place < 0) throw new Error("another tab has changed that level");
      edit(own.slots, place);
    });
  const move = (/** @type {number} */ step) => () =>
    change((slots, place) => slots.splice(Math.max(place + step, 0), 0, ...slots.splice(place, 1)));
  async function rename() {
    const details = await askDetails("About the level", work.level);
    if (details) change((slots, place) => Object.assign(slots[place]?.level ?? {}, details));
  }
  function remove() {
    const draft = workOn(work.level);
    change((slots, place) => {
      storeDraft(draft);
      if (draft.unkept) throw new Error("this browser’s storage is full, so the level stays in the pack");
      slots.splice(place, 1);
    });
    toast(`“${name}” is now among your drafts.`);
  }
  return [
    { label: `Move ${name} earlier`, icon: "left", act: move(-1) },
    { label: `Move ${name} later`, icon: "right", act: move(1) },
    { label: `Rename ${name}`, icon: "pencil", act: rename },
    { label: `Take ${name} out of the pack`, icon: "minus", act: remove },
  ];
}
