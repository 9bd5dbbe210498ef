// The engine in a browser's workers.

/** @import { Engine } from "../studio/host.js" */
/** @import { Start } from "./pool.js" */
import { Refusal } from "../studio/refusal.js";
import { Pool } from "./pool.js";

/**
 * The questions that answer a key or a click, and never search. They have a worker to themselves, which no other
 * question can hold up.
 * @type {string[]}
 */
const QUICK = [
  "describe",
  "edit",
  "formats",
  "gallery",
  "presentation",
  "promises",
  "show",
  "step",
  "thumbnail",
  "tiles",
];

/** A worker made from text needs no file, so it also starts from a disk and after any bundler. @type {string | undefined} */
let script;

/** @type {Start} */
export function startWorker(hear) {
  const worker = new Worker(
    (script ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }))),
  );
  worker.onmessage = ({ data }) => hear(data);
  worker.onerror = () => hear({ text: null, bytes: 0 });
  return { send: (message) => worker.postMessage(message), end: () => worker.terminate() };
}

/** @param {string | URL} address */
export async function fetched(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} could not be loaded: ${response.status}`);
  return response;
}

/**
 * @param {() => Promise<WebAssembly.Module>} compiled
 * @returns {Engine}
 */
export function engineOf(compiled) {
  const [quick, searches] = [new Pool(startWorker, compiled, 1), new Pool(startWorker, compiled, 3)];
  return async (question, signal) => {
    const pool = "ask" in question && QUICK.includes(question.ask) ? quick : searches;
    const reply = await pool.run(JSON.stringify(question), signal);
    if (reply?.error) throw new Refusal(reply);
    return reply;
  };
}
