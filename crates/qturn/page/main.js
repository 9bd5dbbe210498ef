// Starts the page, and chooses the screen by the address: `#level`, a link's `#v1=…`, or else the gallery.

/** @import { HostFile, Level, Work } from "./types.js" */
/** @import { Message } from "./messages.js" */
import { connectNew } from "./dialogs/new.js";
import { connectOpen } from "./dialogs/open.js";
import { element } from "./dom.js";
import { ask } from "./engine.js";
import { showGallery } from "./gallery.js";
import { loadFile } from "./host.js";
import { placeIcons } from "./icons.js";
import { levelInLink } from "./link.js";
import { toastError } from "./messages.js";
import { drafts, workOfThisTab, workOn } from "./store.js";
import { followTheme } from "./theme.js";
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

/**
 * @param {Work} work
 * @returns {Message["offer"]}
 */
function onwardFrom({ level, lesson }) {
  if (!lesson) return undefined;
  const next = lessons[lessons.findIndex((work) => work.level.name === level.name) + 1];
  return next
    ? ["Next level", () => open(structuredClone(next))]
    : ["All levels", () => (location.hash = "")];
}

/** @param {Work} work */
function open(work) {
  if (location.hash !== WORKSPACE) history.pushState(null, "", WORKSPACE);
  element("gallery").hidden = true;
  workspace.open(work);
}

/**
 * A level that is still being made opens in the editor.
 * @param {Level} unchecked
 */
async function openLevel(unchecked) {
  const { level, flaw } = await ask("edit", { level: unchecked });
  open(workOn(level, { mode: flaw ? "edit" : "play" }));
}

/** @param {Level[]} levels */
async function openLevels(levels) {
  if (levels.length === 1 && levels[0]) return openLevel(levels[0]);
  opened = levels.map((level) => workOn(level));
  if (location.hash) history.pushState(null, "", "#");
  return browse();
}

/** @param {HostFile | null | void} file */
function worksIn(file) {
  return (
    file?.levels.map((level, index) => workOn(level, { origin: { name: file.name, index, was: level } })) ??
    []
  );
}

async function browse() {
  const file = await loadFile().catch(toastError);
  if (location.hash === WORKSPACE) return;
  const comesFromLevel = workspace.work !== null;
  workspace.close();
  const shelves = [
    { title: "Opened", about: "From the text that you opened last.", works: opened },
    { title: file?.name ?? "", about: "The file that the studio was started with.", works: worksIn(file) },
    { title: "Your drafts", about: "Kept in this browser until you discard them.", works: drafts() },
    ...KINDS.map((shelf) => ({ ...shelf, works: lessons.filter(({ level }) => level.kind === shelf.kind) })),
  ];
  showGallery(shelves, open);
  if (comesFromLevel) element("gallery").querySelector("h1")?.focus();
}

async function route() {
  try {
    const [linked, work] = [levelInLink(location.hash), workOfThisTab()];
    if (linked) history.replaceState(null, "", WORKSPACE);
    if (linked) return await openLevel(linked);
    if (work && location.hash === WORKSPACE) return open(work);
  } catch (error) {
    toastError(error);
  }
  history.replaceState(null, "", "#");
  return browse();
}

async function start() {
  placeIcons();
  followTheme(element("theme"), () => (workspace.work ? workspace.redraw() : browse()));
  connectNew(open);
  connectOpen(openLevels);
  lessons = (await ask("gallery", {})).map(({ level, lesson }) => workOn(level, { lesson }));
  addEventListener("hashchange", route);
  const [only, ...others] = location.href.includes("#") ? [] : worksIn(await loadFile().catch(toastError));
  if (!only || others.length > 0) return route();
  // Edits of this very level that were never saved are not to be overlooked.
  open(drafts().find(({ origin }) => JSON.stringify(origin) === JSON.stringify(only.origin)) ?? only);
}

start().catch(toastError);
