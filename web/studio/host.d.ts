// What the studio needs of the place where it runs: `qturn studio`, or a static site.

import type { HostFile, Saving, SavingPack } from "./api.js";

/** Rejects with a `Refusal` if the engine will not do it. */
export type Engine = (question: { ask: string } | { call: string }, signal?: AbortSignal) => Promise<any>;

/** The file that the studio was started with. */
export interface FileHost {
  load(): Promise<HostFile | null>;
  /** The harms in `allow` are agreed to. */
  save(saving: (Saving | SavingPack) & { allow: string[] }): Promise<HostFile>;
}

export interface Host {
  engine: Engine;
  file?: FileHost;
  /** Fires `change` when the server stops answering, and when it is back. `command` starts it again. */
  connection?: EventTarget & { isDown: boolean; command: string };
}
