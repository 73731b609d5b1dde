// A sentence's analogies, grouped by edit: a few of each from `edits_offset` on, or all of them from `offset` on.

import { el } from "../dom.js";
import { downloads } from "../downloads.js";
import { form, sentenceField, submitButton } from "../forms.js";
import { compare } from "../marks.js";
import { pager, pastTheEnd } from "../paging.js";
import { panel } from "../panel.js";
import { editGroup, heading, link, maskNote, notice, pairTable, sentenceList, translationLine } from "../parts.js";
import { count, number } from "../words.js";
import { commonest, noAnalogies } from "./examples.js";
import { newNeighbours } from "./neighbours.js";
import { sentencesLike } from "./suggestions.js";

const PAGE = 50;
const FIRST_OF_EACH_EDIT = 5;
const FIRST_PAIRS = 10;

export function sentenceView(state, api) {
  return [
    heading("A sentence’s analogies", "Each way in which the corpus varies a sentence, with the other pairs that vary in the same way."),
    form("form.fields", { view: "sentence" },
      sentenceField(state, "sentence", "Sentence", { required: true, placeholder: "Start typing to search the corpus" }),
      submitButton("Find")),
    panel("div.results", state.sentence ? results(state, api) : suggestions(api)),
    state.sentence && newNeighbours(state.sentence, api),
  ];
}

async function suggestions(api) {
  const sentences = new Set((await commonest(api)).map((cluster) => cluster.pairs[1].a));
  return sentences.size === 0 ? noAnalogies() : [el("h2", {}, "Sentences to start from"), sentenceList([...sentences])];
}

async function results(state, api) {
  const asked = { sentence: state.sentence, translated: state.translated };
  const isFull = state.offset !== undefined;
  const page = { offset: state.offset ?? state.edits_offset, limit: PAGE, per_edit: isFull ? undefined : FIRST_OF_EACH_EDIT };
  const found = await api.get("find", { ...asked, ...page, translations: true });
  if (found.groups.length === 0) {
    return found.total > 0 ? pastTheEnd(state, isFull ? "offset" : "edits_offset") : state.translated ? noneInTranslation(state) : nothing(found, api);
  }
  const like = found.indexed || found.offset > 0 ? [] : await sentencesLike(api, found);
  const tables = found.groups.map(({ analogies }) => tablesOf(analogies));
  const spansOf = await compare(api, tables.flat(2));
  const translations = tables.flat(2).some((pair) => pair.a_translations.length + pair.b_translations.length > 0);
  const shown = found.groups.flatMap(({ analogies }) => analogies).length;
  const starts = [found.offset];
  found.groups.forEach((each) => starts.push(starts.at(-1) + each.analogies.length + each.more));
  const more = starts.at(-1) < found.total;
  const bound = found.complete ? "" : "at least ";
  const at = (place) => ({ view: "sentence", ...asked, ...place });
  const group = ({ edit, analogies, more: hidden }, i) => {
    const isCut = isFull && ((i === 0 && found.offset > 0) || (i === tables.length - 1 && more));
    const note = count(analogies.length + hidden, "analogy", "analogies") + (isCut ? " on this page" : "");
    const rest = hidden > 0 && el("p.note", {}, link(at({ offset: starts[i] }), `Show the other ${number(hidden)}`));
    return editGroup(edit, note, tables[i].map((pairs) => pairTable(pairs, spansOf, true)), rest);
  };
  const steps = isFull
    ? pager(state, { offset: found.offset, shown, size: PAGE, more, total: bound + number(found.total) })
    : (more || found.offset > 0) && el("nav.pager", { "aria-label": "Pages" },
      el("span", {}, found.offset > 0 && link(at({}), "← First edits")),
      el("span", {}, more && link(at({ edits_offset: starts.at(-1) }), "More edits →")));
  return [
    translationLine(found.translations),
    el("div.summary", {},
      el("p", {},
        el("span.gist", {},
          found.indexed ? "It is in " : "It is not in the corpus, but it forms ",
          el("strong", {}, bound + count(found.total, "analogy", "analogies")),
          state.translated && ` that also ${found.total === 1 ? "holds" : "hold"} in translation`, ". "),
        found.indexed && link({ view: "clusters", focus: found.sentence }, "See its clusters"),
        found.indexed && [" · ", link({ view: "pairs", of: found.sentence }, "See its minimal pairs")],
        found.indexed && translations && [" · ", translationSwitch(state)]),
      found.complete
        ? downloads("analogies", "export/analogies", { ...asked, translations }, "Download all")
        : downloads("analogies", "find", { ...asked, ...page, translations }, "Download this page")),
    like.length > 0 && [el("p.note", {}, "The corpus has:"), sentenceList(like)],
    maskNote(found.mask),
    found.groups.map(group),
    steps,
  ];
}

/** Each row is read against its table's first, so analogies that rest on other translations of A and B get another table. */
function tablesOf(analogies) {
  const tables = new Map();
  for (const analogy of analogies) {
    const key = JSON.stringify(analogy.translations.slice(0, 2));
    tables.set(key, [...(tables.get(key) ?? [firstRatio(analogy)]), secondRatio(analogy)]);
  }
  return [...tables.values()];
}

const firstRatio = ({ a, b, translations }) => ({ a, b, a_translations: translations[0], b_translations: translations[1] });
const secondRatio = ({ c, d, translations }) => ({ a: c, b: d, a_translations: translations[2], b_translations: translations[3] });

function translationSwitch(state) {
  const label = state.translated ? "Show all its analogies" : "Only those that also hold in translation";
  return link({ view: "sentence", sentence: state.sentence, translated: !state.translated }, label);
}

function noneInTranslation(state) {
  return notice("No analogy of this sentence also holds in translation.", translationSwitch(state), ".");
}

async function nothing(found, api) {
  const what = found.indexed
    ? "This sentence is in the corpus, but in no analogy."
    : `This sentence is not in the corpus, and ${found.complete ? "it forms no analogy" : "no analogy was found before the search was cut short"}.`;
  const like = found.indexed ? [] : await sentencesLike(api, found);
  return [
    translationLine(found.translations),
    notice(what, "Try one of those below, or ", link({ view: "solve", c: found.sentence }, "transform it by an analogy of your own"), "."),
    found.indexed && await minimalPairs(found.sentence, api),
    like.length > 0 ? [el("h2", {}, "Did you mean"), sentenceList(like)] : await suggestions(api),
  ];
}

async function minimalPairs(sentence, api) {
  const { items, more } = await api.get("pairs", { of: sentence, translations: true, limit: FIRST_PAIRS });
  return items.length > 0 && el("section.group.card", {},
    el("h2", {}, "Its minimal pairs"),
    pairTable(items, await compare(api, items), false),
    more && el("p.note", {}, link({ view: "pairs", of: sentence }, "Show all")));
}
