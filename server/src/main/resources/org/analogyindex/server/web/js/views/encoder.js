// What a sentence encoder answers, beside the formal answer.

import { el } from "../dom.js";
import { panel } from "../panel.js";
import { badge, notice, sentenceLink } from "../parts.js";
import { go, href } from "../state.js";
import { count, number } from "../words.js";

/** The panel for the index's stored vectors, which have these names. */
export function encoderPanel(state, question, names, api) {
  const chosen = state.vectors ?? names[0];
  const change = (event) => go(href({ ...state, vectors: event.target.value }));
  return el("section.encoder", {},
    el("div.summary", {},
      el("h2", {}, "Nearest by an encoder"),
      el("select", { id: "vectors", "aria-label": "Encoder", change },
        !names.includes(chosen) && el("option", {}, chosen),
        names.map((name) => el("option", { selected: name === chosen }, name)))),
    panel("div", api.get("solve", { ...question, vectors: chosen }).then(({ encoder }) => nearest(encoder))));
}

function nearest({ vectors, neighbours, right, candidates, missing }) {
  const item = (neighbour) => el(neighbour.right ? "li.right" : "li", {},
    el("bdi", {}, sentenceLink(neighbour.d)),
    neighbour.right && badge("formal", "formal answer"),
    el("span.note", {}, neighbour.score.toFixed(3)));
  return [
    neighbours.length > 0 && el("ol.answers.card", {}, neighbours.map(item)),
    right && el("p.note", {},
      "The formal answer has ", el("strong", {}, `rank ${number(right.rank)}`),
      ` by nearness to B − A + C among ${count(candidates, "sentence")}, or rank ${number(right.rank_allowed)} if A, B and C compete too.`),
    missing.length > 0 && notice(`${vectors} has no vector for:`,
      missing.map((sentence) => ["“", el("bdi", {}, sentence), "” "]),
      el("br"), "Choose sentences of the corpus, or encode these too and run ", el("code", {}, "analogy vectors add"), "."),
  ];
}
