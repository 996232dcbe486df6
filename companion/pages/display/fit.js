/** A TV cannot scroll, so a full panel is set closer, and then smaller, until all of it shows. */

const SCALES = [0.92, 0.84, 0.76, 0.68, 0.6, 0.5];

/** @param {HTMLElement} screen */
export function fit(screen) {
  const { classList, style } = document.documentElement;
  classList.remove("tight");
  style.removeProperty("--scale");
  if (!screen.matches(".asking") && fits(screen)) return;
  classList.add("tight");
  for (const scale of SCALES) {
    if (fits(screen)) return;
    style.setProperty("--scale", String(scale));
  }
}

/** @param {HTMLElement} screen */
function fits(screen) {
  levelCards(screen);
  const parts = [...screen.querySelectorAll(":scope > :not(.screen-tools)")];
  const foot = Math.max(...parts.map((part) => part.getBoundingClientRect().bottom));
  const room = screen.offsetHeight - parseFloat(getComputedStyle(screen).paddingBottom);
  return foot <= room + 1;
}

/** The text under each card gets the height of the tallest. @param {HTMLElement} screen */
function levelCards(screen) {
  screen.style.removeProperty("--detail-height");
  const heights = [...screen.querySelectorAll(".place-detail")].map((it) => it.clientHeight);
  screen.style.setProperty("--detail-height", `${Math.max(0, ...heights)}px`);
}
