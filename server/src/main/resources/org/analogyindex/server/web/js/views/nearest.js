// The sentences that an encoder puts nearest to a sentence.

import { command } from "../api.js";
import { el } from "../dom.js";
import { downloads } from "../downloads.js";
import { form, sentenceField, submitButton } from "../forms.js";
import { panel } from "../panel.js";
import { heading, link, notice, sentenceLink } from "../parts.js";
import { amongWhat, encoderChoice } from "./encoder.js";

const TOP = 20;
const EXAMPLE = "A warm drink would be nice.";

export function nearestView(state, api) {
  return [
    heading("Nearest sentences", "The sentences of the corpus that an encoder puts nearest to any sentence, by cosine."),
    form("form.fields", { view: "nearest" },
      sentenceField(state, "sentence", "Sentence", { required: true, placeholder: "Any sentence, in the corpus or not" }),
      submitButton("Search")),
    panel("div.results", results(state, api)),
  ];
}

async function results(state, api) {
  const names = await api.get("vectors");
  if (names.length === 0) {
    await api.indexes();
    return notice("This index has no vectors.", "Add some with ", el("code", {}, command("vectors add minilm --model minilm")), ".");
  }
  if (!state.sentence) {
    return el("p.note", {}, "For example: ", link({ ...state, sentence: EXAMPLE }, EXAMPLE));
  }
  const question = { sentence: state.sentence, vectors: state.vectors ?? names[0], top: TOP };
  return [
    el("div.summary", {}, encoderChoice(state, names), downloads("nearest", "nearest", question)),
    panel("div", api.get("nearest", question).then(neighbours)),
  ];
}

function neighbours(found) {
  const item = ({ sentence, cosine }) =>
    el("li", {}, el("bdi", {}, sentenceLink(sentence)), el("span.note", {}, cosine.toFixed(3)));
  return [
    el("ol.answers.card", {}, found.neighbours.map(item)),
    el("p.note.gist", {}, `The nearest among ${amongWhat(found)}.`),
  ];
}
