// Keeps right-to-left text in order inside a page that runs from the left.

import { el } from "./dom.js";

const RIGHT_TO_LEFT = "[\\u0590-\\u08FF\\uFB1D-\\uFDFF\\uFE70-\\uFEFC\\u{10800}-\\u{10FFF}\\u{1E800}-\\u{1EFFF}]";
const STARTS_FROM_RIGHT = new RegExp(`^\\P{L}*(?=\\p{L})${RIGHT_TO_LEFT}`, "u");
const IN_QUOTES = `(?<=(?:^|\\s)')[^']*${RIGHT_TO_LEFT}[^']*(?=')`;
const PHRASE = `${RIGHT_TO_LEFT}+(?:[\\s\\u200C]+${RIGHT_TO_LEFT}+)*`;
const PASSAGE = new RegExp(`(${IN_QUOTES}|${PHRASE})`, "u");

/** The direction of a text's first letter. */
export const directionOf = (text) => STARTS_FROM_RIGHT.test(text) ? "rtl" : "ltr";

/** An English message with each right-to-left passage isolated. Otherwise two of them swap places around a comma or an arrow. */
export const isolated = (message) => message.split(PASSAGE).map((part, i) => i % 2 === 1 ? el("bdi", {}, part) : part);

/** An edit for plain text, such as a field. Between right-to-left words a browser mirrors >, but → would point backwards. */
export const plainEdit = (edit) => edit && PASSAGE.test(edit) && !edit.includes(">") ? edit.replace(" → ", " > ") : edit;
