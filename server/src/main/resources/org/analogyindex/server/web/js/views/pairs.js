// Minimal pairs: a searchable table of edits, beside the pairs of the chosen one.

import { plainEdit } from "../bidi.js";
import { el } from "../dom.js";
import { downloads } from "../downloads.js";
import { editField, form, numberField, submitButton, textField, tickBox } from "../forms.js";
import { compare, editLabel } from "../marks.js";
import { pager, pastTheEnd } from "../paging.js";
import { panel } from "../panel.js";
import { heading, link, maskNote, notice } from "../parts.js";
import { count, number } from "../words.js";
import { bars } from "./bars.js";
import { concordance } from "./concordance.js";
import { noAnalogies } from "./examples.js";

const EDITS_PAGE = 25;
const PAIRS_PAGE = 100;

export function pairsView(state, api) {
  return [
    heading("Minimal pairs", "Every two sentences that differ by an edit, whether or not they are in an analogy."),
    form("form.fields.search", { view: "pairs" },
      editField(state, "tea > *"),
      textField(state, "adds", "Adds", { placeholder: "not | *n't" }),
      textField(state, "removes", "Removes"),
      numberField(state, "max_tokens", "Most tokens", { min: 1 }),
      tickBox(state, "no_punctuation", "Not just punctuation"),
      submitButton("Search")),
    el("p.note", {}, "Write an edit as old > new. A * stands for any text, the same on both sides: *y > *ies."),
    panel("div.results", results(state, api)),
  ];
}

/** The entries of a field in which | means "or". A | alone is that character. */
const alternatives = (text = "") => text.trim() === "|" ? ["|"] : text.split("|").map((part) => part.trim()).filter(Boolean);

async function results(state, api) {
  const { edit, max_tokens, no_punctuation } = state;
  const search = { edit, adds: alternatives(state.adds), removes: alternatives(state.removes), max_tokens, no_punctuation };
  const hasPattern = Boolean(edit) || search.adds.length + search.removes.length > 0;
  const page = await api.get("edits", { ...search, offset: state.edits_offset, limit: EDITS_PAGE });
  if (page.items.length === 0) {
    return page.offset > 0 ? pastTheEnd(state, "edits_offset")
      : hasPattern || max_tokens || no_punctuation ? noMatch(page.suggestion) : noAnalogies();
  }
  const isOnly = page.items.length === 1 && page.offset === 0;
  const chosen = state.chosen ?? (hasPattern && !isOnly ? undefined : page.items[0].edit.label);
  return [
    maskNote(page.mask),
    el("div.beside", {},
      editTable(state, page, search, chosen),
      panel("section.chosen", pairList(state, api, chosen ? { edit: chosen } : search, chosen, hasPattern && !isOnly))),
  ];
}

function editTable(state, page, search, chosen) {
  const bar = ({ edit, pairs }) => ({
    label: editLabel(edit),
    value: pairs,
    state: { ...state, chosen: edit.label, offset: undefined },
    shows: ".chosen",
    isCurrent: edit.label === chosen,
  });
  return el("section.edits", {},
    el("div.summary", {}, el("h2", {}, "Edits"), downloads("edits", "export/edits", search)),
    bars(page.items.map(bar)),
    pager(state, { offset: page.offset, shown: page.items.length, size: EDITS_PAGE, more: page.more, key: "edits_offset" }));
}

async function pairList(state, api, search, chosen, hasOthers) {
  const page = await api.get("pairs", { ...search, offset: state.offset, limit: PAIRS_PAGE });
  if (page.items.length === 0) {
    return page.total > 0 ? pastTheEnd(state) : noMatch(page.suggestion);
  }
  const translations = page.items.some((pair) => pair.a_translations.length + pair.b_translations.length > 0);
  return [
    el("div.summary", {},
      el("h2.gist", {}, count(page.total, "pair"), chosen ? [" of ", editLabel(page.items[0].edit)] : " of all these edits"),
      downloads("pairs", "export/pairs", { ...search, translations }, "Download all")),
    concordance(page.items, await compare(api, page.items), !chosen),
    pager(state, { offset: page.offset, shown: page.items.length, size: PAIRS_PAGE, more: page.more, total: number(page.total), part: ".chosen" }),
    chosen && el("p.note", {},
      hasOthers && [link({ ...state, chosen: undefined, offset: undefined }, "The pairs of all these edits"), " · "],
      link({ view: "clusters", edit: chosen }, "The clusters of this edit")),
  ];
}

function noMatch(suggestion) {
  if (!suggestion) {
    return notice("No pair matches.", "Write an edit as old > new, or ", link({ view: "pairs" }, "see the commonest edits"), ".");
  }
  const [edit, adds, removes] = [suggestion.edit[0], suggestion.adds.join(" | "), suggestion.removes.join(" | ")];
  const worded = [plainEdit(edit), adds && `adds ${adds}`, removes && `removes ${removes}`].filter(Boolean).join(", ");
  return notice("No pair matches.", "The nearest search that does is ", link({ view: "pairs", edit, adds, removes }, el("bdi", {}, worded)), ".");
}
