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

export function apiUrl(route, parameters = {}) {
  return `api/${route}?${query({ index: currentState().index, ...parameters })}`;
}

/** A client whose calls all end when the signal does. */
export function client(signal) {
  async function send(url, options) {
    let response, body;
    try {
      response = await fetch(url, { signal, ...options });
      body = await response.json();
    } catch {
      throw new ApiError({ message: "the server does not answer", cure: "check that 'analogy serve' is running" });
    }
    if (!response.ok) {
      throw new ApiError(body.error);
    }
    return body;
  }
  return {
    indexes: () => send("api/indexes"),
    get: (route, parameters) => send(apiUrl(route, parameters)),
    post: (route, items) =>
      send(apiUrl(route), { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(items) }),
  };
}
