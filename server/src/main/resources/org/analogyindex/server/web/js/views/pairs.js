// Minimal pairs: a searchable table of edits, beside the pairs of the chosen one.

import { plainEdit } from "../bidi.js";
import { el } from "../dom.js";
import { downloads } from "../downloads.js";
import { editField, form, numberField, submitButton, textField, tickBox } from "../forms.js";
import { compare, editLabel } from "../marks.js";
import { pager, pastTheEnd } from "../paging.js";
import { panel } from "../panel.js";
import { heading, link, maskNote, notice } from "../parts.js";
import { href } from "../state.js";
import { count, number } from "../words.js";
import { bars } from "./bars.js";
import { concordance } from "./concordance.js";
import { commonest, noAnalogies } from "./examples.js";

const EDITS_PAGE = 25;
const PAIRS_PAGE = 100;
// The first screen of a pattern shows so many edits, with so many pairs of each.
const SAMPLED_EDITS = 8;
const PAIRS_OF_EACH = 3;
const PHENOMENA = ["negation", "tense", "number", "person", "question"];

export function pairsView(state, api) {
  return [
    heading("Minimal pairs", "Every two sentences that differ by an edit, whether or not they are in an analogy."),
    panel("nav.phenomena", phenomena(state, api)),
    form("form.fields.search", { view: "pairs", phenomenon: state.phenomenon },
      editField(state, "old > new"),
      textField(state, "adds", "Adds"),
      textField(state, "removes", "Removes"),
      numberField(state, "max_tokens", "Most tokens", { min: 1 }),
      tickBox(state, "no_punctuation", "Not just punctuation"),
      submitButton("Search")),
    el("p.note", {}, "A * stands for any text, the same on both sides, and | means “or”. ", panel("span.try", examples(api))),
    panel("div.results", results(state, api)),
  ];
}

/** A link for each point of grammar, if the index has a lexicon that can tell them. */
async function phenomena(state, api) {
  const { lexicon, mask } = await api.get("stats");
  const choice = (phenomenon, label) =>
    el("a", { href: href({ view: "pairs", phenomenon }), "aria-current": phenomenon === state.phenomenon && "true" }, label);
  return lexicon && !mask
    && ["Pairs that differ in", PHENOMENA.map((name) => choice(name, name)), choice(undefined, "any edit")];
}

/** Searches to try, made from this index's commonest swap and insertion. */
async function examples(api) {
  const edits = (await commonest(api)).map(({ edit }) => edit);
  const [old] = edits.find(({ removed, added }) => removed.length === 1 && added.length === 1)?.label.split(" → ") ?? [];
  const [, adds] = edits.find(({ removed, added }) => removed.length === 0 && added.length === 1)?.label.split(" → ") ?? [];
  const tries = [old && link({ view: "pairs", edit: `${old} → *` }, el("bdi", {}, old), " > *"), adds && link({ view: "pairs", adds }, "adds ", el("bdi", {}, adds))];
  return tries.filter(Boolean).map((example, i) => [i === 0 ? "Try " : " or ", example]);
}

/** The entries of a field in which | means "or". A | alone is that character. */
const alternatives = (text = "") => text.trim() === "|" ? ["|"] : text.split("|").map((part) => part.trim()).filter(Boolean);

/** The edits of the Edit field. A | parts them only if each has its arrow, since a label may hold that character. */
const editsOf = (text) => alternatives(text).every((part) => /[>→]/.test(part)) ? alternatives(text) : [text];

async function results(state, api) {
  const { phenomenon, of, max_tokens, no_punctuation } = state;
  const patterns = { edit: editsOf(state.edit), adds: alternatives(state.adds), removes: alternatives(state.removes) };
  const search = { ...patterns, phenomenon, of, max_tokens, no_punctuation };
  if (phenomenon || of) {
    return el("section.chosen", {}, await pairList(state, api, search));
  }
  const hasPattern = Object.values(patterns).flat().length > 0;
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
      panel("section.chosen", chosen || state.all || state.offset
        ? pairList(state, api, chosen ? { edit: chosen } : search, chosen, hasPattern && !isOnly)
        : samples(state, api, search, page.items.slice(0, SAMPLED_EDITS)))),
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

/** A few pairs of each of these edits, with a way to the rest. */
async function samples(state, api, search, edits) {
  const pages = [];
  for (const { edit } of edits) {
    pages.push((await api.get("pairs", { edit: edit.label, limit: PAIRS_OF_EACH })).items);
  }
  const spansOf = await compare(api, pages.flat());
  const sample = ({ edit, pairs }, i) => [
    el("h3.sample", {}, editLabel(edit), " ", link({ ...state, chosen: edit.label }, count(pairs, "pair"))),
    concordance(pages[i], spansOf, false),
  ];
  return [
    el("div.summary", {},
      el("h2.gist", {}, "A few pairs of each edit"),
      downloads("pairs", "export/pairs", { ...search, translations: hasTranslations(pages.flat()) }, "Download all")),
    edits.map(sample),
    el("p.note", {}, link({ ...state, all: true }, "The pairs of all these edits")),
  ];
}

const hasTranslations = (pairs) => pairs.some((pair) => pair.a_translations.length + pair.b_translations.length > 0);

async function pairList(state, api, search, chosen, hasOthers) {
  const page = await api.get("pairs", { ...search, offset: state.offset, limit: PAIRS_PAGE });
  if (page.items.length === 0) {
    return page.total > 0 ? pastTheEnd(state) : noMatch(page.suggestion);
  }
  const translations = hasTranslations(page.items);
  const isByEdit = !search.phenomenon && !search.of;
  const which = chosen ? [" of ", editLabel(page.items[0].edit)]
    : isByEdit ? " of all these edits" : search.of ? " of this sentence" : ` of ${search.phenomenon}`;
  return [
    el("div.summary", {},
      el("h2.gist", {}, page.total === null ? "Pairs" : count(page.total, "pair"), which),
      downloads("pairs", "export/pairs", { ...search, translations }, "Download all")),
    concordance(page.items, await compare(api, page.items), isByEdit && !chosen),
    pager(state, { offset: page.offset, shown: page.items.length, size: PAIRS_PAGE, more: page.more, total: page.total && number(page.total), part: ".chosen" }),
    chosen && el("p.note", {},
      hasOthers && [link({ ...state, chosen: undefined, offset: undefined, all: true }, "The pairs of all these edits"), " · "],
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
