// The server that `qturn studio` runs, and the file that it was started with.

/** @import { HostFile, Level } from "./types.js" */

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function request(method, path, body, signal) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(path, { method, headers, body: JSON.stringify(body), signal }).catch(() => {
    signal?.throwIfAborted();
    throw new Error("the studio is not answering. Start qturn studio again: your work is kept");
  });
  if (!response.ok) throw new Error(await response.text());
  const answer = await response.json();
  signal?.throwIfAborted();
  if (answer?.error) throw new Error(answer.error);
  return answer;
}

/** @returns {Promise<HostFile | null>} */
export function loadFile() {
  return request("GET", "file");
}

/**
 * @param {{ index: number, was: Level }} place
 * @param {Level} level
 * @returns {Promise<HostFile>}
 */
export function saveToFile({ index, was }, level) {
  return request("PUT", "file", { index, was, level });
}
