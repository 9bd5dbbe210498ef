// Starts the page, and chooses the screen by the address: `#level`, a link's `#v1=…`, or else the gallery.

/** @import { Level, Pack } from "./api.js" */
/** @import { Shelf } from "./gallery.js" */
/** @import { Message } from "./messages.js" */
/** @import { Work } from "./work.js" */
/** @import { Host } from "./host.js" */
import { connectNew } from "./dialogs/new.js";
import { connectOpen } from "./dialogs/open.js";
import { usePublisher } from "./dialogs/publish.js";
import { element } from "./dom.js";
import { ask, useEngine } from "./engine.js";
import { showGallery } from "./gallery.js";
import { placeIcons } from "./icons.js";
import { DAMAGED, levelInLink } from "./link.js";
import { toast, toastError } from "./messages.js";
import { currentFile, reread, shareOrigin, useFile, worksIn } from "./origin.js";
import { shelfOfPack } from "./packs.js";
import { guardPointer } from "./pointer.js";
import { Refusal } from "./refusal.js";
import {
  DAYS_IN_BIN,
  discardDraft,
  discarded,
  drafts,
  latest,
  restoreDraft,
  storeDraft,
} from "./store/drafts.js";
import { resumeGame } from "./store/games.js";
import { addPack, binder, binders, joinPack, placeOf, worksInPack } from "./store/packs.js";
import { onStorage } from "./store/storage.js";
import { workOfThisTab, workOn } from "./store/work.js";
import { followTheme } from "./theme.js";
import { nameOf } from "./words.js";
import { Workspace } from "./workspace.js";

const WORKSPACE = "#level";
const KINDS = [
  { kind: "roll", title: "Roll", about: "Tip a box to its goal in the fewest moves." },
  { kind: "plumber", title: "Plumber", about: "Lead the water across the board." },
  { kind: "net", title: "Net", about: "Join every tile into one network." },
];

/** @type {Work[]} */
let lessons = [];
/** The levels of the last text that held several. @type {Work[]} */
let opened = [];
const workspace = new Workspace(onwardFrom);
const showNew = connectNew((level, mode, pack) => {
  const work = workOn(level, { mode });
  if (pack) joinPack(work, pack);
  else storeDraft(work);
  open(work);
}, openLevels);

/**
 * @param {Work} work
 * @returns {Message["offer"]}
 */
function onwardFrom(work) {
  const pack = work.slot && binder(work.slot.pack);
  if (!work.lesson && !pack) return undefined;
  const next = pack
    ? worksInPack(pack)[placeOf(pack, work) + 1]
    : lessons[lessons.findIndex(({ level }) => level.name === work.level.name) + 1];
  return next
    ? ["Next level", () => choose(structuredClone(next)).catch(toastError)]
    : ["All levels", () => (location.hash = "")];
}

/** Whether the level on the screen may make way. One that the browser could not store exists nowhere else. */
function mayLeave() {
  return (
    !workspace.work?.unkept || confirm("This browser could not keep your level. Leave it without saving?")
  );
}

/** @param {Work} work */
function show(work) {
  if (work.draft !== workspace.work?.draft && !mayLeave()) return;
  if (location.hash !== WORKSPACE) history.pushState(null, "", WORKSPACE);
  element("gallery").hidden = true;
  workspace.open(work);
}

/**
 * Shows a level with the game that was last played on it.
 * @param {Work} work
 */
function open(work) {
  show(resumeGame(work));
}

/**
 * A level that is still being made can only be edited.
 * @param {Work} work
 */
async function checked(work) {
  const { level, flaw } = await ask("edit", { level: work.level, edits: [], tally: false });
  return { ...work, level, mode: flaw ? /** @type {const} */ ("edit") : work.mode };
}

/** @param {Work} work From a card, which may be older than the draft that it shows. */
async function choose(work) {
  const current = latest(work);
  if (current) return open(await checked(current));
  toast("That draft has been saved or discarded in another tab.");
  return browse();
}

/** @param {Level} level */
async function openLink(level) {
  const work = await checked(workOn(level)).catch((error) => {
    const isOurs = error instanceof Refusal && !/newer|limit/.test(error.message);
    throw isOurs ? new Error(DAMAGED) : error;
  });
  open(work);
}

