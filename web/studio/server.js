// The host that `qturn studio` is: its engine, and the file that it was started with.

/** @import { Host } from "./host.js" */
import { Refusal } from "./refusal.js";

const RETRY_MILLISECONDS = 500;
/** A search may take longer, but the server says that it is there even then. */
const PATIENCE_MILLISECONDS = 2000;

const connection = Object.assign(new EventTarget(), {
  isDown: false,
  command: `qturn studio --port ${location.port}`,
});
/** @type {Promise<boolean> | null} */
let inquiry = null;

async function answers() {
  try {
    const response = await fetch("command", { signal: AbortSignal.timeout(PATIENCE_MILLISECONDS) });
    if (response.ok) connection.command = await response.text();
    return true;
  } catch {
    return false;
  }
}

/** @param {boolean} isDown */
function announce(isDown) {
  connection.isDown = isDown;
  connection.dispatchEvent(new Event("change"));
}

/** Waits until the server answers, and says whether it did not at first. */
function whenThere() {
  async function inquire() {
    if (await answers()) return false;
    announce(true);
    do await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
    while (!(await answers()));
    announce(false);
    return true;
  }
  return (inquiry ??= inquire().finally(() => (inquiry = null)));
}

/**
 * Nothing if no reply came.
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
async function attempt(method, path, body, signal) {
  // A server that hangs refuses nothing: it only keeps silent.
  const watchdog = setInterval(whenThere, PATIENCE_MILLISECONDS);
  const headers = { "Content-Type": "application/json" };
  const reply = await fetch(path, { method, headers, body: JSON.stringify(body), signal })
    .then(async (response) => (response.ok ? response.json() : { error: await response.text() }))
    .catch(() => undefined);
  clearInterval(watchdog);
  signal?.throwIfAborted();
  if (reply?.error) throw new Refusal(reply);
  return reply;
}

/**
 * For a request that changes nothing. If the server is gone, it waits until that is back.
 * @param {Parameters<typeof attempt>} request
 */
async function insist(...request) {
  for (let failures = 0; failures < 3;) {
    if (connection.isDown) await inquiry;
    const reply = await attempt(...request);
    if (reply !== undefined) return reply;
    if (!(await whenThere())) failures += 1;
  }
  throw new Error("the studio is running, but did not answer this request");
}

void answers();

/** @type {Host} */
export const server = {
  engine: (question, signal) => insist("POST", "engine", question, signal),
  file: {
    load: () => insist("GET", "file"),
    // Sent twice, a save could also replace a level's twin.
    async save(saving) {
      const reply = await attempt("PUT", "file", saving);
      if (reply) return reply;
      void whenThere();
      throw new Error("the studio stopped before it answered. Your work is kept: save again when it is back");
    },
  },
  connection,
};
