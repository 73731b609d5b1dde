// Clusters, by edit, by sentence and by size.

import { el, fill } from "../dom.js";
import { downloads } from "../downloads.js";
import { editField, form, numberField, sentenceField, submitButton, tickBox } from "../forms.js";
import { compare } from "../marks.js";
import { pageOf } from "../paging.js";
import { panel } from "../panel.js";
import { editGroup, heading, link, notice, pairTable } from "../parts.js";
import { count, number } from "../words.js";
import { noAnalogies } from "./examples.js";
import { unknownFocus } from "./suggestions.js";

const LIST = { limit: 10, pairs: 8 };
const SINGLE = { limit: 1, pairs: 1000 };

export function clustersView(state, api) {
  return [
    heading("Clusters", "Any two rows of a cluster form an analogy. An edit’s link leads to all its pairs, in a cluster or not."),
    form("form.fields", { view: "clusters" },
      editField(state, "in > through"),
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
  const { translations } = await api.about();
  const filters = { edit, focus, min_size, max_size, translations, first_only: !state.overlapping };
  const page = await api.get("clusters", { ...filters, offset, ...(state.single ? SINGLE : LIST) });
  if (page.items.length === 0 && page.offset === 0) {
    return edit || focus || min_size || max_size ? await unknownFocus(state, api) || noMatch(state) : noAnalogies();
  }
  const spansOf = await compare(api, page.items.flatMap((cluster) => cluster.pairs));
  const totals = new Map(page.items.map((cluster) => [cluster, el("span.total")]));
  // A total is only a help, so the clusters neither wait for it nor fail with it.
  showTotals(api, totals).catch(() => {});
  const card = (cluster, more) =>
    editGroup(cluster.edit, [count(cluster.size, "pair"), totals.get(cluster)],
      pairTable(cluster.pairs, spansOf, false), more(cluster.size - cluster.pairs.length, "pair"));
  return pageOf(state, page, LIST.limit, {
    gist: `${state.overlapping ? "Every cluster" : "One cluster for each edit"}, the commonest edit first.`,
    downloads: downloads("clusters", "export/clusters", filters, "Download these clusters"),
    card,
  });
}

/** Gives each cluster the count that Pairs shows for its edit. Its class_size is less: it lacks pairs that are in no cluster. */
async function showTotals(api, places) {
  const totals = new Map();
  for (const [{ edit: { label }, size }, place] of places) {
    const total = totals.get(label) ?? (await api.get("pairs", { edit: label, limit: 1 })).total;
    totals.set(label, total);
    fill(place, total > size && ` of ${number(total)} with this edit`);
  }
}

function noMatch(state) {
  return notice("No cluster matches.",
    state.edit && "An edit is written as old > new. ",
    "You can ",
    !state.overlapping && (state.min_size || state.max_size) && [link({ ...state, overlapping: true }, "look among overlapping clusters"), " or "],
    link({ view: "clusters" }, "clear the filters"), ".");
}
