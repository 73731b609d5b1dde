// The four terms as a square: three fields, and the answer.

import { completions } from "../completion.js";
import { el, fill } from "../dom.js";
import { TEXT_ATTRIBUTES } from "../forms.js";
import { compare, marked, textOf } from "../marks.js";
import { badge, sentenceLink } from "../parts.js";

const SPOKEN = { attested: "Attested", generated: "Generated", holds: "The analogy holds", fails: "The analogy fails" };

function term(name, value = "", placeholder) {
  const field = el("textarea", { id: name, name, rows: 1, required: true, placeholder, enterkeyhint: "go", ...TEXT_ATTRIBUTES }, value);
  const copy = el("div.copy", { dir: "auto", "aria-hidden": "true" });
  const follow = () => fill(copy, field.value || placeholder, "\u200b");
  const asked = field.value;
  field.addEventListener("input", follow);
  field.addEventListener("change", follow);
  follow();
  return {
    element: el("div.term.card", {}, copy, field, el("label.name", { for: name }, name.toUpperCase())),
    list: completions(field, `Sentences of the corpus, for ${name.toUpperCase()}`),
    /** Marks the text, unless it has been changed since it was asked. */
    mark(spans, kind, down) {
      if (field.value === asked) {
        field.value = textOf(spans);
        fill(copy, marked(spans, kind, down));
      }
    },
  };
}

export function square(state) {
  const a = term("a", state.a, "A sentence");
  const b = term("b", state.b, "The same, changed");
  const c = term("c", state.c, "Another sentence");
  const name = el("span.name", {}, "D");
  const d = el("div.term.card.unknown", { id: "answer" }, name, el("p.answer", {}, "?"));
  const sign = (classes, text) => el(`span.sign${classes}`, { "aria-hidden": "true" }, text);
  return {
    element: el("div.square", {}, a.element, sign("", ":"), b.element, sign(".as", "::"), c.element, sign("", ":"), d, a.list, b.list, c.list),

    /** Puts an answer { d, kind } in its place, and marks what changes. With no answer, only A and B are marked. */
    async show(api, answer) {
      const pairs = [["a", "b"], ["a", "c"], ["c", "d"], ["b", "d"]].slice(0, answer ? 4 : 2);
      const terms = { ...state, d: answer?.d };
      const spansOf = await compare(api, pairs.map(([x, y]) => ({ a: terms[x], b: terms[y] })));
      const [ab, ac, cd, bd] = pairs.map(([x, y]) => spansOf(terms[x], terms[y]));
      a.mark(ab.a, "goes", ac.a);
      b.mark(ab.b, "comes", bd?.a);
      if (answer) {
        c.mark(cd.a, "goes", ac.b);
        const link = sentenceLink(answer.d, marked(cd.b, "comes", bd.b));
        d.classList.replace("unknown", answer.kind);
        fill(d, name, el("span.badges", {}, badge(answer.kind)), el("p.answer", { dir: "auto", "data-gist": `${SPOKEN[answer.kind]}: ${answer.d}` }, link));
      }
    },
  };
}
