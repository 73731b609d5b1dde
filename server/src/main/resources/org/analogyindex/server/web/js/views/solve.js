// Answers A : B :: C : ?, or checks a D that is given.

import { isolated } from "../bidi.js";
import { el } from "../dom.js";
import { downloads } from "../downloads.js";
import { form, sentenceField, submitButton } from "../forms.js";
import { panel } from "../panel.js";
import { badge, heading, linkWithin, maskNote, notice, sentenceLink } from "../parts.js";
import { go, href, typedState } from "../state.js";
import { asSentence } from "../words.js";
import { encoderPanel } from "./encoder.js";
import { exampleQuestions } from "./examples.js";
import { square } from "./square.js";
import { verdict } from "./verdict.js";

const MORE_ANSWERS = 8;

export function solveView(state, api) {
  const terms = square(state);
  const isAsked = Boolean(state.a && state.b && state.c);
  const swap = () => {
    const { a, b, c, d } = typedState();
    go(href({ view: "solve", a, b: c, c: b, d }));
  };
  const question = form("form", { view: "solve" },
    terms.element,
    el("div.actions.fields", {},
      submitButton("Solve", { "data-ignores": "d" }),
      el("button", { id: "swap", type: "button", click: swap }, "Exchange B and C"),
      el("div.fields.own-d", {},
        sentenceField(state, "d", "Your own D", { "data-submitter": "check" }),
        el("button", { id: "check" }, "Check"))));
  for (const edit of ["input", "change"]) {
    question.addEventListener(edit, () => question.classList.add("edited"));
  }
  return [
    heading("Solve an analogy", "A is to B as C is to what? The answer is looked up in the corpus, or else put together."),
    question,
    isAsked && panel("div.results", results(state, api, terms)),
    panel("div", exampleQuestions(api)),
  ];
}

function legend() {
  return el("p.legend.note", {},
    el("span", {}, "Across: ", el("mark.goes", {}, "removed"), " → ", el("mark.comes", {}, "added")),
    el("span", {}, "Down: ", el("span.down", {}, "different")));
}

async function results(state, api, terms) {
  const question = { a: state.a, b: state.b, c: state.c };
  const ownD = state.d?.trim() || undefined;
  const asked = { ...question, d: ownD, top: state.top, min_score: state.min_score };
  const [solution, encoders] = await Promise.all([api.get("solve", asked), api.get("vectors")]);
  const known = ownD ? solution.answers.find((answer) => answer.d === ownD) : solution.answers[0];
  const check = solution.check ?? (known && await api.get("check", { ...question, d: known.d }));
  await terms.show(api, known ?? (ownD && { d: ownD, kind: check.holds ? "holds" : "fails" }));
  const saved = downloads("solution", "solve", { ...asked, vectors: encoders.length > 0 && (state.vectors ?? encoders[0]) });
  return [
    legend(),
    el("div.panels", {},
      el("div", {},
        el("section.solution", {}, el("div.summary", {}, el("h2", {}, "Answers"), saved), answers(state, solution)),
        check && el("section.verdict", {}, await verdict(check, api))),
      encoders.length > 0 && encoderPanel(state, asked, encoders, api)),
  ];
}

function answers(state, solution) {
  const item = (answer) => el("li", {},
    el("bdi", {}, sentenceLink(answer.d)),
    el("span.note", {}, linkWithin(".verdict", { ...state, d: answer.d }, answer.degree === null ? "why" : `degree ${answer.degree}`)),
    answer.kind === "generated" && el("span.note.score", {}, `score ${answer.score.toFixed(2)}`),
    badge(answer.kind));
  const withheld = solution.withheld > 0 &&
    linkWithin(".solution", { ...state, top: state.top ?? MORE_ANSWERS, min_score: "0" }, "Show the withheld guesses");
  const hasKind = (kind) => solution.answers.some((answer) => answer.kind === kind);
  return [
    solution.answers.length === 0
      ? notice("There is no answer.", asSentence(solution.reason), " Change a term, or start from an example below. ", withheld)
      : [
          el("ol.answers.card", {}, solution.answers.map(item)),
          el("p.note", {},
            hasKind("attested") && "An attested answer is a sentence of the corpus. ",
            hasKind("generated") && "A generated answer is put together from B and C, and its score estimates the chance that it is the one you meant. ",
            solution.reason && isolated(`${asSentence(solution.reason)} `),
            state.min_score === "0" && "Guesses are shown however low they score. ",
            withheld && ["Guesses that score too low were left out. ", withheld, " "],
            !state.top && linkWithin(".solution", { ...state, top: MORE_ANSWERS }, "Look for more")),
        ],
    solution.cut_short && el("p.note", {}, "The search was cut short, so there may be better answers."),
    maskNote(solution.mask),
  ];
}
