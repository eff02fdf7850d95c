// What stands in front of the game while it loads, and when it cannot run.

const [cover, progress, message, reload] = ["cover", "progress", "message", "reload"].map((id) =>
  document.getElementById(id),
);

export function showProgress(share) {
  progress.value = share;
}

export function uncover() {
  cover.hidden = !message.textContent;
}

/** The first failure is the cause, so later ones do not replace it. */
export function showFailure(text) {
  message.textContent ||= text;
  progress.hidden = true;
  cover.hidden = reload.hidden = false;
}
