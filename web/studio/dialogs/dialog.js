import { find, make } from "../dom.js";
import { icon } from "../icons.js";

/**
 * Gives a dialog its close button, and its form something to do.
 * @param {string} name The dialog is `NAME-dialog`, and its form `NAME-form`.
 * @param {() => unknown} submit
 */
export function connectDialog(name, submit) {
  const [dialog, form] = [find(`${name}-dialog`, HTMLDialogElement), find(`${name}-form`, HTMLFormElement)];
  const close = () => dialog.close();
  form.append(
    make(
      "button",
      { type: "button", className: "quiet close", ariaLabel: "Close", onclick: close },
      icon("close"),
    ),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  return { dialog, form };
}
