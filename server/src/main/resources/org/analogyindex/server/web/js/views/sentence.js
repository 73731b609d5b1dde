// A sentence's analogies, grouped by edit.

import { el } from "../dom.js";
import { form, sentenceField, submitButton } from "../forms.js";
import { compare } from "../marks.js";
import { pager, pastTheEnd } from "../paging.js";
import { panel } from "../panel.js";
import { downloads, editGroup, heading, link, maskNote, notice, pairTable, sentenceList } from "../parts.js";
import { count, number } from "../words.js";
import { commonest, noAnalogies } from "./examples.js";

const PAGE = 50;

export function sentenceView(state, api) {
  return [
    heading("A sentence’s analogies", "Each way in which the corpus varies a sentence, with the other pairs that vary in the same way."),
    form("form.fields", { view: "sentence" },
      sentenceField(state, "sentence", "Sentence", { required: true, placeholder: "Start typing to search the corpus" }),
      submitButton("Find")),
    panel("div.results", state.sentence ? results(state, api) : suggestions(api)),
  ];
}

async function suggestions(api) {
  const sentences = new Set((await commonest(api)).map((cluster) => cluster.pairs[1].a));
  return sentences.size === 0 ? noAnalogies() : [el("h2", {}, "Sentences to start from"), sentenceList([...sentences])];
}

async function results(state, api) {
  const found = await api.get("find", { sentence: state.sentence, offset: state.offset, limit: PAGE });
  if (found.groups.length === 0) {
    return found.total > 0 ? pastTheEnd(state) : nothing(found, api);
  }
  const tables = found.groups.map(({ analogies }) => [analogies[0], ...analogies.map(({ c, d }) => ({ a: c, b: d }))]);
  const spansOf = await compare(api, tables.flat());
  const shown = tables.flat().length - tables.length;
  const more = found.offset + shown < found.total;
  const bound = found.complete ? "" : "at least ";
  const group = ({ edit, analogies }, i) => {
    const isCut = (i === 0 && found.offset > 0) || (i === tables.length - 1 && more);
    const note = count(analogies.length, "analogy", "analogies") + (isCut ? " on this page" : "");
    return editGroup(edit, note, pairTable(tables[i], spansOf, true));
  };
  return [
    el("div.summary", {},
      el("p", {},
        el("span.gist", {},
          found.indexed ? "It is in " : "It is not in the corpus, but it forms ",
          el("strong", {}, bound + count(found.total, "analogy", "analogies")), ". "),
        found.indexed && link({ view: "clusters", focus: found.sentence }, "See its clusters")),
      found.complete
        ? downloads("analogies", "export/analogies", { sentence: state.sentence }, "Download all")
        : downloads("analogies", "find", { sentence: state.sentence, offset: state.offset, limit: PAGE }, "Download this page")),
    maskNote(found.mask),
    found.groups.map(group),
    pager(state, { offset: found.offset, shown, size: PAGE, more, total: bound + number(found.total) }),
  ];
}

async function nothing(found, api) {
  const what = found.indexed
    ? "This sentence is in the corpus, but in no analogy."
    : `This sentence is not in the corpus, and ${found.complete ? "it forms no analogy" : "no analogy was found before the search was cut short"}.`;
  return [
    notice(what, "Try one of those below, or ", link({ view: "solve", c: found.sentence }, "transform it by an analogy of your own"), "."),
    found.nearest.length > 0 ? [el("h2", {}, "The nearest sentences"), sentenceList(found.nearest)] : await suggestions(api),
  ];
}
