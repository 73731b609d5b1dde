"""Calls the HTTP API. `http.client` uses no proxy and follows no redirect, so text goes only to the named server."""

from __future__ import annotations

import http.client
import json
import re
import time
from collections.abc import Generator, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from typing import Any
from urllib.parse import urlencode, urlsplit

from ._arguments import one_or_many, require_text, scalar
from ._errors import AnalogyError

# The server's limits on one body.
_BODY_ITEMS = 1000
_BODY_BYTES = 1 << 20

# A busy server has no queue, so a request waits here for its turn. These bound the pauses, in seconds.
_QUERY_BYTES = 1 << 16
_FIRST_PAUSE = 0.02
_LONGEST_PAUSE = 0.5


class Api:
    """One index of one server. Each request has its own connection, so threads may share this."""

    def __init__(self, url: str, index: str | None) -> None:
        self.url = url
        self._address = urlsplit(require_text(url, "url"))
        self._index = index
        if self._address.scheme not in ("http", "https") or not self._address.hostname:
            raise AnalogyError(f"{url!r} is not a server's address", "give one such as http://127.0.0.1:7070", "url")

    def get(self, route: str, parameters: Mapping[str, object]) -> Any:
        return self.get_with_build(route, parameters)[0]

    def get_with_build(self, route: str, parameters: Mapping[str, object]) -> tuple[Any, str | None]:
        """The reply, and the name of the build of the index that it came from."""
        with self._request(route, parameters) as response:
            return json.load(response), response.getheader("Index-Commit")

    def post(self, route: str, parameters: Mapping[str, object], items: Iterable[object]) -> list[Any]:
        """The reply to each item, in as many requests as the server's limits need."""
        replies: list[Any] = []
        builds = set()
        for body in _bodies(items):
            try:
                with self._request(route, parameters, body) as response:
                    replies += json.load(response)
                    builds.add(response.getheader("Index-Commit"))
            except AnalogyError as error:
                raise _renumbered(error, len(replies)) from None
            require_one_build(builds)
        return replies

    def export(self, name: str, parameters: Mapping[str, object]) -> Generator[Any, None, None]:
        """Streams a whole listing. If the stream breaks off, that is an error."""
        with self._request("export/" + name, {**parameters, "format": "jsonl"}) as response:
            # Reading by lines would take a dropped connection for the end. This notices all but a short Content-Length.
            rest = b""
            while block := response.read(1 << 16):
                *lines, rest = (rest + block).split(b"\n")
                yield from map(json.loads, lines)
            if rest or response.length:
                raise http.client.IncompleteRead(rest, response.length)

    @contextmanager
    def _request(
        self, route: str, parameters: Mapping[str, object], body: bytes | None = None
    ) -> Iterator[http.client.HTTPResponse]:
        given: dict[str, object] = {**parameters, "index": self._index}
        query = [(key, word) for key, value in given.items() for word in _words(value, key)]
        target = f"{self._address.path.rstrip('/')}/api/{route}?{urlencode(query)}"
        kind = http.client.HTTPSConnection if self._address.scheme == "https" else http.client.HTTPConnection
        pause = _FIRST_PAUSE
        try:
            while True:
                with closing(kind(self._address.netloc)) as connection:
                    connection.request("POST" if body else "GET", target, body, {"Content-Type": "application/json"})
                    with connection.getresponse() as response:
                        if response.status == 200:
                            yield response
                            return
                        error = self._error(response)
                if error.code != "overloaded":
                    raise error
                time.sleep(pause)
                pause = min(2 * pause, _LONGEST_PAUSE)
        except (OSError, http.client.HTTPException, json.JSONDecodeError) as cause:
            raise self._no_reply(repr(cause)) from cause

    def _error(self, response: http.client.HTTPResponse) -> AnalogyError:
        try:
            error = json.load(response)["error"]
            return AnalogyError(error["message"], error["cure"], error["parameter"], error["code"])
        except (ValueError, KeyError, TypeError):
            return self._no_reply(f"status {response.status}")

    def _no_reply(self, cause: str) -> AnalogyError:
        cure = "check that 'analogy serve' is running there"
        return AnalogyError(f"{self.url} gave no whole reply ({cause})", cure, None, "no_connection")


def parts_for_a_url(texts: Iterable[str]) -> list[list[str]]:
    """The texts in order, cut into parts that each fit into one request line."""
    parts: list[list[str]] = []
    room = 0
    for text in texts:
        size = len(urlencode({"from": text})) + 1
        if size > room:
            parts.append([])
            room = _QUERY_BYTES
        parts[-1].append(text)
        room -= size
    return parts


def require_one_build(builds: set[str | None]) -> None:
    """Refuses to join replies that came from different builds of the index."""
    if len(builds) > 1:
        raise AnalogyError("the index was rebuilt while it was being read", "ask again", None, "index_changed")


def _words(given: object, parameter: str) -> Iterator[str]:
    """A parameter's values, as a query has them. None and False are left out."""
    for value in (scalar(each, parameter) for each in one_or_many(given, parameter)):
        if value is not None and value is not False:
            yield "true" if value is True else require_text(str(value), parameter)


def _bodies(items: Iterable[object]) -> Iterator[bytes]:
    batch: list[bytes] = []
    size = 1
    for item in items:
        encoded = json.dumps(item, separators=(",", ":")).encode()
        if batch and (len(batch) == _BODY_ITEMS or size + len(encoded) + 1 > _BODY_BYTES):
            yield b"[" + b",".join(batch) + b"]"
            batch, size = [], 1
        batch.append(encoded)
        size += len(encoded) + 1
    if batch:
        yield b"[" + b",".join(batch) + b"]"


def _renumbered(error: AnalogyError, earlier_items: int) -> AnalogyError:
    """Turns a place in one body, such as `[3].a`, into the place among all the caller's items."""
    place = re.match(r"\[(\d+)](.*)", error.parameter or "")
    if place is None:
        return error
    parameter = f"[{int(place[1]) + earlier_items}]{place[2]}"
    return AnalogyError(error.message.replace(place[0], parameter, 1), error.cure, parameter, error.code)
