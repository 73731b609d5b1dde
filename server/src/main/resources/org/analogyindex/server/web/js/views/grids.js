// Analogical grids, as tables.

import { directionOf } from "../bidi.js";
import { el } from "../dom.js";
import { downloads } from "../downloads.js";
import { form, numberField, sentenceField, submitButton, tickBox } from "../forms.js";
import { compare, marked } from "../marks.js";
import { pageOf } from "../paging.js";
import { panel } from "../panel.js";
import { heading, link, notice, sentenceLink } from "../parts.js";
import { count, number, percent } from "../words.js";
import { noAnalogies } from "./examples.js";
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
  const filters = { focus, min_saturation, fill };
  const page = await api.get("grids", { ...filters, offset, ...(state.single ? SINGLE : LIST) });
  if (page.items.length === 0 && page.offset === 0) {
    return focus ? await unknownFocus(state, api) || noMatch() : noAnalogies();
  }
  const spansOf = await compare(api, page.items.flatMap((grid) => grid.cells.flatMap(pairsOf)));
  return pageOf(state, page, LIST.limit, {
    gist: [
      "Marks show what a cell adds to the first of its row.",
      focus && " Your sentence is framed.",
      fill && " Cells in italics are proposed. A cell stays empty if nothing fits.",
    ],
    downloads: downloads("grids", "export/grids", filters, "Download all"),
    card: (grid, more) => card(grid, spansOf, more, Boolean(focus)),
  });
}

/** The sentence that a grid was grown from is always its first cell. */
function card(grid, spansOf, more, hasFocus) {
  const attributes = (cell) => ({
    dir: "auto",
    title: !cell ? "empty" : cell.kind === "generated" && "proposed",
    "aria-current": hasFocus && cell === grid.cells[0][0] && "true",
  });
  const row = (cells) => {
    const first = cells.find(Boolean);
    return el("tr", {}, cells.map((cell) =>
      el(!cell ? "td.hole" : cell.kind === "generated" ? "td.proposed" : "td", attributes(cell),
        cell && sentenceLink(cell.text, cell === first ? cell.text : marked(spansOf(first.text, cell.text).b, "comes")))));
  };
  const hidden = grid.rows * grid.columns - grid.cells.length * grid.cells[0].length;
  return el("section.group.card", {},
    el("h2", {},
      `${number(grid.rows)} × ${number(grid.columns)}`,
      el("span.note", {}, `${count(grid.filled, "sentence")}, ${percent(grid.saturation)} full`, !grid.complete && "; it could grow further")),
    el("div.scroll", { dir: directionOf(grid.cells.flat().find(Boolean).text) }, el("table.grid", {}, el("tbody", {}, grid.cells.map(row)))),
    more(hidden, "cell"));
}

function noMatch() {
  return notice("That sentence is in no analogy, so no grid grows from it.",
    "Choose another, or ", link({ view: "grids" }, "list all grids"), ".");
}
