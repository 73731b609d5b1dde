// The whole state of the page is the query of its URL.

export function currentState() {
  return Object.fromEntries(new URLSearchParams(location.search));
}

/** A query of those values that are set. An array repeats its name. */
export function query(values) {
  const each = ([name, value]) => [value].flat().map((one) => [name, one]);
  const isSet = ([, value]) => value !== undefined && value !== null && value !== "" && value !== false;
  return new URLSearchParams(Object.entries(values).flatMap(each).filter(isSet)).toString();
}

/** The URL of a state, in the current index unless it names another. */
export function href(state) {
  return `?${query({ index: currentState().index, ...state })}`;
}

/** Shows a URL, as a new step in the history if it is not the current one. */
export function go(url) {
  if (new URL(url, location).search !== location.search) {
    history.pushState(null, "", url);
  }
  dispatchEvent(new Event("statechange"));
}
