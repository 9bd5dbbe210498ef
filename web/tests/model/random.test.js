// Random work in two tabs and a text editor, through reloads and outages. Each thing that anyone makes is unique: a
// painted cell, a label's text, or a level's tag. The model only lists them, and knows nothing of merging.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { readFile, shownIn, World, writeFile } from "./world.js";

const [WIDTH, LABELS] = [12, ["name", "author", "note"]];
/** Refusals that a user may meet, and that lose nothing. */
const EXPECTED =
  /stopped before it answered|changed in the file|did not come from|has been (discarded|taken out)|no levels yet|in a pack (now|already)|no longer in|changed again|another tab has changed/;

const tagOf = ({ meta }) => (meta.$json ? JSON.parse(meta.$json) : meta).tag;
const cellsOf = ({ rows }) => [...rows.join("")].flatMap((tile, cell) => (tile === "!" ? cell : []));
const factsOf = (level) => [tagOf(level), ...cellsOf(level), ...LABELS.flatMap((key) => level[key] ?? [])];
const pick = (list, number) => list[number % list.length];

class Session {
  world = new World();
  tabs = [];
  /** All that must still be somewhere. */
  facts = new Set();
  /** What was removed in the text editor, and so may go. */
  deleted = new Set();
  /** The tags of levels that may have two versions: the file's and the user's. */
  forked = new Set();
  /** For each document, the cells that Undo and Redo would paint. */
  steps = new Map();
  /** The tag that each document had when the user first changed it. */
  tags = new Map();
  inverse = null;
  count = 0;
  cell = WIDTH;
  seen = { saves: 0, undos: 0, setAside: 0 };

  constructor(isPack) {
    this.isPack = isPack;
    this.write([this.newLevel(), this.newLevel(), this.newLevel()]);
  }

  made(fact) {
    this.facts.add(fact);
    return fact;
  }

  /** All levels begin with the same board. */
  newLevel() {
    const rows = ["S##G".padEnd(WIDTH, "#"), ...Array(5).fill("#".repeat(WIDTH))];
    const [name, tag] = ["name", "tag"].map((kind) => this.made(`${kind} ${(this.count += 1)}`));
    return { kind: "roll", name, meta: { tag }, rows };
  }

  read() {
    return this.isPack
      ? JSON.parse(readFile()).levels
      : readFile()
          .trim()
          .split("\n")
          .map((line) => JSON.parse(line));
  }

  write(levels) {
    const texts = this.isPack ? [{ kind: "pack", levels }] : levels;
    writeFile(texts.map((text) => `${JSON.stringify(text)}\n`).join(""));
  }

  async reload(number) {
    this.tabs[number]?.close();
    this.tabs[number] = null;
    if (!this.world.isDown) this.tabs[number] = await this.world.openTab();
  }

  stepsOf({ documents }, { id, keys }) {
    if (!documents.isOwned(id) || !this.steps.has(id)) this.steps.set(id, { past: [], future: [] });
    if (!documents.isOwned(id) || !this.tags.has(id)) this.tags.set(id, tagOf(keys));
    return this.steps.get(id);
  }

  async submit(tab, id, command) {
    const done = tab.edits.submit(id, command);
    if (!this.world.isDown) await done;
  }

  async travel(tab, level, travel) {
    const steps = this.stepsOf(tab, level);
    const cell = steps[travel].pop();
    if (cell === undefined) return;
    steps[travel === "past" ? "future" : "past"].push(cell);
    this.facts[travel === "past" ? "delete" : "add"](cell);
    this.seen.undos += 1;
    await this.submit(tab, level.id, { travel });
  }

  /** A change in the text editor. */
  outside(number, change) {
    const levels = this.read();
    const index = number % levels.length;
    const before = factsOf(levels[index]);
    change(levels, index);
    const after = new Set(levels.flatMap(factsOf));
    before.filter((fact) => !after.has(fact)).forEach((fact) => this.deleted.add(fact));
    this.write(levels);
  }

