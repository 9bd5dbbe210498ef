// The page's only way to the rules, the solvers and the drawing.

/** @import { GenerateOptions, Level, Look, Questions } from "./api.js" */
/** @import { Engine } from "./host.js" */
import { currentTheme } from "./theme.js";

/** @type {Engine} */
let engine;

/**
 * A page's entry point calls this first.
 * @param {Engine} given
 */
export function useEngine(given) {
  engine = given;
}

/**
 * @template {keyof Questions} Name
 * @param {Name} name
 * @param {Questions[Name][0] & { theme?: Look }} details
 * @param {AbortSignal} [signal] Aborting also stops the search in the engine.
 * @returns {Promise<Questions[Name][1]>}
 */
export function ask(name, details, signal) {
  const question = { theme: currentTheme(), ...details, ask: name };
  return engine(question, signal);
}

/**
 * The library's `generate`, where each level has a time limit of its own.
 * @param {Partial<GenerateOptions>} options
 * @param {AbortSignal} signal
 * @returns {Promise<Level[]>}
 */
export function generateMany(options, signal) {
  const request = { call: "generate", options };
  return engine(request, signal);
}

/** A run of questions of which only the newest matters. */
export class Latest {
  #controller = new AbortController();
  #lifetime;

  /** @param {AbortSignal} [lifetime] */
  constructor(lifetime) {
    this.#lifetime = lifetime;
    lifetime?.addEventListener("abort", () => this.cancel());
  }

  /** Cancels the question before, and gives the signal for the next. */
  next() {
    this.cancel();
    if (!this.#lifetime?.aborted) this.#controller = new AbortController();
    return this.#controller.signal;
  }

  cancel() {
    this.#controller.abort();
  }
}
