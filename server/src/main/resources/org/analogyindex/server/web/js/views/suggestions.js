// Sentences of the corpus that the user may have meant, as when a full stop was left out.

import { el } from "../dom.js";
import { link, notice, sentenceList } from "../parts.js";

const MOST = 5;

/** The sentences that hold all the words of a text that was not found, or else those that are nearest in form. */
export async function sentencesLike(api, found) {
  // The space says that the last word is finished.
  const completed = await api.get("complete", { text: `${found.sentence} `, limit: MOST });
  return [...new Set([...completed, ...found.nearest])].slice(0, MOST);
}

/** For a listing whose `focus` the corpus lacks: says so, and offers the same listing for others. Otherwise it gives false. */
export async function unknownFocus(state, api) {
  const found = state.focus && await api.get("find", { sentence: state.focus, limit: 1 });
  if (!found || found.indexed) {
    return false;
  }
  const like = await sentencesLike(api, found);
  return [
    notice("That sentence is not in the corpus.",
      like.length > 0 ? "Choose one below" : "Type a few words and choose from the list",
      ", or ", link({ ...state, focus: undefined }, "leave it out"), "."),
    like.length > 0 && [el("h2", {}, "Did you mean"), sentenceList(like, (focus) => ({ ...state, focus }))],
  ];
}