  /** What a tab that is opened now shows must hold everything, and nothing twice. */
  async check() {
    const tab = await this.world.openTab();
    const { library } = tab;
    const binned = library
      .bin()
      .flatMap((document) => ("past" in document ? document : library.levelsOf(document)));
    const all = [...shownIn(tab), ...binned];
    const found = new Set(all.flatMap(({ keys }) => factsOf(keys)));
    const lost = [...this.facts].filter((fact) => !found.has(fact) && !this.deleted.has(fact));
    assert.deepEqual(lost, [], "lost");

    const twice = (list) => list.filter((item, index) => list.indexOf(item) !== index);
    assert.deepEqual(twice(this.read().map(tagOf)), [], "twice in the file");
    const doubled = twice(all.map(({ keys }) => tagOf(keys))).filter((tag) => !this.forked.has(tag));
    assert.deepEqual(doubled, [], "doubled");
    assert.deepEqual(twice(tab.documents.packs().flatMap(({ keys }) => keys.levels)), [], "in two packs");
    for (const { id, keys } of all.filter(({ id }) => tab.documents.isOwned(id) && this.tags.has(id))) {
      if (this.deleted.has(this.tags.get(id))) continue;
      assert.equal(tagOf(keys), this.tags.get(id), "taken for another level");
      const undone = cellsOf(keys).filter((cell) => this.steps.get(id).future.includes(cell));
      assert.deepEqual(undone, [], "undone, and back");
    }
    this.seen.setAside += all.filter(({ source }) => source?.isBehind).length;
    tab.close();
  }
}

/** Each gets the session, a tab, one of the levels that it shows, and a number to choose by. */
const IN_A_TAB = {
  async paint(session, tab, level) {
    const [steps, cell] = [session.stepsOf(tab, level), session.made(session.cell++)];
    [steps.past, steps.future] = [[...steps.past, cell], []];
    const at = [Math.floor(cell / WIDTH) + 1, (cell % WIDTH) + 1];
    await session.submit(tab, level.id, { edit: { tool: "paint", at, tile: "!" } });
  },
  undo: (session, tab, level) => session.travel(tab, level, "past"),
  redo: (session, tab, level) => session.travel(tab, level, "future"),
  label(session, tab, level, number) {
    const key = pick(LABELS, number);
    const [old, text] = [level.keys[key], `label ${(session.count += 1)}`];
    session.stepsOf(tab, level);
    const inverse = tab.library.label(level.id, { [key]: text });
    session.facts.delete(old);
    session.made(text);
    session.inverse = () => {
      inverse();
      session.facts.delete(text);
    };
  },
  move: (session, { library }, { id }, number) => (session.inverse = library.move(id, number % 2 ? 1 : -1)),
  takeOut: (session, { library }, { id }) => (session.inverse = library.takeOut(id)),
  addLevel(session, { library, file }) {
    const id = library.addLevel(session.newLevel());
    if (file.packId) library.insert(id, file.packId);
  },
  async join(session, { library, file }, { id, keys }, number) {
    // The dialog for it opens only once the file is read.
    if (session.world.isDown) return;
    await file.read();
    // A second version of a level is the user's to add, and would then rightly be in the file twice.
    const toFile = file.packId && number % 2 && !session.forked.has(tagOf(keys));
    if (!file.packId) session.forked.add(tagOf(keys));
    session.inverse = library.insert(
      id,
      toFile ? file.packId : library.addPack({ kind: "pack", levels: [] }),
    );
  },
  discard(session, { library }, level) {
    const whole = library.packOf(level.id) ?? level;
    if (!library.isUnsaved(whole)) return;
    const levels = [whole.keys.levels ?? level.id, whole.source?.base.levels ?? []].flat();
    for (const { keys } of levels.flatMap((id) => library.level(id) ?? [])) session.forked.add(tagOf(keys));
    session.inverse = library.discard(whole.id);
  },
  restore: (_, { library }, __, number) =>
    library.bin().length && library.restore(pick(library.bin(), number).id),
  invert: (session) => session.inverse?.(),
  browse: (session, tab) => session.world.isDown || tab.file.read(),
  async save(session, tab, { id }, number) {
    if (session.world.isDown) return;
    session.world.mishap = ["unsent", "unanswered"][number % 7] ?? null;
    await tab.file.save(id, []).finally(() => (session.world.mishap = null));
    const pack = tab.library.packOf(id);
    const levels = pack ? tab.library.levelsOf(pack) : [tab.library.level(id)];
    const saved = session.read().filter((level) => pack || tagOf(level) === tagOf(levels[0].keys));
    assert.deepEqual(
      saved.map(factsOf),
      levels.map(({ keys }) => factsOf(keys)),
    );
    assert(!tab.library.isUnsaved(pack ?? levels[0]));
    session.seen.saves += 1;
  },
};

