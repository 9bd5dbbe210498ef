/** @import { Problem } from "./api.js" */

/** The engine's word that it will not do something. */
export class Refusal extends Error {
  /** @param {Problem} problem */
  constructor({ error, harms = [], marks = [] }) {
    super(error);
    this.harms = harms;
    this.marks = marks;
  }
}
