// Offers the corpus's sentences as one types in a field. It follows the ARIA combobox pattern.

import { client } from "./api.js";
import { el, fill } from "./dom.js";

const PAUSE_MS = 120;

/**
 * Makes the field a combobox, and returns its list. That opens below the whole form, so that it covers no field or button.
 * Where the form has several sentences, the list's `title` says which it is for.
 */
export function completions(field, title = "Sentences of the corpus") {
  const list = el("ul.completions.card", { id: `${field.id}-completions`, role: "listbox", "aria-label": title });
  let options = [];
  let active = -1;
  let timer;
  let request = new AbortController();

  function activate(position) {
    active = position;
    options.forEach((option, i) => option.setAttribute("aria-selected", i === active));
    field.setAttribute("aria-activedescendant", options[active]?.id ?? "");
    options[active]?.scrollIntoView({ block: "nearest" });
  }

  function offer(sentences) {
    const isTypedOut = sentences.length === 1 && sentences[0] === field.value.trim();
    options = (isTypedOut ? [] : sentences).map((sentence, i) =>
      el("li.text", { id: `${list.id}-${i}`, role: "option", dir: "auto", click: () => choose(sentence) }, sentence));
    fill(list, options).hidden = options.length === 0;
    field.setAttribute("aria-expanded", !list.hidden);
    activate(-1);
  }

  function cancel() {
    clearTimeout(timer);
    request.abort();
  }

  function close() {
    cancel();
    offer([]);
  }

  function choose(sentence) {
    field.value = sentence;
    field.dispatchEvent(new Event("change", { bubbles: true }));
    close();
  }

  function lookUp() {
    request = new AbortController();
    // Completion is only a help: a fault is reported when the question is asked.
    client(request.signal).get("complete", { text: field.value, limit: 7 }).then(offer, () => {});
  }

  function onKey(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing) {
      return; // These keys now belong to an input method, as for Japanese.
    } else if (step && options.length > 0) {
      event.preventDefault();
      activate(active < 0 && step < 0 ? options.length - 1 : (active + step + options.length) % options.length);
    } else if (event.key === "Enter" && active >= 0) {
      event.preventDefault();
      choose(options[active].textContent);
    } else if (event.key === "Enter") {
      event.preventDefault();
      close();
      field.form.requestSubmit(document.getElementById(field.dataset.submitter ?? "submit"));
    } else if (event.key === "Escape") {
      close();
    }
  }

  Object.entries({ role: "combobox", "aria-autocomplete": "list", "aria-controls": list.id, autocomplete: "off" })
    .forEach(([name, value]) => field.setAttribute(name, value));
  field.addEventListener("input", () => {
    cancel();
    activate(-1);
    timer = setTimeout(field.value.trim() ? lookUp : close, PAUSE_MS);
  });
  field.addEventListener("keydown", onKey);
  field.addEventListener("blur", close);
  list.addEventListener("mousedown", (event) => event.preventDefault()); // The field keeps the focus.
  offer([]);
  return list;
}