const ELSEWHERE = {
  reload: (session, tab) => session.reload(tab),
  stop: (session) => session.world.stop(),
  async restart(session) {
    session.world.restart();
    for (const [number, tab] of session.tabs.entries())
      await (tab?.edits.allSettled() ?? session.reload(number));
  },
  check: (session) => session.world.isDown || session.check(),
  labelOutside: (session, _, which, number) =>
    session.outside(which, (levels, index) => {
      levels[index][pick(LABELS, number)] = session.made(`label ${(session.count += 1)}`);
      session.forked.add(tagOf(levels[index]));
    }),
  paintOutside: (session, _, which) =>
    session.outside(which, (levels, index) => {
      const cells = [...levels[index].rows.join("")].with(session.made(session.cell++), "!");
      levels[index].rows = cells.join("").match(new RegExp(`.{${WIDTH}}`, "g"));
      session.forked.add(tagOf(levels[index]));
    }),
  insertOutside: (session, _, which) =>
    session.outside(which, (levels, index) => levels.splice(index, 0, session.newLevel())),
  deleteOutside: (session, _, which) =>
    session.outside(which, (levels, index) => levels.length > 1 && levels.splice(index, 1)),
  moveOutside: (session, _, which) =>
    session.outside(which, (levels, index) => levels.push(...levels.splice(index, 1))),
};

const OFTEN = ["paint", "paint", "paint", "undo", "undo", "label", "save", "save", "save", "save", "restart"];
const command = fc.tuple(
  fc.constantFrom(...Object.keys(IN_A_TAB), ...Object.keys(ELSEWHERE), ...OFTEN),
  fc.nat(1),
  fc.nat(3),
  fc.nat(41),
);

async function play(isPack, commands) {
  const session = new Session(isPack);
  for (const number of [0, 1]) await session.reload(number);
  for (const [name, number, which, choice] of [...commands, ["restart"], ["check"]]) {
    const tab = session.tabs[number];
    const level = tab && pick(shownIn(tab), which);
    try {
      if (name in ELSEWHERE) await ELSEWHERE[name](session, number, which, choice);
      else if (level) await IN_A_TAB[name](session, tab, level, choice);
    } catch (error) {
      if (error instanceof assert.AssertionError || !EXPECTED.test(error.message)) throw error;
    }
  }
  return session.seen;
}

for (const [file, isPack] of Object.entries({ "a pack": true, "loose levels": false }))
  test(`nothing is lost or doubled in ${file}`, async (t) => {
    const totals = { saves: 0, undos: 0, setAside: 0 };
    const property = fc.asyncProperty(fc.array(command, { maxLength: 50, size: "max" }), async (commands) => {
      for (const [key, count] of Object.entries(await play(isPack, commands))) totals[key] += count;
    });
    await fc.assert(property, {
      seed: Number(process.env.SEED ?? 1),
      numRuns: Number(process.env.RUNS ?? 150),
    });
    t.diagnostic(JSON.stringify(totals));
    assert(
      Object.values(totals).every((count) => count > 5),
      "the runs reach too little",
    );
  });
