// Pieces that several views show.

import { directionOf, isolated } from "./bidi.js";
import { el } from "./dom.js";
import { editLabel, marked } from "./marks.js";
import { href } from "./state.js";

export const heading = (title, lead) => [el("h1", {}, title), el("p.lead", {}, lead)];

export const link = (state, ...content) => el("a", { href: href(state) }, content);

/** A link that changes one part of the view, and keeps that part in sight. */
export const linkWithin = (part, state, ...content) => el("a", { href: href(state), "data-shows": part }, content);

export const badge = (kind, label = kind) => el(`span.badge.${kind}`, {}, label);

/** A sentence, as a link to its analogies. The element around it sets its direction. */
export function sentenceLink(sentence, content = sentence) {
  return el("a.text", { href: href({ view: "sentence", sentence }) }, content);
}

/** Sentences that link to their analogies, or to the state that `stateOf` gives. */
export function sentenceList(sentences, stateOf = (sentence) => ({ view: "sentence", sentence })) {
  const item = (sentence) => el("li.card", { dir: "auto" }, el("a.text", { href: href(stateOf(sentence)) }, sentence));
  return el("ul.sentences", {}, sentences.map(item));
}

/** What has happened, and what to do next. */
export function notice(what, ...next) {
  const advice = next.map((part) => typeof part === "string" ? isolated(part) : part);
  return el("div.notice", {}, el("p", {}, el("strong", {}, isolated(what))), " ", el("p", {}, advice));
}

export function maskNote(mask) {
  return mask && el("p.note", {}, `Sentences are matched under the mask ${mask}, so masked tokens may differ unmarked.`);
}

/** A card headed by an edit, which links to all of that edit's pairs. */
export function editGroup(edit, note, ...content) {
  return el("section.group.card", {},
    el("h2", {}, link({ view: "pairs", edit: edit.label }, editLabel(edit)), el("span.note", {}, note)), content);
}

/** A sentence's translations, for the line below it. */
export function translationLine(translations) {
  return translations?.length > 0 && el("div.translation", { dir: "auto" }, translations.join(" | "));
}

/**
 * Pairs { a, b }, one to a row, with a_translations and b_translations if they have any. Each but the first has a link
 * that sets it against the first, in the square.
 */
export function pairTable(pairs, spansOf, firstIsOwn) {
  const row = ({ a, b, a_translations, b_translations }, i) => {
    const spans = spansOf(a, b);
    const square = href({ view: "solve", a: pairs[0].a, b: pairs[0].b, c: a, d: b });
    const title = "Show this analogy as a square";
    return el(i === 0 && firstIsOwn ? "tr.own" : "tr", {},
      el("td", { dir: "auto" }, sentenceLink(a, marked(spans.a, "goes")), translationLine(a_translations)),
      el("td.between", {}, ":"),
      el("td", { dir: "auto" }, sentenceLink(b, marked(spans.b, "comes")), translationLine(b_translations)),
      el("td.open", {}, i > 0 && el("a", { href: square, title, "aria-label": title }, "::")));
  };
  return el("table.pairs", { dir: directionOf(pairs[0].a) }, el("tbody", {}, pairs.map(row)));
}
