// What stands in front of the game while it loads, and when it cannot run.

const [cover, progress, message, reload] = ["cover", "progress", "message", "reload"].map((id) =>
  document.getElementById(id),
);

export function showProgress(share) {
  progress.value = share;
}

const fonts = [];

/** The font for names is large, so it comes after the menu. Without it some names show as boxes. */
export async function uncover() {
  cover.hidden = !message.textContent;
  const response = await fetch(new URL("taisen-sans-names.otf", import.meta.url));
  if (response.ok) fonts.push(new Uint8Array(await response.arrayBuffer()));
}

export const takeFont = () => fonts.shift();

/** The first failure is the cause, so later ones do not replace it. */
export function showFailure(text) {
  message.textContent ||= text;
  progress.hidden = true;
  cover.hidden = reload.hidden = false;
}
