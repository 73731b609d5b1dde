// Forms whose fields are named as the state's keys, and which submit by going to a new state.

import { plainEdit } from "./bidi.js";
import { completions } from "./completion.js";
import { el } from "./dom.js";
import { go, href } from "./state.js";

/** A button leaves out the field that its `data-ignores` names. */
const overrides = (button) => button?.dataset.ignores && { [button.dataset.ignores]: undefined };

/** A form that leads to these fixed values, with those of its fields. */
export function form(name, fixed, ...children) {
  const submit = (event) => {
    event.preventDefault();
    const typed = [...new FormData(event.target)].map(([key, value]) => [key, value.trim()]);
    go(href({ ...fixed, ...Object.fromEntries(typed), ...overrides(event.submitter) }));
  };
  return el(name, { submit }, children);
}

export const TEXT_ATTRIBUTES = { dir: "auto", spellcheck: "false", autocapitalize: "off" };

export function textField(state, name, label, attributes = {}) {
  return el("div.field.wide", {},
    el("label", { for: name }, label),
    el("input", { id: name, name, value: state[name], ...TEXT_ATTRIBUTES, ...attributes }));
}

/** A text field with completion from the corpus. */
export function sentenceField(state, name, label, attributes) {
  const field = textField(state, name, label, attributes);
  field.append(completions(field.querySelector("input")));
  return field;
}

export function editField(state, placeholder) {
  return textField({ edit: plainEdit(state.edit) }, "edit", "Edit", { placeholder, dir: "ltr" });
}

export function numberField(state, name, label, attributes) {
  return el("div.field", {},
    el("label", { for: name }, label),
    el("input", { id: name, name, type: "number", value: state[name], ...attributes }));
}

export function tickBox(state, name, label) {
  return el("label.tick", {},
    el("input", { id: name, name, type: "checkbox", value: "true", checked: state[name] === "true" }), label);
}

export const submitButton = (label, attributes) => el("button.primary", { id: "submit", ...attributes }, label);
