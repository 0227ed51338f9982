// @ts-check
// The list "items" is written ahead of this script.

/** @typedef {{title: string, page: string, link: string}} Item */

const mostShown = 100;
const box = /** @type {HTMLInputElement} */ (document.getElementById("search"));
const found = /** @type {HTMLElement} */ (document.getElementById("found"));

/**
 * @param {Item} item
 * @returns {HTMLElement}
 */
function line(item) {
  const link = document.createElement("a");
  link.href = item.link;
  link.textContent = item.title;
  const row = document.createElement("li");
  row.append(link, " (" + item.page + ")");
  return row;
}

/** @returns {void} */
function search() {
  const words = box.value.toLowerCase().split(/\s+/).filter(Boolean);
  /** @type {Item[]} */
  const matches = (items || []).filter((item) => words.every((word) => item.title.toLowerCase().includes(word)));
  matches.sort((a, b) => a.title.length - b.title.length);
  found.replaceChildren(...matches.slice(0, mostShown).map(line));
  if (matches.length === 0) {
    found.textContent = "Nothing has that name.";
  }
  found.hidden = words.length === 0;
}

box.addEventListener("input", search);
found.addEventListener("click", () => (found.hidden = true));

// A large map opens at the room where play begins, since its corner may be empty.
const map = document.querySelector(".map");
const start = /** @type {SVGRectElement | null} */ (document.querySelector(".start rect"));
if (map && start) {
  map.scrollTo(start.x.baseVal.value - map.clientWidth / 2, start.y.baseVal.value - map.clientHeight / 2);
}
