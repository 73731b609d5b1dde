// The whole state of the page is the query of its URL.

import { rememberScroll } from "./place.js";

/** The values that take a state back to the start of its results. */
export const FIRST_PAGE = { offset: undefined, edits_offset: undefined, single: undefined };

/** The last build that the page has shown of each index. */
export const commits = new Map();

export function currentState() {
  return Object.fromEntries(new URLSearchParams(location.search));
}

/** A query of those values that are set. An array repeats its name. */
export function query(values) {
  const each = ([name, value]) => [value].flat().map((one) => [name, one]);
  const isSet = ([, value]) => value !== undefined && value !== null && value !== "" && value !== false;
  return new URLSearchParams(Object.entries(values).flatMap(each).filter(isSet)).toString();
}

/** The state with what has been typed since, for a control that changes one thing and must not lose the rest. */
export function typedState() {
  const valueOf = (field) => field.type === "checkbox" ? field.checked && field.value : field.value.trim();
  const fields = [...document.querySelectorAll("main form [name]")];
  return { ...currentState(), ...Object.fromEntries(fields.map((field) => [field.name, valueOf(field)])) };
}

/** The URL of a state, with the current index and encoder unless it names others. */
export function href(state) {
  const { index, vectors } = currentState();
  return `?${query({ index, vectors, ...state })}`;
}

/** Shows a URL, as a new step in the history if it is not the current one. For `place`, see keepingPlace. */
export function go(url, place = {}) {
  if (new URL(url, location).search !== location.search) {
    rememberScroll();
    history.pushState({ scroll: place.scroll ?? scrollY }, "", url);
  }
  dispatchEvent(new CustomEvent("statechange", { detail: place }));
}
