// Analogical grids, as tables.

import { directionOf } from "../bidi.js";
import { el } from "../dom.js";
import { downloads } from "../downloads.js";
import { form, numberField, sentenceField, submitButton, tickBox } from "../forms.js";
import { compare, editLabel, marked } from "../marks.js";
import { pageOf } from "../paging.js";
import { panel } from "../panel.js";
import { heading, link, notice, sentenceLink, translationLine } from "../parts.js";
import { href } from "../state.js";
import { count, number, percent } from "../words.js";
import { noAnalogies } from "./examples.js";
import { inflector } from "./inflect.js";
import { unknownFocus } from "./suggestions.js";

const LIST = { limit: 5, rows: 10, columns: 5 };
const SINGLE = { limit: 1, rows: 100, columns: 20 };

export function gridsView(state, api) {
  return [
    heading("Grids", "Paradigms of sentences. Any two rows and any two columns with four filled cells form an analogy."),
    form("form.fields", { view: "grids" },
      sentenceField(state, "focus", "Grown from the sentence"),
      numberField(state, "min_saturation", "Least share filled", { min: 0, max: 1, step: "any", placeholder: 0.5 }),
      tickBox(state, "fill", "Propose empty cells"),
      tickBox(state, "repeats", "Similar grids too"),
      submitButton("List")),
    panel("div.results", results(state, api)),
  ];
}

/** Each later sentence of a row, with the first one. */
function pairsOf(row) {
  const [first, ...others] = row.filter(Boolean);
  return others.map((cell) => ({ a: first.text, b: cell.text }));
}

async function results(state, api) {
  const { focus, min_saturation, fill, offset } = state;
  const { translations, table } = await api.about();
  const filters = { focus, min_saturation, fill, translations };
  const shown = { varied: !state.repeats, headings: true, offset, ...(state.single ? SINGLE : LIST) };
  const page = await api.get("grids", { ...filters, ...shown, ...(table && state.single && { columns: SINGLE.rows }) });
  if (page.items.length === 0 && page.offset === 0) {
    return table ? noLemma() : focus ? await unknownFocus(state, api) || noMatch() : noAnalogies();
  }
  // A table's forms differ in their tags, which head the columns, and so they need no marks.
  const spansOf = !table && await compare(api, page.items.flatMap((grid) => grid.cells.flatMap(pairsOf)));
  return [
    table && inflector(state, api),
    pageOf(state, page, LIST.limit, {
      gist: [
        table ? "A grid for each part of speech, and a row for each lemma." : "Marks show what a cell adds to the first of its row.",
        focus && !table && " Your sentence is framed.",
        fill && " Cells in italics are proposed. A cell stays empty if nothing fits.",
      ],
      downloads: downloads("grids", "export/grids", filters, "Download all"),
      card: (grid, more) => card(state, grid, spansOf, more),
    }),
  ];
}

/** The sentence that a grid was grown from is always its first cell. A table's cell leads to how it is inflected. */
function card(state, grid, spansOf, more) {
  const attributes = (cell) => ({
    dir: "auto",
    title: !cell ? "empty" : cell.kind === "generated" && "proposed",
    "aria-current": Boolean(state.focus) && !grid.lemmas && cell === grid.cells[0][0] && "true",
  });
  const sentence = (cell, first) => [
    sentenceLink(cell.text, cell === first ? cell.text : marked(spansOf(first.text, cell.text).b, "comes")),
    translationLine(cell.translations),
  ];
  const inflected = (cell, lemma, tags) =>
    el("a.text", { href: href({ ...state, lemma, tags }) }, [cell.text, ...cell.variants ?? []].join(" | "));
  const row = (cells, i) => el("tr", {},
    grid.lemmas && el("th", { scope: "row", dir: "auto" }, grid.lemmas[i]),
    cells.map((cell, j) => el(!cell ? "td.hole" : cell.kind === "generated" ? "td.proposed" : "td", attributes(cell),
      cell && (grid.lemmas ? inflected(cell, grid.lemmas[i], grid.headings[j]) : sentence(cell, cells.find(Boolean))))));
  const head = (label) => el("th", { scope: "col" },
    grid.lemmas ? el("bdi", {}, label) : label && link({ view: "pairs", edit: label }, editLabel({ label })));
  const hidden = grid.rows * grid.columns - grid.cells.length * grid.cells[0].length;
  return el("section.group.card", {},
    el("h2", {},
      `${number(grid.rows)} × ${number(grid.columns)}`,
      el("span.note", {}, `${count(grid.filled, grid.lemmas ? "form" : "sentence")}, ${percent(grid.saturation)} full`,
        !grid.complete && "; it could grow further")),
    el("div.scroll", { dir: directionOf(grid.cells.flat().find(Boolean).text) },
      el("table.grid", {},
        el("thead", {}, el("tr", {}, grid.lemmas && head("Lemma"), grid.headings.map(head))),
        el("tbody", {}, grid.cells.map(row)))),
    more(hidden, "cell"));
}

function noLemma() {
  return notice("The table has no such lemma or form.", "Choose another, or ", link({ view: "grids" }, "list all grids"), ".");
}

function noMatch() {
  return notice("That sentence is in no analogy, so no grid grows from it.",
    "Choose another, or ", link({ view: "grids" }, "list all grids"), ".");
}
