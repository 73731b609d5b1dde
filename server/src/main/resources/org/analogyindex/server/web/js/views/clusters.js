// Clusters, by edit, by sentence and by size.

import { el } from "../dom.js";
import { form, numberField, sentenceField, submitButton, textField, tickBox } from "../forms.js";
import { compare } from "../marks.js";
import { panel } from "../panel.js";
import { downloads, editGroup, heading, link, maskNote, notice, pager, pairTable, pastTheEnd } from "../parts.js";
import { count, number } from "../words.js";
import { noAnalogies } from "./examples.js";

const PAGE = 10;
const FEW_PAIRS = 8;
const MANY_PAIRS = 1000;

export function clustersView(state, api) {
  return [
    heading("Clusters", "Pairs of sentences that differ by one edit. Any two rows of a cluster form an analogy."),
    form("form.fields", { view: "clusters" },
      textField(state, "edit", "Edit", { placeholder: "in > through", dir: "ltr" }),
      sentenceField(state, "focus", "With the sentence"),
      el("div.fields", {},
        numberField(state, "min_size", "Fewest pairs", { min: 2 }),
        numberField(state, "max_size", "Most pairs", { min: 2 })),
      tickBox(state, "overlapping", "Overlapping ones too"),
      submitButton("List")),
    panel("div.results", results(state, api)),
  ];
}

async function results(state, api) {
  const { edit, focus, min_size, max_size, offset } = state;
  const filters = { edit, focus, min_size, max_size, per_class: state.overlapping ? undefined : 1 };
  const isSingle = Boolean(state.single);
  const page = await api.get("clusters", { ...filters, offset, limit: isSingle ? 1 : PAGE, pairs: isSingle ? MANY_PAIRS : FEW_PAIRS });
  if (page.items.length === 0) {
    return page.offset > 0 ? pastTheEnd(state) : edit || focus || min_size || max_size ? noMatch() : noAnalogies();
  }
  const spansOf = await compare(api, page.items.flatMap((cluster) => cluster.pairs));
  const card = (cluster) => {
    const others = cluster.size - cluster.pairs.length;
    const size = count(cluster.size, "pair") + (cluster.class_size > cluster.size ? ` of ${number(cluster.class_size)} with this edit` : "");
    return editGroup(cluster.edit, size,
      pairTable(cluster.pairs, spansOf, false),
      others > 0 && el("p", {}, isSingle
        ? `The download has the other ${count(others, "pair")}.`
        : link({ ...state, offset: cluster.number - 1, single: true }, `Show ${count(others, "more pair")}`)));
  };
  return [
    el("div.summary", {},
      el("p.gist", {}, isSingle
        ? link({ ...state, single: undefined, offset: page.offset - (page.offset % PAGE) || undefined }, "← Back to the list")
        : `${state.overlapping ? "Every cluster" : "One cluster for each edit"}, the commonest edit first.`),
      downloads("clusters", "export/clusters", filters, "Download all")),
    maskNote(page.mask),
    page.items.map(card),
    pager(state, { offset: page.offset, shown: page.items.length, size: isSingle ? 1 : PAGE, more: page.more }),
  ];
}

function noMatch() {
  return notice("No cluster matches.",
    "Write an edit as what goes > what comes, choose a sentence from the completions, or ",
    link({ view: "clusters" }, "clear the filters"), ".");
}
