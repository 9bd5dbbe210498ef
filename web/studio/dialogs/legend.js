// Giving each mark of bare rows its role.

import { element, make } from "../dom.js";

const ROLES = ["Void", "Floor", "Start", "Goal", "Fragile"];

/** For each mark that is shown, its role so far. @type {Map<string, string>} */
const roles = new Map();

/**
 * Shows a choice for each mark. One that is shown already keeps its role.
 * @param {string[]} marks
 */
export function askForLegend(marks) {
  for (const mark of marks) roles.set(mark, roles.get(mark) ?? "");
  const rows = [...roles].map(([mark, chosen], index) => {
    const choices = ROLES.map((role) => {
      const radio = make("input", { type: "radio", name: `mark-${index}`, checked: role === chosen });
      radio.addEventListener("change", () => roles.set(mark, role));
      return make("label", {}, radio, role);
    });
    const group = make("fieldset", { className: "segments", ariaLabel: `The mark ${mark}` }, ...choices);
    return make("div", { className: "row" }, make("kbd", {}, mark), group);
  });
  element("open-legend").replaceChildren(...rows);
  element("open-legend").hidden = rows.length === 0;
}

export function forgetLegend() {
  roles.clear();
  askForLegend([]);
}

/** As `--legend` takes it, if any mark has a role. @returns {{ legend?: string }} */
export function chosenLegend() {
  const legend = [...roles].flatMap(([mark, role]) => (role ? `${role}=${mark}` : [])).join(",");
  return legend ? { legend } : {};
}
