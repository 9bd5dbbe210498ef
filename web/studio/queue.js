/** Runs tasks one after another, so that input which comes faster than the engine answers keeps its order. */
export class Queue {
  /** The tasks that have not finished, the running one included. */
  length = 0;
  #tail = Promise.resolve();
  #signal;
  #onError;

  /**
   * @param {AbortSignal} signal
   * @param {(error: unknown) => void} onError
   */
  constructor(signal, onError) {
    this.#signal = signal;
    this.#onError = onError;
  }

  /** @param {() => Promise<unknown> | void} task */
  add(task) {
    this.length += 1;
    this.#tail = this.#tail.then(async () => {
      try {
        if (!this.#signal.aborted) await task();
      } catch (error) {
        this.#onError(error);
      } finally {
        this.length -= 1;
      }
    });
    return this.#tail;
  }
}
