// A region that shows a wait, and then a result or a fault.

import { ApiError } from "./api.js";
import { el, fill } from "./dom.js";
import { notice } from "./parts.js";
import { go, href } from "./state.js";
import { asSentence } from "./words.js";

/** The region for content that is on its way. It is marked busy until then. */
export function panel(name, content) {
  const region = el(name, { "aria-busy": "true" }, el("p.loading", {}, "Searching the index…"));
  content
    .catch((error) => failure(error, region))
    .then((children) => fill(region, children).removeAttribute("aria-busy"));
  return region;
}

function failure(error, region) {
  if (!(error instanceof ApiError)) {
    console.error(error);
  }
  if (region.isConnected && error.parameter) {
    document.getElementById(error.parameter)?.setAttribute("aria-invalid", "true");
  }
  const next = error.parameter === "index"
    ? el("a", { href: href({ index: undefined }) }, "Use the default index")
    : !error.parameter && el("button", { type: "button", click: () => go(location.href) }, "Try again");
  const box = notice(asSentence(error.message), asSentence(error.cure ?? "reload the page"), " ", next);
  box.classList.add("error");
  box.setAttribute("role", "alert");
  return box;
}
