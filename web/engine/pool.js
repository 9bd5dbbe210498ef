// Some workers that run the engine. A search cannot be told to stop, so its worker is ended and another begun.

/** @import { Message } from "./serve.js" */

/** @typedef {{ text: string | null, bytes: number }} Reply */

/**
 * @typedef {object} Thread
 * @property {(message: Message) => void} send
 * @property {(isBusy: boolean) => void} [hold] Lets an idle thread not keep its process alive.
 * @property {() => void} end
 */

/** @typedef {(hear: (reply: Reply) => void) => Thread} Start A thread that fails replies with no text. */

/** Most searches that are withdrawn end sooner than a new worker would start. */
const GRACE_MILLISECONDS = 100;
/** WebAssembly never gives memory back, except with its worker. */
const MOST_KEPT_BYTES = 256 << 20;

export class Pool {
  #start;
  #compiled;
  #vacancies;
  /** @type {{ thread: Thread, hear: (reply: Reply) => void }[]} */
  #idle = [];
  /** @type {(() => void)[]} */
  #waiting = [];

  /**
   * @param {Start} start
   * @param {() => Promise<WebAssembly.Module>} compiled
   * @param {number} size
   */
  constructor(start, compiled, size) {
    this.#start = start;
    this.#compiled = compiled;
    this.#vacancies = size;
  }

  /**
   * @param {string} request
   * @param {AbortSignal} [signal]
   * @returns {Promise<any>}
   */
  run(request, signal) {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const withdraw = () => reject(signal?.reason);
      signal?.addEventListener("abort", withdraw);
      this.#inTurn({ request }, signal)
        .then(resolve, reject)
        .finally(() => signal?.removeEventListener("abort", withdraw));
    });
  }

  /**
   * @param {Message} message
   * @param {AbortSignal} [signal]
   */
  async #inTurn(message, signal) {
    const module = await this.#compiled();
    if (this.#vacancies > 0) this.#vacancies -= 1;
    else await new Promise((resolve) => this.#waiting.push(() => resolve(null)));
    try {
      signal?.throwIfAborted();
      const text = await this.#ask(module, message, signal);
      if (text === null)
        throw new Error("the engine failed, or ran out of memory; it has been started again");
      return JSON.parse(text);
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.#vacancies += 1;
    }
  }

  /**
   * @param {WebAssembly.Module} module
   * @param {Message} message
   * @param {AbortSignal} [signal]
   */
  async #ask(module, message, signal) {
    const worker = this.#idle.pop() ?? this.#hire(module);
    /** @type {Promise<Reply>} */
    const reply = new Promise((resolve) => (worker.hear = resolve));
    const { hear, thread } = worker;
    const giveUp = () => setTimeout(() => hear({ text: null, bytes: 0 }), GRACE_MILLISECONDS);
    signal?.addEventListener("abort", giveUp);
    thread.hold?.(true);
    thread.send(message);
    const { text, bytes } = await reply;
    signal?.removeEventListener("abort", giveUp);
    thread.hold?.(false);
    if (text === null || bytes > MOST_KEPT_BYTES) thread.end();
    else this.#idle.push(worker);
    return text;
  }

  /** @param {WebAssembly.Module} module */
  #hire(module) {
    /** @type {{ thread: Thread, hear: (reply: Reply) => void }} */
    const worker = { hear() {}, thread: this.#start((reply) => worker.hear(reply)) };
    worker.thread.send({ module });
    return worker;
  }
}

/**
 * Loads something when it is first needed, and again only if that failed.
 * @template Value
 * @param {() => Promise<Value>} load
 */
export function once(load) {
  /** @type {Promise<Value> | null} */
  let loading = null;
  return () =>
    (loading ??= load().catch((error) => {
      loading = null;
      throw error;
    }));
}
