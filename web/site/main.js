// The studio on a static site: the engine runs in workers, and there is no file to save back to.

import { engineOf, fetched } from "../engine/browser.js";
import { once } from "../engine/pool.js";
import { startStudio } from "../studio/studio.js";

const compiled = once(async () => WebAssembly.compile(await (await fetched("engine.wasm")).arrayBuffer()));
startStudio({ engine: engineOf(compiled) });

// Only a site served over HTTPS, or from this machine, may be kept for use offline.
navigator.serviceWorker?.register("offline.js").catch(() => {});
