// Steps through long results.

import { el } from "./dom.js";
import { link, maskNote, notice } from "./parts.js";
import { href } from "./state.js";
import { count, number } from "./words.js";

/** The state at another offset of one listing. What `offset` pages through may depend on that listing, so it starts again. */
const turnedTo = (state, key, to) => ({ ...state, offset: undefined, [key]: to || undefined });

/**
 * Links to the pages before and after. Where the length of a listing is unknown, `total` is left out. `key` holds the offset,
 * and `part` is the selector of the listing, if that is only a part of the view.
 */
export function pager(state, { offset, shown, size, more, total, key = "offset", part }) {
  const step = (rel, label, to) => el("a", { href: href(turnedTo(state, key, to)), rel, "data-shows": part }, label);
  const range = `${number(offset + 1)}–${number(offset + shown)}`;
  return (offset > 0 || more) && el("nav.pager", { "aria-label": "Pages" },
    el("span", {}, offset > 0 && step("prev", "← Previous", Math.max(0, offset - size))),
    el("span", {}, shown > 0 && (total ? `${range} of ${total}` : range)),
    el("span", {}, more && step("next", "Next →", offset + shown)));
}

/** For a page with nothing on it that is not the first. */
export function pastTheEnd(state, key = "offset") {
  return notice("This page is past the end.", link(turnedTo(state, key, 0), "Go to the first page"), ".");
}

/**
 * A page of clusters or grids. The state `single` shows one of them at length.
 * `card(item, more)` draws an item, and `more(hidden, noun)` gives its footer for the parts that it leaves out.
 */
export function pageOf(state, page, size, { gist, downloads, card }) {
  if (page.items.length === 0) {
    return pastTheEnd(state);
  }
  const more = (item) => (hidden, noun) => hidden > 0 && el("p.note", {},
    `And ${count(hidden, `more ${noun}`)}. `,
    state.single ? "The download has them all." : link({ ...state, offset: item.number - 1, single: true }, "Show more"));
  const back = link({ ...state, single: undefined, offset: page.offset - (page.offset % size) || undefined }, "← Back to the list");
  return [
    el("div.summary", {}, el("p.gist", {}, state.single ? back : gist), downloads),
    maskNote(page.mask),
    page.items.map((item) => card(item, more(item))),
    pager(state, { offset: page.offset, shown: page.items.length, size: state.single ? 1 : size, more: page.more }),
  ];
}
