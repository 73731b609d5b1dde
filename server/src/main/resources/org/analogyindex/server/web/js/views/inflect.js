// One form of an inflection table, from the table or by analogy with its rows.

import { el } from "../dom.js";
import { form, submitButton, textField } from "../forms.js";
import { panel } from "../panel.js";
import { badge, notice } from "../parts.js";

/** The form that asks, with its answer below it. The rest of the view's state is kept. */
export function inflector(state, api) {
  const { lemma, tags, ...rest } = state;
  return [
    form("form.fields.inflect", rest,
      textField(state, "lemma", "Inflect the lemma", { required: true }),
      textField(state, "tags", "For the tags", { required: true, dir: "ltr" }),
      submitButton("Inflect", { id: "inflect" })),
    lemma && tags && panel("div.inflected", answer(api, { lemma, tags })),
  ];
}

async function answer(api, question) {
  const { form: inflected, kind, score, variants, analogy, reason } = await api.get("inflect", question);
  if (kind === "none") {
    return notice("No answer.", `${reason[0].toUpperCase()}${reason.slice(1)}.`);
  }
  const [a, b, c, d] = [...analogy, inflected].map((word) => el("bdi", {}, word));
  return el("section.group.card", {},
    el("h2", { "data-gist": `${inflected}, ${kind}.` },
      el("bdi.text", {}, [inflected, ...variants].join(" | ")),
      el("span.note", {}, badge(kind), kind === "generated" && ` score ${score.toFixed(2)}`)),
    analogy.length > 0 && el("p", { dir: "ltr" }, a, " : ", b, " :: ", c, " : ", d));
}
