// Analogies of this index, to start from.

import { directionOf } from "../bidi.js";
import { el } from "../dom.js";
import { editLabel } from "../marks.js";
import { link, notice } from "../parts.js";
import { currentState, href } from "../state.js";

const remembered = new Map();

/** One cluster, with two pairs, for each of the commonest edits. They are asked for once for each build of an index. */
export async function commonest(api) {
  const key = JSON.stringify([currentState().index, (await api.indexes()).map((index) => index.commit)]);
  if (!remembered.has(key)) {
    remembered.set(key, (await api.get("clusters", { per_class: 1, pairs: 2, limit: 12 })).items);
  }
  return remembered.get(key);
}

export function noAnalogies() {
  return notice("This corpus has no analogies.",
    link({ view: "solve" }, "Solve"), " can still generate answers. A larger corpus, or a mask, gives more to explore.");
}

export async function exampleQuestions(api) {
  const clusters = (await commonest(api)).slice(0, 6);
  const card = ({ edit, pairs: [first, second] }) =>
    el("li", {}, el("a.card", { href: href({ view: "solve", a: first.a, b: first.b, c: second.a }) },
      editLabel(edit),
      el("div.text", { dir: directionOf(first.a) }, el("bdi", {}, first.a), " : ", el("bdi", {}, first.b)),
      el("div.text", { dir: directionOf(first.a) }, el("bdi", {}, second.a), " : ?")));
  return clusters.length === 0
    ? noAnalogies()
    : [el("h2", {}, "Examples from this corpus"), el("ul.examples", {}, clusters.map(card))];
}
