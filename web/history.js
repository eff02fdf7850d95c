// @ts-check
// The address bar and the Back button. Away from the title, the game stands on an entry above the one
// that it was loaded in, so that Back comes to the game and does not leave the page.

/** @typedef {{ depth: number, hidden?: string }} State `hidden` is an address that is kept out of sight. */

/** @type {State | null} */
const loaded = history.state;
let depth = loaded?.depth ?? 0;
let real = loaded?.hidden ?? location.href;
let isHidden = Boolean(loaded?.hidden);
let hasEntryAhead = false;
/** Whether the next move through the history is our own. */
let isTravelling = false;
let backs = 0;
/** @type {string[]} */
const links = [];

function write() {
  history.replaceState({ depth, hidden: isHidden ? real : undefined }, "", isHidden ? location.pathname : real);
}
write();

addEventListener("popstate", ({ state }) => {
  // A link that differs only in its fragment makes an entry, and does not load the page again.
  if (!state) {
    [real, isHidden] = [location.href, false];
    if (location.hash) links.push(real);
  }
  const from = depth;
  depth = state?.depth ?? depth + 1;
  hasEntryAhead = depth < from;
  if (depth < from && !isTravelling) backs += 1;
  isTravelling = false;
  write();
});

export const address = () => real;
export const takeLink = () => links.shift();
export const takeBack = () => backs > 0 && backs-- > 0;

/**
 * @param {string} url
 * @param {boolean} hides
 */
export function setAddress(url, hides) {
  [real, isHidden] = [url, hides];
  write();
}

/**
 * Called in each picture.
 * @param {boolean} canGoBack
 * @param {boolean} showsLink
 */
export function followGame(canGoBack, showsLink) {
  if (isTravelling || backs > 0 || links.length > 0) return;
  if (!showsLink && real.includes("#")) setAddress(real.split("#")[0], isHidden);
  if (canGoBack === depth > 0) return;
  // Chromium's Back skips an entry that is added without a tap, so an old one is used again.
  if (canGoBack && !hasEntryAhead) {
    depth = 1;
    history.pushState(null, "");
    write();
  } else {
    isTravelling = true;
    history.go(canGoBack ? 1 : -depth);
  }
}
