"""Calls the product through each of its interfaces, for bench/features.py."""
import json
import subprocess
import sys
import urllib.parse
import urllib.request
from contextlib import ExitStack
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT / "python/src"))
import analogy_index  # noqa: E402


class Interfaces(ExitStack):
    """Keeps one JVM for the Java API, and one server for all indexes, until it is closed."""

    def __init__(self, work: Path) -> None:
        super().__init__()
        self._work = work
        self._direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        self._jvm = self._start(ROOT / "bench/java.sh", "org.analogyindex.bench.FeatureBenchmark")
        self._url = ""
        self._clients: dict[str, analogy_index.Index] = {}

    def serve(self, indexes: list[str]) -> None:
        server = self._start(ROOT / "analogy", "serve", "--port=0", "--until-input-ends", *(f"-i={name}" for name in indexes),
                             errors=subprocess.DEVNULL)
        assert server.stdout
        self._url = server.stdout.readline().strip()
        self._clients = {name: analogy_index.connect(self._url, name) for name in indexes}

    def command(self, *arguments: str) -> bytes:
        done = subprocess.run([ROOT / "analogy", *arguments], cwd=self._work, capture_output=True)
        if done.returncode > 1 or (done.returncode and not done.stdout):
            raise SystemExit(f"{arguments} failed: {done.stderr.decode()}")
        return done.stdout

    def java(self, call: str, index: str, **arguments: object) -> None:
        assert self._jvm.stdin and self._jvm.stdout
        print(json.dumps({"call": call, "index": index, **arguments}), file=self._jvm.stdin, flush=True)
        if not self._jvm.stdout.readline():
            raise SystemExit(f"{call} failed in Java")

    def http(self, route: str, index: str, body: object = None, **parameters: object) -> bytes:
        url = f"{self._url}api/{route}?{urllib.parse.urlencode({'index': index, **parameters}, doseq=True)}"
        data = None if body is None else json.dumps(body).encode()
        with self._direct.open(urllib.request.Request(url, data, {"Content-Type": "application/json"})) as reply:
            return bytes(reply.read())

    def python(self, index: str) -> analogy_index.Index:
        return self._clients[index]

    def _start(self, *command: object, errors: int | None = None) -> "subprocess.Popen[str]":
        """Starts a process that ends when its input is closed."""
        return self.enter_context(subprocess.Popen([str(word) for word in command], cwd=self._work, text=True,
                                                   stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=errors))
