/** The label at the foot of an Invader card, which says how effects have changed it. */

import { h } from "/static/lib/render.js";

/** The height that a card keeps for each of its names. */
const NAME_PX = 26;

const cardSizes = new ResizeObserver((entries) => {
  for (const { target } of entries) fit(target);
});

/** @param {unknown[]} words the most important first; any may be absent */
export function ribbon(words) {
  const [first, ...rest] = words.filter(Boolean).map(String);
  if (!first) return null;
  const onmount = (/** @type {Element} */ node) => {
    const card = /** @type {Element} */ (node.parentElement);
    cardSizes.observe(card);
    document.fonts.ready.then(() => fit(card));
  };
  const more = rest.map((word) => `\u00a0· ${word}`).join("");
  return h(
    "span.ribbon",
    { key: first + more, onmount, "data-more": rest.length > 0 },
    first,
    h("span", null, more),
  );
}

/** Shows all the words, or else the first with an ellipsis, or else only a sign.
 * @param {Element} card */
function fit(card) {
  const label = card.querySelector(".ribbon");
  if (!label) return;
  const room = card.clientHeight - NAME_PX * (card.querySelectorAll(".face").length || 1);
  for (const shows of ["all", "first", "sign"]) {
    label.setAttribute("data-shows", shows);
    if (label.scrollWidth <= label.clientWidth && label.clientHeight <= room) return;
  }
}
