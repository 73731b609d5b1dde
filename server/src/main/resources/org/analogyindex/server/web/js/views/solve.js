// Answers A : B :: C : ?, or checks a D that is given.

import { el } from "../dom.js";
import { form, sentenceField, submitButton } from "../forms.js";
import { panel } from "../panel.js";
import { badge, downloads, heading, link, maskNote, notice, sentenceLink } from "../parts.js";
import { go, href } from "../state.js";
import { asSentence } from "../words.js";
import { encoderPanel } from "./encoder.js";
import { exampleQuestions } from "./examples.js";
import { square } from "./square.js";
import { verdict } from "./verdict.js";

const MORE_ANSWERS = 8;

export function solveView(state, api) {
  const terms = square(state);
  const isAsked = Boolean(state.a && state.b && state.c);
  const fixed = { view: "solve", vectors: state.vectors };
  const swap = (event) => {
    const { a, b, c } = event.target.form.elements;
    go(href({ ...fixed, a: a.value, b: c.value, c: b.value }));
  };
  return [
    heading("Solve an analogy", "A is to B as C is to what? The answer is looked up in the corpus, or else put together."),
    form("form", fixed,
      terms.element,
      el("div.actions", {},
        submitButton("Solve"),
        el("button", { id: "swap", type: "button", click: swap }, "Exchange B and C"),
        isAsked && legend())),
    isAsked && panel("div.results", results(state, api, terms)),
    panel("div", exampleQuestions(api)),
  ];
}

function legend() {
  return el("span.legend.note", {},
    el("span", {}, el("mark.goes", {}, "goes"), " → ", el("mark.comes", {}, "comes"), " across"),
    el("span", {}, el("span.down", {}, "differs"), " down"));
}

async function results(state, api, terms) {
  const question = { a: state.a, b: state.b, c: state.c };
  const asked = { ...question, top: state.top, min_score: state.min_score };
  const solution = await api.get("solve", asked);
  const known = state.d ? solution.answers.find((answer) => answer.d === state.d.trim()) : solution.answers[0];
  const d = state.d || known?.d;
  const check = d && await api.get("check", { ...question, d });
  await terms.show(api, known ?? (d && { d, kind: check.holds ? "holds" : "fails" }));
  const encoders = await api.get("vectors");
  return el("div.panels", {},
    el("section", {}, answers(state, asked, solution)),
    encoders.length > 0 && encoderPanel(state, question, encoders, api),
    check && el("section", {}, verdict(check)));
}

function answers(state, asked, solution) {
  const item = (answer) => el("li", {},
    el("bdi", {}, sentenceLink(answer.d)),
    answer.degree !== null && el("span.note", {}, link({ ...state, d: answer.d }, `degree ${answer.degree}`)),
    answer.kind === "generated" && el("span.note.score", {}, `score ${answer.score.toFixed(2)}`),
    badge(answer.kind));
  const withheld = solution.withheld > 0 &&
    link({ ...state, top: state.top ?? MORE_ANSWERS, min_score: "0" }, "Show the withheld guesses");
  const hasKind = (kind) => solution.answers.some((answer) => answer.kind === kind);
  return [
    el("div.summary", {}, el("h2", {}, "Answers"), downloads("solution", "solve", asked)),
    solution.answers.length === 0
      ? notice("There is no answer.", asSentence(solution.reason), " Change a term, or start from an example below. ", withheld)
      : [
          el("ol.answers.card", {}, solution.answers.map(item)),
          el("p.note", {},
            hasKind("attested") && "An attested answer is a sentence of the corpus. ",
            hasKind("generated") && "A generated answer is put together from B and C, and its score estimates the chance that it is the one you meant. ",
            solution.reason && `${solution.reason}. `,
            state.min_score === "0" && "Guesses are shown however low they score. ",
            withheld && ["Guesses that score too low were left out. ", withheld, " "],
            !state.top && link({ ...state, top: MORE_ANSWERS }, "Look for more")),
        ],
    solution.cut_short && el("p.note", {}, "The search was cut short, so there may be better answers."),
    maskNote(solution.mask),
    form("form.fields", { ...state, view: "solve" },
      sentenceField(state, "d", "Check a D of your own"), el("button", { id: "check" }, "Check")),
  ];
}
