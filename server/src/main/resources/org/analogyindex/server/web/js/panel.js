// A region that shows a wait, and then a result or a fault.

import { el, fill } from "./dom.js";
import { errorNotice, fieldOf } from "./errors.js";
import { link } from "./parts.js";
import { currentState, go } from "./state.js";

/** The region for content that is on its way. It is marked busy until then. */
export function panel(name, content) {
  const region = el(name, { "aria-busy": "true" }, el("p.loading", {}, "Searching the index…"));
  content
    .catch((error) => region.isConnected && errorNotice(error, { next: wayOut(error.parameter) }))
    .then((children) => fill(region, children).removeAttribute("aria-busy"));
  return region;
}

/** Marks the field that is at fault or, where there is none, gives a control that leads on. */
function wayOut(parameter) {
  if (!parameter) {
    return el("button", { type: "button", click: () => go(location.href) }, "Try again");
  }
  if (parameter === "index") {
    return link({ index: undefined, vectors: undefined }, "Use the default index");
  }
  fieldOf(parameter)?.setAttribute("aria-invalid", "true");
  return !fieldOf(parameter) && link({ view: currentState().view, vectors: undefined }, "Start again");
}
