// The corpus as a whole: its statistics and its plots.

import { el } from "../dom.js";
import { downloads } from "../downloads.js";
import { editLabel } from "../marks.js";
import { panel } from "../panel.js";
import { heading } from "../parts.js";
import { count, number, percent } from "../words.js";
import { bars } from "./bars.js";
import { noAnalogies } from "./examples.js";

export function corpusView(state, api) {
  return [heading("The corpus", "What this index holds, and how rich it is in analogies."), panel("div.results", results(api))];
}

const entries = (name, values) =>
  Object.entries(values).map(([term, value]) => el(name, {}, el("dt", {}, term), el("dd", {}, value)));

async function results(api) {
  const [stats, { translations }] = await Promise.all([api.get("stats"), api.about()]);
  return [
    el("dl.figures", {}, entries("div.card", {
      Sentences: number(stats.sentences),
      Analogies: number(stats.analogies),
      "Sentences in an analogy": percent(stats.proportion),
      Density: scientific(stats.density),
    })),
    stats.analogies === 0 ? noAnalogies() : el("div.panels", {},
      el("section", {}, el("h2", {}, "Commonest edits"), panel("div.edits", editPlot(api))),
      el("section", {}, el("h2", {}, "Cluster sizes"), panel("div.sizes", sizePlot(api)))),
    el("h2", {}, `What became of the ${count(stats.lines, "line")}`),
    el("dl.facts.lines.card", {}, entries("div", lines(stats))),
    el("div.summary", {}, el("h2", {}, "Statistics"), downloads("stats", "stats")),
    el("dl.facts.card", {}, entries("div", facts(stats))),
    el("p.note", {}, "Density is 8 × analogies / sentences⁴, so it compares only corpora of one size."),
    el("h2", {}, "Take it all with you"),
    ["sentences", "analogies", "clusters"].map((name) => el("p", {}, downloads(name, `export/${name}`, {}, `All ${name}`),
      translations && [" · ", downloads(`translated-${name}`, `export/${name}`, { translations }, "With translations")])),
  ];
}

function scientific(value) {
  const [digits, power] = value.toExponential(2).split("e");
  return value === 0 ? "0" : [`${digits} × 10`, el("sup", {}, power.replace("-", "−").replace("+", ""))];
}

/** Each line of the input is of one of these kinds, so they add up. */
function lines(stats) {
  return {
    "Indexed as sentences": number(stats.sentences),
    Duplicates: number(stats.duplicate_lines),
    Blank: number(stats.blank_lines),
    Headers: number(stats.header_lines),
    "In another language": number(stats.other_language_lines),
    Refused: number(stats.refused_lines),
  };
}

function facts(stats) {
  const spread = (name) => `${number(stats[`${name}_mean`])} ± ${number(stats[`${name}_deviation`])}`;
  return {
    Scheme: stats.scheme + (stats.vocabulary_reached ? `, ${number(stats.vocabulary_reached)} pieces` : ""),
    Capitals: stats.keep_case ? "kept" : "ignored",
    Mask: stats.mask ?? "none",
    Lexicon: stats.lexicon ?? "none",
    "Sentences in an analogy": number(stats.sentences_in_analogy),
    Tokens: number(stats.tokens),
    Types: number(stats.types),
    "Tokens per line": spread("tokens_per_line"),
    "Token length": spread("token_length"),
    "Type length": spread("type_length"),
    "Type-token ratio": stats.type_token_ratio.toPrecision(3),
    "Types that occur once": percent(stats.hapax_percent / 100),
  };
}

async function editPlot(api) {
  const bar = ({ edit, pairs }) => ({ label: editLabel(edit), value: pairs, state: { view: "pairs", chosen: edit.label } });
  return [
    bars((await api.get("edits", { limit: 12 })).items.map(bar)),
    el("p.note", {}, "The pairs of sentences that differ by each edit."),
  ];
}

async function sizePlot(api) {
  const bar = ({ min_size, max_size, clusters }) => ({
    label: `${number(min_size)}${max_size > min_size ? `–${number(max_size)}` : ""} pairs`,
    value: clusters,
    state: { view: "clusters", min_size, max_size },
  });
  return [
    bars((await api.get("cluster-sizes", { per_class: 1 })).map(bar), Math.log1p),
    el("p.note", {}, "Clusters by size, one for each edit, on a logarithmic scale."),
  ];
}
