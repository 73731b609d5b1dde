// What a sentence encoder answers, beside the formal answer.

import { command } from "../api.js";
import { el } from "../dom.js";
import { panel } from "../panel.js";
import { badge, notice, sentenceLink } from "../parts.js";
import { go, href, typedState } from "../state.js";
import { count, number } from "../words.js";

/** The panel for the index's stored vectors, which have these names. */
export function encoderPanel(state, question, names, api) {
  const vectors = state.vectors ?? names[0];
  return el("section.encoder", {},
    el("div.summary", {}, el("h2", {}, "Nearest by an encoder"), encoderChoice(state, names)),
    panel("div", Promise.all([api.get("solve", { ...question, vectors }), api.indexes()]).then(([solution]) => nearest(solution))));
}

/** The menu of the vector sets that have these names. */
export function encoderChoice(state, names) {
  const chosen = state.vectors ?? names[0];
  const change = (event) => go(href({ ...typedState(), vectors: event.target.value }));
  return el("select", { id: "vectors", name: "vectors", "aria-label": "Encoder", change },
    !names.includes(chosen) && el("option", {}, chosen),
    names.map((name) => el("option", { selected: name === chosen }, name)));
}

/** The sentences that a lookup compared, in words that show whether it passed over some. */
export function amongWhat({ candidates, sentences }) {
  return candidates < sentences
    ? `the ${number(candidates)} of ${count(sentences, "sentence")} that have a vector`
    : count(candidates, "sentence");
}

/** The rank is that of the sentence in the square, which is the user's own D if there is one. */
function nearest({ answers, encoder, encoder_on_d: onOwnD }) {
  const reply = onOwnD ?? encoder;
  const { vectors, neighbours, right, missing } = reply;
  const isFormal = ({ d }) => encoder.neighbours.some((neighbour) => neighbour.right && neighbour.d === d);
  const ranked = onOwnD ? "Your D"
    : answers.filter(({ kind }) => kind === "attested").length > 1 ? ["The nearest attested answer, “", el("bdi", {}, right?.d), "”,"]
    : "The formal answer";
  const item = (neighbour) => el(neighbour.right ? "li.right" : "li", {},
    el("bdi", {}, sentenceLink(neighbour.d)),
    isFormal(neighbour) && badge("formal", "formal answer"),
    onOwnD && neighbour.right && badge("own", "your D"),
    el("span.note", {}, neighbour.score.toFixed(3)));
  return [
    neighbours.length > 0 && el("ol.answers.card", {}, neighbours.map(item)),
    right && el("p.note", {},
      ranked, " has ", el("strong", {}, `rank ${number(right.rank)}`),
      ` by nearness to B − A + C among ${amongWhat(reply)}, or rank ${number(right.rank_allowed)} if A, B and C compete too.`,
      right.rank <= neighbours.length && !neighbours.some((neighbour) => neighbour.right)
        && ` It scores ${right.score.toFixed(3)}, and is not listed since it is not in the corpus.`),
    !right && neighbours.length > 0 && el("p.note", {}, `The nearest to B − A + C among ${amongWhat(reply)}.`),
    missing.length > 0 && notice(`${vectors} has no vector for:`,
      missing.map((sentence) => ["“", el("bdi", {}, sentence), "” "]),
      el("br"), "This server cannot run its encoder. Choose sentences of the corpus or, if an endpoint made the set, name it to ",
      el("code", {}, command("serve --endpoint URL")), "."),
  ];
}
