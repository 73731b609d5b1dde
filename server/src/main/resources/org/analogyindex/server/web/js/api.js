// Calls the HTTP API, in the index that the URL names.

import { currentState, query } from "./state.js";

/** The server's error, or one of the same shape. */
export class ApiError extends Error {
  constructor({ message, cure, parameter }) {
    super(message);
    this.cure = cure;
    this.parameter = parameter;
  }
}

/** The indexes, as the server last listed them. */
let served = [];

const shownIndex = () => served.find(({ name }) => name === (currentState().index ?? name));

/** A command to run on the server, about the index that the URL names. */
export function command(words) {
  return `analogy ${words} ${shownIndex()?.index_option ?? "-i INDEX"}`;
}

export function apiUrl(route, parameters = {}) {
  return `api/${route}?${query({ index: currentState().index, ...parameters })}`;
}

function noAnswer() {
  throw new ApiError({ message: "the server does not answer", cure: "check that 'analogy serve' is running" });
}

/** The response to a request, if it is a success. Its body may still be on its way. */
export async function respond(url, options) {
  const response = await fetch(url, options).catch(noAnswer);
  if (!response.ok) {
    throw new ApiError((await response.json().catch(noAnswer)).error);
  }
  return response;
}

/** A client whose calls all end when the signal does. `onCommit` is told which build of the index each reply is from. */
export function client(signal, onCommit = () => {}) {
  async function send(url, options) {
    const response = await respond(url, { signal, ...options });
    if (response.headers.has("Index-Commit")) {
      onCommit(response.headers.get("Index-Commit"));
    }
    return response.json().catch(noAnswer);
  }
  let listed;
  const indexes = () => listed ??= send("api/indexes").then((all) => served = all);
  return {
    indexes,
    /** What the server says of the index that the URL names, or nothing if it has no such index. */
    about: () => indexes().then(() => shownIndex() ?? {}),
    get: (route, parameters) => send(apiUrl(route, parameters)),
    post: (route, items) =>
      send(apiUrl(route), { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(items) }),
  };
}
