// Why four sentences are an analogy, or why they are not.

import { el } from "../dom.js";
import { notice } from "../parts.js";
import { asSentence, count } from "../words.js";

const LEVELS = {
  tokens: "It holds on tokens",
  inflection: "It holds by inflection",
  identity: "It holds by identity",
};

function pieceTable(pieces) {
  const row = (name, kind) => el("tr", {},
    el("th", { scope: "row" }, name.toUpperCase()),
    pieces.map((piece) => el(piece.shared ? "td.text" : `td.text.${kind}`, {}, piece[name].trim() || piece[name].replaceAll(" ", "␣"))));
  const table = el("table", {}, el("tbody", {}, row("a", "goes"), row("b", "comes"), row("c", "goes"), row("d", "comes")));
  // The pieces run in the direction of the sentence, which the browser tells from its letters.
  const direction = el("span", { dir: "auto" }, pieces.map((piece) => piece.a).join("")).matches(":dir(rtl)") ? "rtl" : "ltr";
  return el("div.pieces.card", { dir: direction }, table);
}

/** Explains the reply of /api/check. */
export function verdict(check) {
  if (!check.holds) {
    return [
      el("h2", {}, "Why it fails"),
      notice(asSentence(check.reason), "Change one of the terms, or press Solve for an answer that holds."),
    ];
  }
  const degree = check.cut_short ? `At most ${count(check.degree ?? 0, "piece")}` : `Degree ${check.degree}`;
  return [
    el("h2", {}, "Why it holds"),
    el("p.level", {}, `${LEVELS[check.level]}, under the ${check.scheme} scheme.`, check.reason && ` Here ${check.reason}.`),
    check.degree === null
      ? el("p", {}, "No way was found to cut the four sentences into matching pieces.")
      : [pieceTable(check.pieces), el("p.note", {}, `${degree}: each column stays the same either across the square or down it${check.level === "inflection" ? ", or its words change alike" : ""}. Fewer columns make a cleaner analogy.`)],
  ];
}
