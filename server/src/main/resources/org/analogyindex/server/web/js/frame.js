// The header: the views, and the choice of index.

import { el, fill } from "./dom.js";
import { FIRST_PAGE, go, href, typedState } from "./state.js";
import { count } from "./words.js";

/** Draws the header at once, and adds the indexes when the server has listed them. */
export function drawFrame(views, current, state, api) {
  const tab = ([view, { title }]) => el("a", { href: href({ view }), "aria-current": view === current && "page" }, title);
  const served = document.querySelector(".served") ?? el("div.served");
  fill(document.getElementById("frame"),
    el("a.brand", { href: href({}) }, el("img", { src: "icon.svg", alt: "", width: 26, height: 26 }), "Analogy Index"),
    el("nav", { "aria-label": "Views" }, Object.entries(views).map(tab)),
    served);
  // If the server does not answer, the view says so.
  api.indexes().then((indexes) => drawIndexes(served, indexes, state), () => {});
}

function drawIndexes(served, indexes, state) {
  const shown = indexes.find((index) => index.name === (state.index ?? indexes[0].name));
  const change = (event) =>
    go(href({ ...typedState(), ...FIRST_PAGE, chosen: undefined, vectors: undefined, index: event.target.value }));
  const hadFocus = served.contains(document.activeElement);
  fill(served,
    indexes.length === 1 ? el("strong", {}, indexes[0].name) : el("select", { id: "index", "aria-label": "Index", change },
      !shown && el("option", {}, state.index),
      indexes.map((index) => el("option", { value: index.name, selected: index === shown }, index.name))),
    shown && el("span.size", {}, `${count(shown.stats.sentences, "sentence")} · ${shown.stats.scheme}`));
  if (hadFocus) {
    served.querySelector("select")?.focus();
  }
}
