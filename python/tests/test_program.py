"""Finding the program, running its commands, and the life of its server."""

import os
import signal
import socket
import subprocess
import sys
import time
from importlib import resources
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from conftest import ROOT, SAMPLE, TEA, error_of

import analogy_index as ai
from analogy_index import _program


def is_listening(url):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", urlsplit(url).port)) == 0


def test_the_installed_package_is_typed_and_finds_its_checkout(monkeypatch):
    monkeypatch.delenv("ANALOGY_PROGRAM", raising=False)
    assert ROOT not in Path(ai.__file__).parents
    assert resources.files(ai).joinpath("py.typed").is_file()
    assert _program.find_program() == str(ROOT / "analogy")


def test_the_variable_comes_first_and_the_path_last(monkeypatch, tmp_path):
    monkeypatch.setenv("ANALOGY_PROGRAM", "nowhere/analogy")
    assert "'nowhere/analogy'" in error_of(ai.serve, "x").message
    monkeypatch.delenv("ANALOGY_PROGRAM")
    monkeypatch.setattr(_program, "_homes", list)
    monkeypatch.setenv("PATH", str(tmp_path))
    error = error_of(ai.serve, "x")
    assert error.code == "no_program" and "ANALOGY_PROGRAM" in error.cure
    (tmp_path / "analogy").touch(0o755)
    assert _program.find_program() == str(tmp_path / "analogy")


def test_awkward_names_stay_names_and_a_kept_index_stays(capsys):
    names = ["-", "--append $(x); é.tsv"]
    Path(names[0]).write_text("text\tfr\nI go.\tJe vais.\n")
    Path(names[1]).write_text("text\tfr\nI Go not.\tJe ne vais pas.\n")
    with ai.index(*names, folder="-i kept", column="text", translation="fr", keep_case=True) as built:
        (pair,) = built.pairs(adds="not")
        assert (pair.edit, pair.b_file, pair.b_translation) == ("go → Go not", "./" + names[1], "Je ne vais pas.")
    assert "header" in capsys.readouterr().err
    assert Path("-i kept").is_dir()


def test_a_windows_script_is_given_no_shell_syntax(monkeypatch):
    monkeypatch.setattr(_program, "find_program", lambda: "analogy.cmd")
    assert "as a command" in error_of(ai.index, "Q&A.txt").message


def test_closing_stops_the_server_and_deletes_a_temporary_index():
    texts = ["text", "1\tOne. Two. Three.", '{"a": "b"}', "two\nlines", *TEA]
    with ai.index(sentences=iter(texts)) as index:
        assert index.stats()["sentences"] == len(texts)
        assert index.url.startswith("http://127.0.0.1:") and is_listening(index.url)
    assert not is_listening(index.url) and not index.folder.exists()
    assert "closed" in error_of(index.solve, *TEA).message
    index.close()


def test_a_commands_error_names_the_python_argument():
    error = error_of(ai.index, SAMPLE / "fr-en.tsv")
    assert (error.code, error.parameter) == ("command_failed", "column") and "column=" in str(error)
    assert "there is no index" in error_of(ai.serve, "missing").message
    assert "empty" in error_of(ai.index, sentences=[]).message
    assert "sentences=" in error_of(ai.index, list(TEA)).cure
    assert error_of(ai.index, sentences=["a", None]).parameter == "sentences[1]"


KERNEL = """
import os, signal, sys, time
import analogy_index as ai

index = ai.serve(sys.argv[1])
if os.fork() == 0:
    sys.exit()
os.wait()
try:
    os.killpg(0, signal.SIGINT)
    time.sleep(60)
except KeyboardInterrupt:
    time.sleep(0.3)
if os.fork() == 0:  # A worker that outlives its parent
    os.read(int(sys.argv[2]), 1)
    os._exit(0)
print(index.url, index.stats()["sentences"], flush=True)
input()
"""


@pytest.mark.parametrize("killed", [False, True])
def test_a_server_outlives_an_interrupt_and_a_fork_but_not_python(corpus, killed):
    worker_waits, release_worker = os.pipe()
    with open(worker_waits), open(release_worker, "w"), socket.socket() as proxy:
        proxy.bind(("127.0.0.1", 0))  # It does not listen, so it refuses whoever tries it.
        environment = {**os.environ, "http_proxy": f"http://127.0.0.1:{proxy.getsockname()[1]}", "no_proxy": ""}
        with subprocess.Popen(
            [sys.executable, "-c", KERNEL, corpus.folder, str(worker_waits)],
            pass_fds=[worker_waits],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env=environment,
            start_new_session=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        ) as kernel:
            url, sentences = kernel.stdout.readline().split()
            assert sentences == "1767" and is_listening(url)
            if killed:
                kernel.kill()
            else:
                print(file=kernel.stdin, flush=True)
                assert kernel.wait() == 0 and not is_listening(url)
        deadline = time.monotonic() + 60
        while is_listening(url):
            assert time.monotonic() < deadline
            time.sleep(0.05)
