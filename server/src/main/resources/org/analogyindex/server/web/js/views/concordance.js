// Pairs of sentences, one above the other, with the first change of each in one column.

import { el } from "../dom.js";
import { editLabel, marked, textOf } from "../marks.js";
import { translationLine } from "../parts.js";
import { href } from "../state.js";

/** The pairs of a page. With `showsEdits`, each run of one edit has its label above it. */
export function concordance(pairs, spansOf, showsEdits) {
  const row = (pair, i) => {
    const spans = spansOf(pair.a, pair.b);
    const shared = Math.min(firstChange(spans.a), firstChange(spans.b));
    return el("li", {},
      showsEdits && pair.edit.label !== pairs[i - 1]?.edit.label && el("h3", {}, editLabel(pair.edit)),
      line(pair.a_source, pair.a_translations, spans.a, shared, "goes"),
      line(pair.b_source, pair.b_translations, spans.b, shared, "comes"));
  };
  const list = el("ol.concordance.card", {}, pairs.map(row));
  // Changes near the start of their sentences leave no wide margin. No character is wider than the type is high.
  const longest = Math.max(...[...list.querySelectorAll(".before")].map((before) => before.textContent.length));
  list.style.setProperty("--context", `${longest}rem`);
  return list;
}

/** How many characters stand before a sentence's first change. One that only gains or loses tokens may have none. */
function firstChange(spans) {
  const first = spans.findIndex((span) => span.changed);
  return first < 0 ? Infinity : textOf(spans.slice(0, first)).length;
}

function line(source, translations, spans, shared, kind) {
  // The context is the first span, up to where the two sentences part. The other's is as long, but for case and spacing.
  const first = spans[0].changed ? "" : spans[0].text;
  const before = first.slice(0, /^[\uDC00-\uDFFF]/.test(first.slice(shared)) ? shared - 1 : shared);
  const after = [{ ...spans[0], text: spans[0].text.slice(before.length) }, ...spans.slice(1)];
  const title = `${source.text}\n${source.file}, line ${source.line}${source.id === null ? "" : `, id ${source.id}`}`;
  return [
    el("a.text.line", { href: href({ view: "sentence", sentence: source.text }), dir: "auto", title },
      el("span.before", {}, before), el("span.after", {}, el("span", {}, marked(after, kind)))),
    translationLine(translations),
  ];
}
