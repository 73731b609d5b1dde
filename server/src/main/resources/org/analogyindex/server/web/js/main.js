// Draws the view that the URL names, again whenever the URL changes.

import { client } from "./api.js";
import { plainEdit } from "./bidi.js";
import { fill } from "./dom.js";
import { drawFrame } from "./frame.js";
import { link, notice } from "./parts.js";
import { keepingPlace, restoreFocus, restorePlace } from "./place.js";
import { FIRST_PAGE, commits, currentState, go } from "./state.js";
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
  const state = currentState();
  const api = client(requests.signal, (commit) => noteRebuild(state, commit));
  const name = Object.hasOwn(VIEWS, state.view) ? state.view : "solve";
  const subject = state.sentence ?? plainEdit(state.chosen ?? state.edit) ?? state.focus ?? state.c;
  document.title = [subject, VIEWS[name].title, "Analogy Index"].filter(Boolean).join(" · ");
  drawFrame(VIEWS, name, state, api);
  fill(main, VIEWS[name].draw(state, api));
}

function redraw(place) {
  keepingPlace(draw, place);
  restoreFocus();
}

/** Pages of two builds do not follow on from each other, so a change of build must not pass unseen. */
function noteRebuild(state, commit) {
  const last = commits.get(state.index) ?? commit;
  commits.set(state.index, commit);
  if (last !== commit) {
    const isLaterPage = state.offset || state.edits_offset;
    const box = notice("The index has been rebuilt.", isLaterPage
      ? ["This page may repeat or skip results of the earlier ones. ", link({ ...state, ...FIRST_PAGE }, "Go to the first page"), "."]
      : "These results come from the new build.");
    box.classList.add("rebuilt");
    main.querySelector(".lead").after(box);
  }
}

/** A link leads to the top of its view, unless `data-shows` has the selector of the part that it changes. */
function followLink(event) {
  const anchor = event.target.closest("a[href^='?']");
  if (anchor && !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey)) {
    event.preventDefault();
    anchor.focus({ preventScroll: true });
    go(anchor.href, anchor.dataset.shows ? { target: anchor.dataset.shows } : { scroll: 0 });
  }
}

/** What the results come to, for a screen reader, which should not read them all out. */
function gist() {
  const result = main.querySelector("[data-gist], .gist, .notice:not(.error, .rebuilt)");
  return [main.querySelector(".rebuilt strong"), result].filter(Boolean).map((part) => part.dataset.gist ?? part.textContent).join(" ");
}

function onProgress() {
  const isBusy = main.querySelector("[aria-busy]");
  const announcement = document.getElementById("announcement");
  const text = isBusy ? "" : gist();
  if (announcement.textContent !== text) {
    announcement.textContent = text;
  }
  if (!isBusy) {
    restorePlace();
  }
}

addEventListener("statechange", (event) => redraw(event.detail));
addEventListener("popstate", (event) => redraw({ scroll: event.state?.scroll ?? 0 }));
document.addEventListener("click", followLink);
new MutationObserver(onProgress).observe(main, { subtree: true, attributeFilter: ["aria-busy"] });
keepingPlace(draw, { scroll: history.state?.scroll });
