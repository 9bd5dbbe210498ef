// The inside of a worker. It is sent the compiled engine, and then one request at a time.

import { answer, initSync } from "../../target/web/engine/engine.js";

/** @typedef {{ module: WebAssembly.Module } | { request: string }} Message */

/**
 * A panic leaves the engine in no state to go on, so it is reported as `null` and the worker is replaced.
 * @param {(reply: { text: string | null, bytes: number }) => void} reply
 * @returns {(message: Message) => void}
 */
export function serve(reply) {
  /** @type {WebAssembly.Memory | undefined} */
  let memory;
  return (message) => {
    if ("module" in message) return void (memory = initSync(message).memory);
    try {
      reply({ text: answer(message.request), bytes: memory?.buffer.byteLength ?? 0 });
    } catch {
      reply({ text: null, bytes: 0 });
    }
  };
}
