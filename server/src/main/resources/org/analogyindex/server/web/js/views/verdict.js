// Why four sentences are an analogy, or why they are not.

import { directionOf, isolated } from "../bidi.js";
import { el } from "../dom.js";
import { compare } from "../marks.js";
import { notice, pairTable } from "../parts.js";
import { asSentence, count } from "../words.js";

const LEVELS = {
  tokens: "It holds on tokens",
  inflection: "It holds by inflection",
  identity: "It holds by identity",
  grammar: "It holds by grammar",
  meaning: "It holds by meaning",
};

function pieceTable(pieces) {
  const row = (name, kind) => el("tr", {},
    el("th", { scope: "row" }, name.toUpperCase()),
    pieces.map((piece) => el(piece.shared ? "td.text" : `td.text.${kind}`, {}, piece[name].trim() || piece[name].replaceAll(" ", "␣"))));
  const table = el("table", {}, el("tbody", {}, row("a", "goes"), row("b", "comes"), row("c", "goes"), row("d", "comes")));
  return el("div.pieces.card", { dir: directionOf(pieces.map((piece) => piece.a).join("")) }, table);
}

/** An analogy that cannot be cut into pieces, as when two words change places, is explained by the definition. */
async function conditions({ a, b, c, d, level, cut_short }, api) {
  const across = [{ a, b }, { a: c, b: d }];
  const down = [{ a, b: c }, { a: b, b: d }];
  const spansOf = await compare(api, [...across, ...down]);
  const condition = (text, pairs) => el("li", {}, text, pairs && el("div.group.card", {}, pairTable(pairs, spansOf, false)));
  if (level !== "tokens") {
    // The definition's conditions are not met by these sentences as they stand. The reason has said what is.
    return el("div.group.card", {}, pairTable(across, spansOf, false));
  }
  return [
    el("ol.conditions", {},
      condition("A and D together have the same tokens as B and C."),
      condition("It takes as many insertions and deletions to turn A into B as C into D.", across),
      condition("It takes as many to turn A into C as B into D.", down)),
    el("p.note", {}, cut_short
      ? "It has no degree, because the search for matching pieces was cut short."
      : "It has no degree, because tokens move in a way that does not cut into matching pieces."),
  ];
}

/** Explains the reply of /api/check. */
export async function verdict(check, api) {
  if (!check.holds) {
    return [
      el("h2", {}, "Why it fails"),
      notice(asSentence(check.reason), "Change one of the terms, or press Solve for an answer that holds."),
    ];
  }
  const degree = check.cut_short ? `At most ${count(check.degree ?? 0, "piece")}` : `Degree ${check.degree}`;
  return [
    el("h2", {}, "Why it holds"),
    el("p.level", {}, `${LEVELS[check.level]}, under the ${check.scheme} scheme.`, check.reason && isolated(` Here ${check.reason}.`)),
    check.degree === null
      ? await conditions(check, api)
      : [pieceTable(check.pieces), el("p.note", {}, `${degree}: each column stays the same either across the square or down it${check.level === "inflection" ? ", or its words change alike" : ""}. Fewer columns make a cleaner analogy.`)],
  ];
}
