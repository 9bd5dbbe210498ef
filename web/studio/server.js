// The server that `qturn studio` runs, and the file that it was started with.

/** @import { Host } from "./host.js" */
import { Refusal } from "./refusal.js";

const RETRY_MILLISECONDS = 500;

const connection = Object.assign(new EventTarget(), { isDown: false });
/** @type {Promise<void> | null} */
let outage = null;

const answers = () =>
  fetch("icon.svg", { method: "HEAD" }).then(
    () => true,
    () => false,
  );

/** @param {boolean} isDown */
function announce(isDown) {
  connection.isDown = isDown;
  connection.dispatchEvent(new Event("change"));
}

async function waitForServer() {
  announce(true);
  do await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
  while (!(await answers()));
  outage = null;
  announce(false);
}

/**
 * If the server is gone, the request waits until it is back. Sending one twice does no harm.
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
async function request(method, path, body, signal) {
  const options = {
    method,
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal,
  };
  const send = () =>
    fetch(path, options).then(async (response) => ({ ok: response.ok, text: await response.text() }));
  for (let failures = 0; failures < 3;) {
    await outage;
    const response = await send().catch(() => null);
    signal?.throwIfAborted();
    if (response) {
      const answer = response.ok ? JSON.parse(response.text) : { error: response.text };
      if (answer?.error) throw new Refusal(answer);
      return answer;
    }
    if (await answers()) failures += 1;
    else outage ??= waitForServer();
  }
  throw new Error("the studio is running, but did not answer this request");
}

/** @type {Host} */
export const server = {
  engine: (question, signal) => request("POST", "engine", question, signal),
  file: { load: () => request("GET", "file"), save: (saving) => request("PUT", "file", saving) },
  connection,
};
