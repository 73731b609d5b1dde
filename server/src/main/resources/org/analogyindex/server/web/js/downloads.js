// Saves replies as files. The page fetches them itself, because a plain link shows neither a long wait nor a failure.

import { ApiError, apiUrl, respond } from "./api.js";
import { el, fill } from "./dom.js";
import { errorNotice } from "./errors.js";
import { number } from "./words.js";

/** How long a file stays in memory, for a browser that first asks where to save it. */
const KEPT_MS = 300_000;

const tray = document.getElementById("transfers");

/** Links that save the reply of a route. Without a byte-order mark, Excel would not read the CSV as UTF-8. */
export function downloads(name, route, parameters, label = "Download") {
  const as = (format) => el("a", {
    href: apiUrl(route, { ...parameters, format, bom: format === "csv" }),
    download: `${name}.${format}`,
    "aria-label": `Download ${name} as ${format.toUpperCase()}`,
    click: transfer,
  }, format.toUpperCase());
  return el("span.downloads", {}, label, " ", as("csv"), " ", as("json"));
}

/** Shows a download in the tray, which outlives the view, until it is saved, cancelled or dismissed. */
async function transfer(event) {
  event.preventDefault();
  const { href, download: file } = event.currentTarget;
  const request = new AbortController();
  const size = el("span.note", { "aria-hidden": "true" });
  const button = (label, click) => el("button", { type: "button", click }, label);
  const row = el("div.transfer.card", {},
    el("p", { role: "status" }, `Preparing ${file}… `, size), button("Cancel", () => request.abort()));
  const warn = (leaving) => leaving.preventDefault();
  tray.append(row);
  addEventListener("beforeunload", warn);
  try {
    const response = await respond(href, { signal: request.signal });
    save(file, await wholeBody(response, (bytes) => fill(size, `${number(bytes / 1e6)} MB so far`)));
    row.remove();
  } catch (error) {
    if (request.signal.aborted) {
      row.remove();
    } else {
      fill(row, errorNotice(error, { outcome: `${file} was not saved. ` }), button("Close", () => row.remove()));
    }
  } finally {
    removeEventListener("beforeunload", warn);
  }
}

/** A browser keeps a large blob on disk. The server drops the connection if an export fails half-way. */
async function wholeBody(response, onProgress) {
  let bytes = 0;
  const counter = new TransformStream({
    transform(chunk, out) {
      onProgress(bytes += chunk.length);
      out.enqueue(chunk);
    },
  });
  try {
    return await new Response(response.body.pipeThrough(counter), { headers: response.headers }).blob();
  } catch {
    throw new ApiError({
      message: "the download broke off",
      cure: "see what the server printed, or write a large file with 'analogy export'",
    });
  }
}

function save(file, blob) {
  const url = URL.createObjectURL(blob);
  el("a", { href: url, download: file }).click();
  setTimeout(() => URL.revokeObjectURL(url), KEPT_MS);
}
