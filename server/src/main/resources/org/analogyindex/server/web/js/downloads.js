// Saves replies as files. The page fetches them itself, because a plain link shows neither a long wait nor a failure.

import { ApiError, apiUrl, command, respond } from "./api.js";
import { el, fill } from "./dom.js";
import { errorNotice } from "./errors.js";
import { commits, currentState, go } from "./state.js";
import { number } from "./words.js";

/** How long a file stays in memory, for a browser that first asks where to save it. */
const KEPT_MS = 300_000;

const REBUILT = new ApiError({
  message: "the index has been rebuilt, so the file could differ from this page",
  cure: "download it from the new results",
});

const tray = document.getElementById("transfers");

/** Links that save the reply of a route. Without a byte-order mark, Excel would not read the CSV as UTF-8. */
export function downloads(name, route, parameters, label = "Download") {
  const shownCommit = commits.get(currentState().index);
  const as = (format) => el("a", {
    href: apiUrl(route, { ...parameters, format, bom: format === "csv" }),
    download: `${name}.${format}`,
    "aria-label": `Download ${name} as ${format.toUpperCase()}`,
    click: (event) => transfer(event, shownCommit),
  }, format.toUpperCase());
  return el("span.downloads", {}, label, " ", as("csv"), " ", as("json"));
}

/**
 * Shows a download in the tray, which outlives the view, until it is saved, cancelled or dismissed.
 * It must come from `shownCommit`, the build that the view was drawn from, or the file would differ from the page.
 */
async function transfer(event, shownCommit) {
  event.preventDefault();
  const { href, download: file } = event.currentTarget;
  const request = new AbortController();
  const size = el("span.note", { "aria-hidden": "true" });
  const button = (label, click) => el("button", { type: "button", click }, label);
  const row = el("div.transfer.card", {},
    el("p", { role: "status" }, `Preparing ${file}… `, size), button("Cancel", () => request.abort()));
  const warn = (leaving) => leaving.preventDefault();
  const fail = (error, ...buttons) =>
    fill(row, errorNotice(error, { outcome: `${file} was not saved. ` }), buttons, button("Close", () => row.remove()));
  const brokenOff = new ApiError({
    message: "the download broke off",
    cure: `see what the server printed, or write a large file with '${command("export …")}'`,
  });
  tray.append(row);
  addEventListener("beforeunload", warn);
  try {
    const response = await respond(href, { signal: request.signal });
    if (response.headers.get("Index-Commit") !== shownCommit) {
      request.abort();
      const redraw = () => {
        row.remove();
        go(location.href);
      };
      fail(REBUILT, button("Show the new results", redraw));
      return;
    }
    const body = wholeBody(response, (bytes) => fill(size, `${number(bytes / 1e6)} MB so far`));
    save(file, await body.catch(() => Promise.reject(brokenOff)));
    row.remove();
  } catch (error) {
    if (request.signal.aborted) {
      row.remove();
    } else {
      fail(error);
    }
  } finally {
    removeEventListener("beforeunload", warn);
  }
}

/** A browser keeps a large blob on disk. The server drops the connection if an export fails half-way. */
function wholeBody(response, onProgress) {
  let bytes = 0;
  const counter = new TransformStream({
    transform(chunk, out) {
      onProgress(bytes += chunk.length);
      out.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter), { headers: response.headers }).blob();
}

function save(file, blob) {
  const url = URL.createObjectURL(blob);
  el("a", { href: url, download: file }).click();
  setTimeout(() => URL.revokeObjectURL(url), KEPT_MS);
}
