// What stands in front of the game while it loads, and when it cannot run.

const [cover, progress, message, reload] = ["cover", "progress", "message", "reload"].map((id) =>
  document.getElementById(id),
);

export function showProgress(share) {
  progress.value = share;
}

const fonts = [];
const weights = [];

async function fetchInto(inbox, name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (response.ok) inbox.push(new Uint8Array(await response.arrayBuffer()));
}

/**
 * What is large comes after the menu. Without the font some names show as boxes, and without the
 * weights Reversi has its plain search.
 */
export async function uncover() {
  cover.hidden = !message.textContent;
  await Promise.all([fetchInto(fonts, "taisen-sans-names.otf"), fetchInto(weights, "weights.bin")]);
}

export const takeFont = () => fonts.shift();
export const takeWeights = () => weights.shift();

/** The first failure is the cause, so later ones do not replace it. */
export function showFailure(text) {
  message.textContent ||= text;
  progress.hidden = true;
  cover.hidden = reload.hidden = false;
}
