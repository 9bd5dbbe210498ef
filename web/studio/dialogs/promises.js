// The fields for the options of `generate`, made from the engine's declaration of them.

/** @import { Declaration, Kind } from "../api.js" */
import { make } from "../dom.js";
import { SIDES_PATTERN, sidesIn } from "../words.js";

/** @type {Record<Kind, string>} */
const TICKED = { roll: "essential", plumber: "unique", net: "unique" };

/**
 * @param {Declaration} declaration
 * @param {Kind} kind
 * @returns {HTMLLabelElement[]}
 */
export function fieldsOf({ name, label, help, control }, kind) {
  const field = (/** @type {HTMLElement} */ inner) =>
    make("label", { className: "field", title: help }, label, inner);
  const check = (/** @type {string} */ words, value = "on") => {
    const box = make("input", { type: "checkbox", name, value, checked: name === TICKED[kind] });
    return make("label", { className: "check", title: help }, box, ` ${words}`);
  };
  switch (control.type) {
    case "checkbox":
      return [check(label)];
    case "anyOf":
      return control.choices
        .filter((choice) => choice[2] === kind)
        .map(([value, words]) => check(words, value));
    case "tiles":
      return [];
    case "number":
      return [field(make("input", { type: "number", name, min: "0", placeholder: "Any" }))];
    case "sides": {
      const title = "Three whole numbers, such as 1×2×3";
      return [
        field(make("input", { id: `new-${name}`, name, value: "1×1×2", pattern: SIDES_PATTERN, title })),
      ];
    }
    case "oneOf": {
      const option = (/** @type {[string, string]} */ [value, words]) =>
        make("option", { value }, words.charAt(0).toUpperCase() + words.slice(1));
      return [field(make("select", { name }, ...control.choices.map(option)))];
    }
  }
}

/**
 * What a form holds for an option, or null to leave it out.
 * @param {FormData} data
 * @param {Declaration} declaration
 */
export function valueIn(data, { name, control }) {
  const text = String(data.get(name) ?? "");
  if (!text) return null;
  const values = {
    checkbox: true,
    anyOf: data.getAll(name),
    number: Number(text),
    sides: sidesIn(text),
    oneOf: text,
    tiles: null,
  };
  return values[control.type];
}
