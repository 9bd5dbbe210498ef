// The npm package's functions, for any way of running the engine. They only convert.

/** @import { Pool } from "../engine/pool.js" */
/** @import * as Package from "./index.js" */
import { gameOf } from "../studio/publication.js";

/**
 * @param {Pool} pool
 * @param {() => Promise<string>} template
 * @returns {typeof Package}
 */
export function functionsOf(pool, template) {
  /** @type {(request: object, signal?: AbortSignal) => Promise<any>} */
  async function run(request, signal) {
    const reply = await pool.run(JSON.stringify(request), signal);
    if (reply?.error) throw new Error(reply.error);
    return reply;
  }
  /** @type {(call: string, request: object, options?: Package.Options<{ seed: number | null, kind: string }>) => Promise<any[]>} */
  const call = async (call, request, { signal, ...options } = {}) =>
    run({ call, ...request, options }, signal);

  /** @param {Parameters<typeof Package.publish>[0]} source */
  async function packOf(source) {
    if (Array.isArray(source)) return { kind: "pack", levels: source };
    const content =
      source instanceof Uint8Array
        ? Array.from(source)
        : typeof source === "string"
          ? source
          : JSON.stringify(source);
    const pack = await run({ ask: "openPack", content });
    return pack ?? { kind: "pack", levels: await run({ ask: "open", content }) };
  }

  return {
    solve: async (puzzle, options) => (await call("solve", { puzzles: [puzzle] }, options))[0],
    analyze: async (puzzle, options) => (await call("analyze", { puzzles: [puzzle] }, options))[0],
    check: async (puzzle, answer, options) =>
      (await call("check", { puzzles: [puzzle], answers: [answer ?? ""] }, options))[0],
    generate: async (kind, options) =>
      call("generate", {}, { kind, ...options, seed: options?.seed ?? Math.floor(Math.random() * 2 ** 53) }),
    refine: async (puzzle, options) => call("refine", { puzzles: [puzzle] }, options),
    convert: async (puzzles, options) =>
      (await call("convert", { puzzles: [puzzles].flat(), many: true }, options))[0],
    async publish(source, { hints = true } = {}) {
      const edition = await run({ ask: "publish", pack: await packOf(source), hints });
      return gameOf(await template(), edition);
    },
  };
}
