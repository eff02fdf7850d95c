// @ts-check
// A screen reader cannot see into the canvas, so the game's page is copied here, unseen, line by line.

/** @typedef {{ role: string, words: string, area: number[], is_clipped: boolean, has_focus: boolean }} Line */

const [outline, focus] = ["outline", "focus"].map((id) => /** @type {HTMLElement} */ (document.getElementById(id)));

/** @param {string} json */
export function showOutline(json) {
  /** @type {{ page: string, lines: Line[], is_busy: boolean }} */
  const { page, lines, is_busy } = JSON.parse(json);
  outline.dataset.page = page;
  outline.setAttribute("aria-busy", String(is_busy));
  // In place, so that a reader keeps its position.
  while (outline.children.length > lines.length) outline.lastChild?.remove();
  lines.forEach(({ role, words, area, is_clipped }, index) => {
    const element = /** @type {HTMLElement} */ (outline.children[index] ?? outline.appendChild(document.createElement("div")));
    const [left, top, width, height] = area.map((it) => `${it}px`);
    Object.assign(element.style, { left, top, width, height });
    element.setAttribute("role", role);
    element.toggleAttribute("data-clipped", is_clipped);
    if (element.textContent !== words) element.textContent = words;
  });
  const focused = lines.find((line) => line.has_focus)?.words ?? "";
  if (focus.textContent !== focused) focus.textContent = focused;
}
