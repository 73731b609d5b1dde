// A bar chart made of links, so that it reads as a list and works by keyboard.

import { el } from "../dom.js";
import { href } from "../state.js";
import { number } from "../words.js";

/** Bars { label, value, state, shows, isCurrent }, where `shows` is the part of the view that a bar changes. `scale` gives lengths. */
export function bars(items, scale = (value) => value) {
  const longest = Math.max(...items.map((item) => scale(item.value)));
  const row = ({ label, value, state, shows, isCurrent }) => {
    const bar = el("span.bar");
    bar.style.width = `${(100 * scale(value)) / longest}%`;
    return el("li", {}, el("a", { href: href(state), "data-shows": shows, "aria-current": isCurrent && "true" },
      el("span", {}, label), bar, el("span.value", {}, number(value))));
  };
  return el("ol.bars.card", {}, items.map(row));
}
