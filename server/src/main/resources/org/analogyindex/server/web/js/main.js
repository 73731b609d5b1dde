// Draws the view that the URL names, again whenever the URL changes.

import { client } from "./api.js";
import { fill } from "./dom.js";
import { drawFrame } from "./frame.js";
import { currentState, go } from "./state.js";
import { clustersView } from "./views/clusters.js";
import { corpusView } from "./views/corpus.js";
import { gridsView } from "./views/grids.js";
import { nearestView } from "./views/nearest.js";
import { pairsView } from "./views/pairs.js";
import { sentenceView } from "./views/sentence.js";
import { solveView } from "./views/solve.js";

const VIEWS = {
  solve: { title: "Solve", draw: solveView },
  sentence: { title: "Sentence", draw: sentenceView },
  pairs: { title: "Pairs", draw: pairsView },
  clusters: { title: "Clusters", draw: clustersView },
  grids: { title: "Grids", draw: gridsView },
  nearest: { title: "Nearest", draw: nearestView },
  corpus: { title: "Corpus", draw: corpusView },
};

const main = document.getElementById("view");
let requests = new AbortController();

function draw() {
  requests.abort();
  requests = new AbortController();
  const api = client(requests.signal);
  const state = currentState();
  const name = Object.hasOwn(VIEWS, state.view) ? state.view : "solve";
  const subject = state.sentence ?? state.chosen ?? state.edit ?? state.focus ?? state.c;
  document.title = [subject, VIEWS[name].title, "Analogy Index"].filter(Boolean).join(" · ");
  drawFrame(VIEWS, name, state, api);
  fill(main, VIEWS[name].draw(state, api));
}

/** Draws, and leaves the focus on the control that had it, or else at the top of the view. */
function redraw() {
  const focused = document.activeElement.id;
  draw();
  const control = document.getElementById(focused) ?? main;
  control.focus({ preventScroll: true });
  if (typeof control.selectionStart === "number") {
    control.selectionStart = control.value.length;
  }
}

function followLink(event) {
  const link = event.target.closest("a[href^='?']");
  if (link && !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey)) {
    event.preventDefault();
    link.focus({ preventScroll: true });
    go(link.href);
    scrollTo(0, 0);
  }
}

/** Tells a screen reader what the results come to, without reading them all out. */
function announce() {
  const gist = main.querySelector("[aria-busy]") ? null : main.querySelector(".gist, .notice:not(.error)");
  const announcement = document.getElementById("announcement");
  if (announcement.textContent !== (gist?.textContent ?? "")) {
    announcement.textContent = gist?.textContent ?? "";
  }
}

addEventListener("statechange", redraw);
addEventListener("popstate", redraw);
document.addEventListener("click", followLink);
new MutationObserver(announce).observe(main, { subtree: true, attributeFilter: ["aria-busy"] });
draw();
