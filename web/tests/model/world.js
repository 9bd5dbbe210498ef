// A browser with no page: its storage, its locks and its tabs, over the real server, which can be cut off.

import { readFileSync, writeFileSync } from "node:fs";
import { after } from "node:test";
import { Refusal } from "../../studio/refusal.js";
import { openStore } from "../../studio/store/store.js";
import { fileWith, serve } from "../qturn.js";

const path = fileWith("levels.json", '{"kind": "roll", "rows": ["S##G"]}');
const server = await serve(["levels.json"]);
after(server.stop);

export const readFile = () => readFileSync(path, "utf8");
export const writeFile = (text) => writeFileSync(path, text);

async function request(method, route, body) {
  const reply = await (await fetch(server.address + route, { method, body: JSON.stringify(body) })).json();
  if (reply?.error) throw new Refusal(reply);
  return reply;
}

/** As in a browser, its items are its own properties. `room` is in characters. */
export function storageWith(items = {}, room = () => Infinity) {
  const methods = {
    getItem(key) {
      return this[key] ?? null;
    },
    setItem(key, text) {
      const size = () => Object.values({ ...this, [key]: text }).join("").length;
      if (room() < Infinity && size() > room() && !(text.length <= this[key]?.length))
        throw new Error("full");
      this[key] = text;
    },
    removeItem(key) {
      delete this[key];
    },
  };
  return Object.assign(Object.create(methods), items);
}

export class World {
  /** What becomes of the next save: "unsent", "unanswered", or nothing out of the ordinary. */
  mishap = null;
  #outage = null;
  #lock = Promise.resolve();

  constructor(storage = storageWith()) {
    this.storage = storage;
  }

  get isDown() {
    return this.#outage !== null;
  }

  stop() {
    if (this.#outage) return;
    const outage = (this.#outage = {});
    outage.over = new Promise((resolve) => (outage.end = resolve));
  }

  restart() {
    this.#outage?.end();
    this.#outage = null;
  }

  /** A tab that is closed never hears another answer. */
  async openTab() {
    let isClosed = false;
    const send = async (...words) => {
      await this.#outage?.over;
      return isClosed ? new Promise(() => {}) : request(...words);
    };
    const save = async (saving) => {
      const { mishap } = this;
      this.mishap = null;
      const reply = mishap === "unsent" ? null : await send("PUT", "file", saving);
      if (mishap) throw new Error("the studio stopped before it answered");
      return reply;
    };
    const exclusive = (task) => (this.#lock = this.#lock.then(task, task));
    const ask = (name, details) => send("POST", "engine", { ...details, ask: name });
    const tab = openStore(this.storage, ask, { load: () => send("GET", "file"), save }, exclusive);
    await tab.edits.allSettled();
    await tab.file.read();
    return Object.assign(tab, { close: () => (isClosed = true) });
  }
}

/** The levels that the gallery shows, outside the bin. */
export function shownIn({ library, file }) {
  const packs = new Set([file.packId ?? [], library.packs().map(({ id }) => id)].flat());
  const ids = [
    ...(file.packId ? [] : file.ids),
    ...[...packs].flatMap((id) => library.pack(id).keys.levels),
    ...library.drafts().map(({ id }) => id),
  ];
  return [...new Set(ids)].flatMap((id) => library.level(id) ?? []);
}
