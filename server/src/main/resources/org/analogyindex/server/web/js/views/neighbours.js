// The sentences that analogy makes from one sentence, and that the corpus lacks.

import { el } from "../dom.js";
import { downloads } from "../downloads.js";
import { compare } from "../marks.js";
import { panel } from "../panel.js";
import { notice, pairTable } from "../parts.js";
import { count } from "../words.js";

const SHOWN = 20;

/** They are made only on request, since that reads the whole corpus. */
export function newNeighbours(sentence, api) {
  const show = () => section.replaceChildren(title, panel("div", made(sentence, api)));
  const title = el("h2", {}, "New neighbours");
  const section = el("section.neighbours", {}, title, el("button", { type: "button", click: show }, "Make sentences that the corpus lacks"));
  return section;
}

async function made(sentence, api) {
  const page = await api.get("generate", { from: sentence, limit: SHOWN });
  if (page.items.length === 0) {
    return notice("No new sentence passes the filter.", "The corpus must have the words around each change.");
  }
  const tables = page.items.map(({ a, b, c, d }) => [{ a: c, b: d }, { a, b }]);
  const spansOf = await compare(api, tables.flat());
  const card = ({ support }, i) => el("section.group.card", {},
    pairTable(tables[i], spansOf, true), el("p.note", {}, `${count(support, "pair")} of the corpus show this change.`));
  return [
    el("div.summary", {},
      el("p", {}, page.more ? `The ${SHOWN} best supported. ` : "", "The second sentence of each is new, and may make no sense."),
      downloads("new-sentences", "export/generate", { from: sentence }, "Download all")),
    page.items.map(card),
  ];
}
