// Words the server's errors for the page: a parameter is called by its label on the screen.

import { ApiError } from "./api.js";
import { notice } from "./parts.js";
import { asSentence } from "./words.js";

/** Parameters that have no field, and that only an edited address can make wrong. */
const WITHOUT_FIELD = { offset: "The page number", top: "The number of answers", min_score: "The least score" };

/** The field that a parameter comes from, if it is on the screen. */
export const fieldOf = (parameter) => document.querySelector(`main [name="${CSS.escape(parameter)}"]`);

/** A name that the page does not have is an option of a command, as in advice on building the index. */
function labelOf(parameter) {
  const field = fieldOf(parameter);
  return field ? `“${field.labels[0]?.textContent ?? field.ariaLabel}”` : WITHOUT_FIELD[parameter] ?? `--${parameter.replaceAll("_", "-")}`;
}

/** An error, after its `outcome` if it has one, and before `next`, which is a way out. */
export function errorNotice(error, { outcome = "", next } = {}) {
  if (!(error instanceof ApiError)) {
    console.error(error);
  }
  const { parameter, cure = "reload the page" } = error;
  const message = parameter
    ? error.message.replace(new RegExp(`^(?:${parameter}(?= cannot| is )|the ${parameter}(?= is (?:blank|too long)))`), labelOf(parameter))
    : error.message;
  const advice = cure.includes("/openapi.json")
    ? parameter && fieldOf(parameter) ? `change ${labelOf(parameter)}` : "change the search"
    : cure.replace(/the parameter (\w+)/g, (_, name) => labelOf(name));
  const box = notice(outcome + asSentence(message), asSentence(advice), " ", next);
  box.classList.add("error");
  box.setAttribute("role", "alert");
  return box;
}
