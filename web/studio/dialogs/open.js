// Opening levels: from the dialog, from a file dropped on the page, or from text pasted into it.

/** @import { Level, Pack } from "../api.js" */
import { element, find, input, onClicks } from "../dom.js";
import { ask } from "../engine.js";
import { levelInLink } from "../link.js";
import { complainIn, say, toastError } from "../messages.js";
import { Refusal } from "../refusal.js";
import { connectDialog } from "./dialog.js";
import { askForLegend, chosenLegend, forgetLegend } from "./legend.js";

/** As a list of numbers, a larger file would pass the limit on a request. */
const MOST_BYTES = 1_000_000;

/**
 * @param {(levels: Level[] | Pack) => Promise<void>} openLevels
 * @param {(level: Level) => Promise<void>} openLink
 */
export function connectOpen(openLevels, openLink) {
  const [text, format, chooser] = [
    find("open-text", HTMLTextAreaElement),
    find("open-format", HTMLSelectElement),
    input("open-file"),
  ];
  const { dialog } = connectDialog("open", () => read(text.value));
  ask("formats", {}).then((names) => format.append(...names.map((name) => new Option(name))), toastError);

  /** @param {string | File} source */
  async function read(source) {
    try {
      const options = {
        format: format.value || null,
        ...chosenLegend(),
        wrap: input("open-wrap").checked,
      };
      const linked = typeof source === "string" && levelInLink(source);
      if (linked) await openLink(linked);
      else {
        const opening = { content: await contentOf(source), ...options };
        await openLevels((await ask("openPack", opening)) ?? (await ask("open", opening)));
      }
      dialog.close();
      element("board").focus({ preventScroll: true });
    } catch (error) {
      if (typeof source === "string") text.value = source;
      if (!dialog.open) dialog.showModal();
      if (!(error instanceof Refusal && error.marks.length > 0))
        return complainIn("open-status", "This cannot be opened")(error);
      if (typeof source !== "string") text.value = await source.text();
      askForLegend(error.marks);
      say("open-status", {
        tone: "info",
        headline: "What do these marks stand for?",
        lines: ["Choose a role for each, and press Open."],
      });
    }
  }

  // These choices are for one text. They must not be applied to the next unasked.
  dialog.addEventListener("close", () => {
    format.value = "";
    forgetLegend();
    input("open-wrap").checked = false;
  });
  onClicks({
    choose: () => chooser.click(),
    open: () => {
      say("open-status", null);
      dialog.showModal();
    },
  });
  chooser.addEventListener("change", () => {
    if (chooser.files?.[0]) void read(chooser.files[0]);
    chooser.value = "";
  });
  document.addEventListener("paste", ({ target, clipboardData }) => {
    const pasted = clipboardData?.files[0] ?? clipboardData?.getData("text");
    if (pasted && !(target instanceof Element && target.closest("input, dialog[open]"))) void read(pasted);
  });
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void read(file);
  });
}

/** @param {string | File} source */
async function contentOf(source) {
  if (typeof source === "string") return source;
  if (source.size > MOST_BYTES) throw new Error("the file is past the limit of 1 MB for opening here");
  return Array.from(new Uint8Array(await source.arrayBuffer()));
}
