"""Finds the `analogy` program, runs its commands, and keeps its server alive no longer than this process."""

from __future__ import annotations

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import threading
import weakref
from collections.abc import Iterable, Mapping
from importlib import metadata
from pathlib import Path
from typing import IO, Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

from ._arguments import StrPath, one_or_many, scalar
from ._errors import AnalogyError

_VARIABLE = "ANALOGY_PROGRAM"
_ERROR_PREFIX = "analogy: "
# The server is the caller's own, and interrupting Python stops a query.
_QUERY_SECONDS = 86_400


def find_program() -> str:
    """The program that ANALOGY_PROGRAM names, or else that of the checkout that pip installed from, or of the PATH."""
    named = os.environ.get(_VARIABLE)
    if named:
        places = [os.path.expanduser(named)]
        problem = f"{_VARIABLE} is {named!r}, which is not a program"
    else:
        places = [str(home / launcher) for home in _homes() for launcher in ("analogy", "bin/analogy")] + ["analogy"]
        problem = "the analogy program is neither on the PATH nor where this package was installed from"
    for place in places:
        found = shutil.which(place + ".cmd" if os.name == "nt" and not place.endswith(".cmd") else place)
        if found:
            return found
    raise AnalogyError(
        problem, f"set {_VARIABLE} to a checkout's analogy or an archive's bin/analogy", None, "no_program"
    )


def _homes() -> list[Path]:
    """The checkout or unpacked archive that pip installed this package from, as recorded under PEP 610."""
    try:
        record = metadata.distribution("analogy-index").read_text("direct_url.json")
    except metadata.PackageNotFoundError:
        return []
    origin = json.loads(record or "{}")
    return [Path(url2pathname(urlsplit(origin["url"]).path)).parent] if "dir_info" in origin else []


def path_argument(path: StrPath) -> str:
    """A path as the command line takes it, where a first hyphen could mean an option or standard input."""
    text = os.path.expanduser(path)
    return os.path.join(os.curdir, text) if text.startswith("-") else text


def run(
    command: str, options: Mapping[str, object], operands: Iterable[str] = (), stdin: IO[bytes] | None = None
) -> Any:
    """Runs a command and returns its JSON. Its progress and notes go to `sys.stderr`, where a notebook shows them."""
    arguments = _arguments(command, {**options, "format": "json"}, operands)
    with tempfile.TemporaryFile() as output:
        with subprocess.Popen(
            arguments, stdin=stdin or subprocess.DEVNULL, stdout=output, stderr=subprocess.PIPE
        ) as process:
            assert process.stderr is not None
            errors: list[str] = []
            try:
                _relay(process.stderr, errors)
            except BaseException:
                process.terminate()
                raise
        if process.returncode != 0:
            raise _failure(command, process.returncode, errors)
        output.seek(0)
        return json.load(output)


_server_inputs: weakref.WeakSet[IO[bytes]] = weakref.WeakSet()


def _close_server_inputs() -> None:
    for pipe in _server_inputs:
        pipe.close()


# A forked worker that outlived this process would otherwise hold the pipes open, and so keep the servers alive.
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_close_server_inputs)


class Server:
    """`analogy serve`, on a free port of 127.0.0.1.

    The server ends when its standard input closes. The system closes that pipe even if this process is killed.
    """

    def __init__(self, folder: Path) -> None:
        options = {"index": folder, "host": "127.0.0.1", "port": 0, "time_limit": _QUERY_SECONDS}
        self._owner = os.getpid()
        # In a session of its own, the server is spared the signal with which a notebook interrupts a cell.
        self._process = process = subprocess.Popen(
            _arguments("serve", {**options, "until_input_ends": True}, ()),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            start_new_session=True,
        )
        assert process.stdin is not None and process.stdout is not None
        _server_inputs.add(process.stdin)
        errors: list[str] = []
        relay = threading.Thread(target=_relay, args=(process.stderr, errors), daemon=True)
        relay.start()
        try:
            # Java may print lines of its own first, if the user's options ask it to.
            url = next((line for line in process.stdout if line.startswith(b"http://")), None)
            if url is None:
                relay.join()
                raise _failure("serve", process.wait(), errors)
        except BaseException:
            self.stop()
            raise
        self.url: str = url.decode().strip()

    def stop(self) -> None:
        """Ends the server, and waits for it. In a forked process it does nothing."""
        if os.getpid() != self._owner:
            return
        process = self._process
        assert process.stdin is not None and process.stdout is not None
        process.stdin.close()
        process.stdout.close()
        process.terminate()  # One that is still starting is not yet reading its input.
        try:
            process.wait(timeout=10)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()


def _arguments(command: str, options: Mapping[str, object], operands: Iterable[str]) -> list[str]:
    """Words `keep_case=True` as `--keep-case`. The `=` and the `--` keep a user's text from being read as an option."""
    arguments = [find_program(), command]
    for name, given in options.items():
        flag = "--" + name.replace("_", "-")
        for value in (scalar(each, name) for each in one_or_many(given, name)):
            if value is True:
                arguments.append(flag)
            elif isinstance(value, os.PathLike) or (isinstance(value, str) and value.startswith("~/")):
                arguments.append(f"{flag}={path_argument(value)}")
            elif value is not None and value is not False:
                arguments.append(f"{flag}={value}")
    arguments += ["--", *operands]
    for argument in arguments:
        # Python reads the bytes of a file's name that are not UTF-8 as the surrogates from U+DC80 to U+DCFF.
        if re.search("[\0\ud800-\udc7f\udd00-\udfff]", argument):
            raise AnalogyError(f"{argument!r} holds a null character or a lone surrogate", "take it out")
    if arguments[0].lower().endswith(".cmd"):
        # Windows runs such a file through its shell, and no quoting is safe there.
        for argument in arguments:
            if re.search(r'[&|<>^%!"\r\n]', argument):
                raise AnalogyError(f"Windows would read {argument!r} as a command", 'use a name without &|<>^%!"')
    return arguments


def _relay(stream: IO[bytes], errors: list[str]) -> None:
    """Shows the program's notes as they come, and collects its error, which is the last thing that it says."""
    with stream:
        for raw in stream:
            line = raw.decode("utf-8", "replace").rstrip()
            if errors or line.startswith(_ERROR_PREFIX):
                errors.append(line.removeprefix(_ERROR_PREFIX))
            elif not line.startswith(("Serving ", "Reloaded ")):
                print(line, file=sys.stderr)


def _failure(command: str, status: int, errors: list[str]) -> AnalogyError:
    """The command's error, with the Python spelling of each option that it names."""
    message = "\n".join(errors) or f"'analogy {command}' ended with status {status}"
    flags = re.findall(r"(?<![\w-])--(?!help)([a-z][a-z-]*)", message)
    names = {flag: flag.replace("-", "_") for flag in flags}
    if names and not message.startswith("Unknown option"):
        message += " (in Python, " + ", ".join(f"--{flag} is {name}=…" for flag, name in names.items()) + ")"
    return AnalogyError(message, None, next(iter(names.values()), None), "command_failed")