/** @param {Level[] | Pack} levels */
async function openLevels(levels) {
  if (!Array.isArray(levels)) addPack(levels);
  else if (levels.length === 1 && levels[0]) return choose(workOn(levels[0]));
  else opened = levels.map((level) => workOn(level));
  if (location.hash) history.pushState(null, "", "#");
  return browse();
}

/** @param {Work} work */
function discard(work) {
  const change = (/** @type {typeof discardDraft} */ move) => Promise.resolve(work).then(move).then(browse);
  const offerUndo = () =>
    toast(`Discarded “${nameOf(work.level)}”.`, ["Undo", () => change(restoreDraft).catch(toastError)]);
  change(discardDraft).then(offerUndo, toastError);
}

async function browse() {
  const file = await currentFile();
  if (location.hash === WORKSPACE) return;
  if (!mayLeave()) return history.pushState(null, "", WORKSPACE);
  const comesFromLevel = workspace.work !== null;
  workspace.close();
  const pick = (/** @type {Work} */ work) => choose(work).catch(toastError);
  const restore = (/** @type {Work} */ work) =>
    Promise.resolve(work)
      .then(restoreDraft)
      .then(() => pick(work), toastError);
  /** @type {Omit<Shelf, "open">[]} */
  const shelves = [
    { title: "Opened", about: "From the text that you opened last.", works: opened },
    {
      title: file?.name ?? "",
      about: "The file that the studio was started with.",
      works: file?.pack ? [] : worksIn(file),
    },
    ...binders().map((pack) => shelfOfPack(pack, showNew)),
    { title: "Your drafts", about: "Kept in this browser until you discard them.", works: drafts(), discard },
    ...KINDS.map((shelf) => ({ ...shelf, works: lessons.filter(({ level }) => level.kind === shelf.kind) })),
  ];
  const bin = {
    title: "Discarded",
    about: `Pick one to restore it. They go after ${DAYS_IN_BIN} days.`,
    works: discarded(),
    open: restore,
  };
  showGallery([...shelves.map((shelf) => ({ ...shelf, open: pick })), bin], browse);
  if (comesFromLevel) element("gallery").querySelector("h1")?.focus();
}

async function route() {
  try {
    const [linked, own] = [levelInLink(location.hash), workOfThisTab()];
    if (linked) history.replaceState(null, "", WORKSPACE);
    if (linked) return await openLink(linked);
    const work = own && location.hash === WORKSPACE && latest(own);
    if (work) return show(await checked(await reread(work === own ? work : resumeGame(work))));
  } catch (error) {
    toastError(error);
  }
  history.replaceState(null, "", "#");
  return browse();
}

/** Takes up what another tab has made of the draft on the screen. */
async function follow() {
  const own = workspace.work;
  const newer = own && latest(own);
  // Edits that wait in the other tab are its own to make.
  if (!newer || newer === own || newer.pending?.length) return;
  const work = await checked(newer);
  if (workspace.work !== own || latest(own)?.savedAt !== work.savedAt) return;
  open(work);
  toast("Another tab has changed this draft. This is its latest version.");
}

/** @param {boolean} isDown */
function showConnection(isDown) {
  workspace.followConnection(isDown);
  element("outage").hidden = !isDown;
  element("outage-command").textContent = `qturn studio --port ${location.port}`;
}

/** @param {Host} host */
async function start({ engine, file: fileHost, publisher, connection }) {
  useEngine(engine);
  useFile(fileHost);
  usePublisher(publisher);
  placeIcons();
  guardPointer(element("board"));
  connection?.addEventListener("change", () => showConnection(connection.isDown));
  followTheme(element("theme"), () => (workspace.work ? workspace.redraw() : browse()));
  connectOpen(openLevels, openLink);
  lessons = (await ask("gallery", {})).map(({ level, lesson }) => workOn(level, { lesson }));
  addEventListener("hashchange", route);
  document.addEventListener("packsaved", () => workspace.work ?? browse().catch(toastError));
  onStorage((key) => key.startsWith("draft.") && follow().catch(toastError));
  const file = location.href.includes("#") ? null : await currentFile();
  const [works, number] = [worksIn(file), new URLSearchParams(location.search).get("level")];
  const only = number ? works[Number(number) - 1] : works.length === 1 && !file?.pack && works[0];
  if (!only) return route();
  // Edits of this very level that were never saved are not to be overlooked.
  return choose(drafts().find((draft) => shareOrigin(draft, only)) ?? only);
}

/** @param {Host} host */
export function startStudio(host) {
  start(host).catch(toastError);
}
