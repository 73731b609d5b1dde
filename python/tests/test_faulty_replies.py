"""Replies that a real server gives only under stress, from a stand-in."""

import json
import socketserver
import threading

import pytest
from conftest import TEA, error_of

import analogy_index as ai

EDIT = json.dumps({"edit": {"label": "a → b"}, "pairs": 1, "a": "a", "b": "b"}) + "\n"


def reply(value, status=200, build="1"):
    body = json.dumps(value)
    return f"HTTP/1.1 {status} X\r\nIndex-Commit: {build}\r\nContent-Length: {len(body)}\r\n\r\n{body}"


def found(total, complete):
    group = {"edit": {"label": "a → b"}, "analogies": [dict(zip("abcd", "abcd"))]}
    return {"total": total, "complete": complete, "groups": [group], "nearest": [], "mask": None}


@pytest.fixture
def replying():
    """Joins a server that sends the given replies in turn."""
    replies = [reply({})]

    class Handler(socketserver.StreamRequestHandler):
        def handle(self):
            while self.rfile.readline().strip():
                pass
            self.wfile.write(replies.pop(0).encode())

    def join(*given):
        replies.extend(given)
        return ai.connect(f"http://127.0.0.1:{server.server_address[1]}")

    with socketserver.TCPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield join
        server.shutdown()


@pytest.mark.parametrize(
    "broken",
    [
        f"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n{len(EDIT):x}\r\n{EDIT}\r\n",
        f"HTTP/1.1 200 OK\r\nContent-Length: 999\r\n\r\n{EDIT}",
        "HTTP/1.1 502 Bad Gateway\r\n\r\n<html>",
        "",
    ],
)
def test_a_listing_that_breaks_off_is_an_error(replying, broken):
    assert error_of(replying(broken, reply({"mask": None})).edits).code == "no_connection"


def test_pages_of_two_builds_are_not_joined(replying):
    index = replying(reply(found(2, True)), reply(found(2, True), build="2"))
    assert error_of(index.find, "a").code == "index_changed"


def test_a_search_that_was_cut_short_says_so(replying):
    unsolved = dict(zip("abc", TEA), answers=[], reason="out of work", cut_short=True, mask=None)
    index = replying(reply(found(1, False)), reply(unsolved))
    with pytest.warns(UserWarning, match="budget"):
        assert index.find("a").truncated == index.solve(*TEA).truncated == "budget"


def test_an_overloaded_server_is_asked_until_it_has_room(replying, monkeypatch):
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    busy = {"error": {"code": "overloaded", "parameter": None, "message": "busy", "cure": "wait"}}
    assert replying(*[reply(busy, 503)] * 50, reply({"sentences": 1})).stats() == {"sentences": 1}


def test_a_page_is_one_request_and_no_export(replying):
    page = replying(reply({"items": [json.loads(EDIT)], "more": True, "mask": None})).edits(limit=1)
    assert (page[0].edit, page.truncated) == ("a → b", "limit")
