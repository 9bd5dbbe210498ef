// The service worker that keeps the whole site. A new edition takes over when the old one's last tab has closed.

/** @typedef {Event & { request: Request, waitUntil(work: Promise<unknown>): void, respondWith(reply: Promise<Response>): void }} WorkerEvent */

const HOME = new URL(".", location.href).href;
/** Other sites on this host have caches of their own. */
const PREFIX = `quarterturn ${HOME} `;

/** @type {(type: string, listener: (event: WorkerEvent) => void) => void} */
const on = (type, listener) =>
  addEventListener(type, (event) => listener(/** @type {WorkerEvent} */ (event)));

on("install", (event) => {
  const keep = async (/** @type {string} */ name) => {
    const response = await fetch(name, { cache: "no-cache" });
    if (!response.ok) throw new Error(`${name} could not be loaded: ${response.status}`);
    // Some hosts redirect `index.html` to its folder, and a browser opens no page from a redirected response.
    await (await caches.open(PREFIX + EDITION)).put(name, new Response(response.body, response));
  };
  event.waitUntil(Promise.all(FILES.map(keep)));
});

on("activate", (event) => {
  const isOld = (/** @type {string} */ name) => name.startsWith(PREFIX) && name !== PREFIX + EDITION;
  const dropOld = caches
    .keys()
    .then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name))));
  event.waitUntil(dropOld.then(() => Reflect.get(self, "clients").claim()));
});

on("fetch", (event) => {
  const address = event.request.url.replace(/^([^?#]*\/)(?=$|[?#])/, "$1index.html");
  const kept = caches.match(address, { cacheName: PREFIX + EDITION, ignoreSearch: true, ignoreVary: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
