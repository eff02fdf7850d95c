// Text and files, in and out. Typing happens in the page's own dialog, which has an input method
// and a phone's keyboard. The game collects what has come in once a picture.

import { focusGame } from "./devices.js";

const [dialog, field, confirm, cancel, picker] = ["dialog", "text", "confirm", "cancel", "picker"].map(
  (id) => document.getElementById(id),
);
const answers = [];
const files = [];
let onConfirm;
let maxFileBytes = 0;

function openDialog(words, text, action) {
  [dialog.querySelector("label").textContent, confirm.textContent, cancel.textContent] = words;
  field.value = text;
  onConfirm = action;
  dialog.showModal();
  field.select();
}

confirm.addEventListener("click", () => onConfirm());
dialog.addEventListener("close", focusGame);
field.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.shiftKey && !event.isComposing) {
    event.preventDefault();
    confirm.click();
  }
});

/** `words` are the title and the two buttons. */
export function askText(words, initial) {
  openDialog(words, initial, () => answers.push(field.value));
}

export const takeAnswer = () => answers.shift();

/** A page on plain http has no clipboard, so the text is always shown, selected, beside the button. */
export function offerText(words, text) {
  openDialog(words, text, () => {
    field.select();
    document.execCommand("copy");
  });
}

/** One byte past the limit is enough for the game to refuse a file. */
async function receive(file) {
  if (file) files.push(new Uint8Array(await file.slice(0, maxFileBytes + 1).arrayBuffer()));
}

export function acceptFiles(maxBytes) {
  maxFileBytes = maxBytes;
  picker.addEventListener("change", () => receive(picker.files[0]).finally(() => (picker.value = "")));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    receive(event.dataTransfer.files[0]);
  });
  // A link that differs only in its fragment does not load the page again.
  addEventListener("hashchange", () => location.hash && files.push(new TextEncoder().encode(location.href)));
}

export const pickFile = () => picker.click();
export const takeFile = () => files.shift();

export function saveFile(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const address = () => location.href;
export const setAddress = (url) => history.replaceState(null, "", url);
export const locale = () => navigator.language;

/** A screen reader cannot see into the canvas, so it is told what has the focus. */
export function announce(words) {
  document.getElementById("focus").textContent = words;
}

/** Whether the dialog was open. */
export function pressDialog(confirms, cancels) {
  const isOpen = dialog.open;
  if (isOpen && (confirms || cancels)) (confirms ? confirm : cancel).click();
  return isOpen;
}
