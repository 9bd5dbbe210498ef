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
  /** The file that was refused, which *Open* tries again until text takes its place. @type {File | null} */
  let file = null;
  const { dialog } = connectDialog("open", () => read(text.value || (file ?? "")));
  ask("formats", {}).then((names) => format.append(...names.map((name) => new Option(name))), toastError);

  /** @param {File | null} chosen */
  function hold(chosen) {
    file = chosen;
    text.required = !file;
    element("open-chosen").hidden = !file;
    element("open-chosen").textContent = `Open reads ${file?.name}, unless you paste something here.`;
  }

  /**
   * The legend belongs to one text, and must not be applied to the next.
   * @param {string | File} source
   */
  function take(source) {
    forgetLegend();
    hold(typeof source === "string" ? null : source);
    text.value = typeof source === "string" ? source : "";
    void read(source);
  }

  /** @param {string | File} source */
  async function read(source) {
    try {
      const options = {
        format: format.value || null,
        ...chosenLegend(),
        size: input("open-size").value.trim() || undefined,
        wrap: input("open-wrap").checked,
      };
      const linked = typeof source === "string" && levelInLink(source);
      if (linked) await openLink(linked);
      else {
        const opening = { content: await contentOf(source), ...options };
        await openLevels((await ask("openPack", opening)) ?? (await ask("open", opening)));
      }
      reset();
      dialog.close();
      element("board").focus({ preventScroll: true });
    } catch (error) {
      if (!dialog.open) dialog.showModal();
      if (!(error instanceof Refusal && error.marks.length > 0))
        return complainIn("open-status", "This cannot be opened")(error);
      askForLegend(error.marks);
      say("open-status", {
        tone: "info",
        headline: "What do these marks stand for?",
        lines: ["Choose a role for each, and press Open."],
      });
    }
  }

  function reset() {
    format.value = input("open-size").value = "";
    input("open-wrap").checked = false;
    forgetLegend();
    hold(null);
  }
  dialog.addEventListener("close", () => dialog.open || reset());
  text.addEventListener("paste", forgetLegend);
  text.addEventListener("input", () => {
    if (file) forgetLegend();
    hold(null);
  });
  onClicks({
    choose: () => chooser.click(),
    open: () => {
      say("open-status", null);
      dialog.showModal();
    },
  });
  chooser.addEventListener("change", () => {
    if (chooser.files?.[0]) take(chooser.files[0]);
    chooser.value = "";
  });
  document.addEventListener("paste", ({ target, clipboardData }) => {
    const pasted = clipboardData?.files[0] ?? clipboardData?.getData("text");
    if (pasted && !(target instanceof Element && target.closest("input, dialog[open]"))) take(pasted);
  });
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    take(file);
  });
}

/** @param {string | File} source */
async function contentOf(source) {
  if (typeof source === "string") return source;
  if (source.size > MOST_BYTES) throw new Error("the file is past the limit of 1 MB for opening here");
  return Array.from(new Uint8Array(await source.arrayBuffer()));
}
