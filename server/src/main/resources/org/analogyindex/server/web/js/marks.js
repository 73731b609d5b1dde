// Shows what changes between sentences. The server compares them, since only it knows the index's tokens.

import { el } from "./dom.js";

// Within the server's limits, even if every character has to be escaped.
const BATCH_PAIRS = 1000;
const BATCH_CHARACTERS = 150_000;

/** Compares pairs { a, b }. Gives a function from any of those two texts to their spans, also as { a, b }. */
export async function compare(api, pairs) {
  const key = (a, b) => JSON.stringify([a, b]);
  const spans = new Map();
  for (let done = 0; done < pairs.length; ) {
    const batch = [];
    for (let size = 0; done < pairs.length && batch.length < BATCH_PAIRS && size < BATCH_CHARACTERS; done++) {
      const { a, b } = pairs[done];
      batch.push({ a, b });
      size += a.length + b.length;
    }
    (await api.post("differences", batch)).forEach((marked, i) => spans.set(key(batch[i].a, batch[i].b), marked));
  }
  return (a, b) => spans.get(key(a, b));
}

export const textOf = (spans) => spans.map((span) => span.text).join("");

/** A sentence with its changes marked as "goes" or "comes". Changes in `down`, other spans of it, are underlined. */
export function marked(spans, kind, down = []) {
  const flags = (list) => list.flatMap((span) => Array(span.text.length).fill(span.changed));
  const [text, across, below] = [textOf(spans), flags(spans), flags(down)];
  const runs = [];
  for (let start = 0, end = 1; start < text.length; end++) {
    if (end === text.length || across[end] !== across[start] || below[end] !== below[start]) {
      const name = (across[start] ? `mark.${kind}` : "span") + (below[start] ? ".down" : "");
      runs.push(el(name, {}, text.slice(start, end)));
      start = end;
    }
  }
  return runs;
}

/** An edit's label. Each side is isolated, so that the arrow points the right way between right-to-left words. */
export function editLabel(edit) {
  const sides = edit.label.match(/^(.*?) → (.*?)( \(and reordering\))?$/s);
  if (!sides) {
    return el("span.edit", {}, edit.label);
  }
  const side = (text, kind) => text === "∅" ? text : el(`mark.${kind}`, {}, el("bdi", {}, text));
  return el("span.edit", { dir: "ltr" }, side(sides[1], "goes"), " → ", side(sides[2], "comes"), sides[3]);
}
