#!/usr/bin/env python3
"""Times whole ./analogy processes, beside an independent reference extractor and, if asked, beside nlg.

The corpora and Reference.java come from the folder that ANALOGY_TEST_DATA names. Rivals take turns, and the median of
the runs is printed, as a Markdown table. Counts are checked against the reference's.
"""
import argparse
import gzip
import itertools
import json
import os
import random
import re
import shlex
import statistics
import struct
import subprocess
import tempfile
import time
import urllib.request
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TATOEBA = "tatoeba/en.tok.txt.gz"


class Bench:
    def __init__(self, options: argparse.Namespace, work: Path) -> None:
        self.options, self.work = options, work
        self.data = Path(os.environ["ANALOGY_TEST_DATA"])
        subprocess.run(["javac", "-d", work, self.data / "reference/Reference.java"], check=True)
        self.analogy("--version")

    def corpus(self, name: str, lines: int | None = None) -> Path:
        """The first lines of a corpus, unpacked."""
        file = self.work / f"{name.replace('/', '-')}-{lines}.txt"
        if not file.exists():
            with (gzip.open if name.endswith(".gz") else open)(self.data / "corpora" / name, "rb") as source:
                file.write_bytes(b"".join(itertools.islice(source, lines)))
        return file

    @staticmethod
    def run(command: list, heap: str = "", keep: bool = True, **how) -> tuple[float, str]:
        """The seconds that a process takes, and its output."""
        environment = dict(os.environ, ANALOGY_JAVA_OPTS=f"-Xmx{heap}") if heap else None
        start = time.perf_counter()
        done = subprocess.run([str(word) for word in command], env=environment, stderr=subprocess.PIPE,
                              stdout=subprocess.PIPE if keep else subprocess.DEVNULL, **how)
        seconds = time.perf_counter() - start
        if done.returncode > (1 if command[0] == ROOT / "analogy" else 0):
            raise SystemExit(f"{command} failed: {done.stderr.decode()}")
        return seconds, done.stdout.decode() if keep else ""

    def analogy(self, *arguments, **how) -> tuple[float, str]:
        return self.run([ROOT / "analogy", *arguments], **how)

    def build(self, file: Path, scheme: str, *more, heap: str = "", name: str = "index") -> tuple[float, dict]:
        seconds = self.analogy("index", file, "--scheme", scheme, "-i", self.work / name, *more, heap=heap)[0]
        return seconds, json.loads(self.analogy("stats", "-i", self.work / name, "--format=json")[1])

    def reference(self, file: Path, tokens: str, method: str) -> tuple[float, int]:
        seconds, out = self.run(["java", "-cp", self.work, "Reference", tokens, method, file])
        return seconds, int(re.search(r"analogies=(\d+)", out)[1])

    def beside_reference(self, label: str, file: Path, scheme: str, *more, heap: str = "", runs: int = 0,
                         pieces: Path | None = None) -> None:
        ours, theirs = [], []
        for _ in range(runs or self.options.runs):
            seconds, built = self.build(file, scheme, *more, heap=heap)
            ours.append(seconds)
            seconds, count = (self.reference(file, "char", "dense") if scheme == "char"
                              else self.reference(pieces or file, "space", "sparse"))
            theirs.append(seconds)
            assert count == built["analogies"], f"{label}: {built['analogies']} analogies, not {count}"
        size = sum(part.stat().st_size for part in (self.work / "index").rglob("*")) / file.stat().st_size
        mine, other = statistics.median(ours), statistics.median(theirs)
        row(label, scheme, f"{count:,}", f"{mine:.2f} s", f"{other:.2f} s", f"{other / mine:.2f}", heap, f"{size:.1f}")

    def reference_heading(self) -> None:
        heading("Corpus", "Scheme", "Analogies", "Ours", "Reference", "Times faster", "Heap", "Index / text")

    def index(self) -> None:
        """Builds, beside the reference."""
        self.reference_heading()
        self.beside_reference("Tatoeba en-small", self.corpus("tatoeba/en-small.tok.txt"), "space")
        self.beside_reference("Multi30K en", self.corpus("multi30k/en.tok.txt.gz"), "char")
        self.beside_reference("20,000 German words", self.corpus("words/de-20k.txt"), "char", "--keep-case")
        self.beside_reference("Tatoeba en, 100,000", self.corpus(TATOEBA, 100_000), "char")
        self.beside_reference("Tatoeba en, 300,000", self.corpus(TATOEBA, 300_000), "space", heap="2g")

    def subwords(self) -> None:
        """Builds with training, beside the reference's faster method, sparse, on our pieces."""
        self.reference_heading()
        file = self.corpus(TATOEBA, 100_000)
        for scheme in ("bpe", "unigram"):
            self.build(file, scheme)
            pieces = self.work / "pieces.txt"
            pieces.write_text(self.run([ROOT / "bench/java.sh", "org.analogyindex.bench.PrintTokens", self.work / "index"])[1])
            self.beside_reference("Tatoeba en, 100,000", file, scheme, pieces=pieces)

    def large(self) -> None:
        """The largest builds, once each. The reference takes minutes."""
        self.reference_heading()
        self.beside_reference("Tatoeba en, 658,631", self.corpus(TATOEBA), "space", heap="3g", runs=1)
        small, big = (self.build(self.corpus(TATOEBA, n), "char", heap="1g")[0] for n in (100_000, 300_000))
        print(f"\nUnder char in a 1 GB heap: {small:.1f} s for 100,000, {big:.1f} s for 300,000: {big / small:.1f} times.")

    def scale(self) -> None:
        """The jobs that read all of Tatoeba's index, beside its build and a cold stats."""
        build = self.build(self.corpus(TATOEBA), "space", heap="3g")[0]
        index = ["-i", self.work / "index"]
        size = sum(part.stat().st_size for part in (self.work / "index").rglob("*"))
        print(f"\nThe build takes {build:.1f} s and writes {size / 2**20:.0f} MiB.")
        heading("Job", "Time", "Ratio")
        for job in (*(["export", "clusters", f"--format={name}"] for name in ("tsv", "jsonl", "csv", "text")), ["verify"],
                    ["dataset", "-o", self.work / "dataset"]):
            seconds = self.analogy(*job, *index, heap="3g", keep=False)[0]
            row(f"`{' '.join(word for word in job if isinstance(word, str))}`", f"{seconds:.1f} s", f"{seconds / build:.2f}x the build")
        turns = [(self.analogy("stats", *index)[0], self.analogy("grids", *index)[0]) for _ in range(9)]
        stats, seconds = map(statistics.median, zip(*turns))
        row("`stats`", f"{stats:.2f} s", "")
        row("`grids`, the first ten", f"{seconds:.2f} s", f"{seconds / stats:.1f}x `stats`")
        for route, seconds in self.warm_requests(index, ("clusters", "grids")):
            row(f"`/api/{route}`, warm", f"{seconds:.3f} s", f"{seconds / stats:.2f}x `stats`")

    @staticmethod
    def warm_requests(index: list, routes: tuple[str, ...]) -> list[tuple[str, float]]:
        """The median seconds of five requests for each route, after three that are not timed."""
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with subprocess.Popen([ROOT / "analogy", "serve", "--port=0", "--until-input-ends", *index], text=True,
                              stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
            assert server.stdout
            api = server.stdout.readline().strip() + "api/"

            def seconds(route: str) -> float:
                start = time.perf_counter()
                with direct.open(api + route) as reply:
                    reply.read()
                return time.perf_counter() - start

            return [(route, statistics.median([seconds(route) for _ in range(8)][3:])) for route in routes]

    def templated(self) -> None:
        """Machine-made corpora, which must build or be refused early."""
        heading("Corpus", "Scheme", "Heap", "Outcome", "Time", "Index / text")
        for kind, size, scheme, heap in [("rooms", 20_000, "word", "1g"), ("products", 200_000, "word", "3g"),
                                         ("grid", 100, "word", "3g"), ("numbers", 20_000, "char", "3g")]:
            file, index = self.work / f"{kind}.txt", self.work / kind
            file.write_text(self.run(["python3", self.data / "corpora/templated.py", kind, size])[1])
            start = time.perf_counter()
            try:
                seconds, built = self.build(file, scheme, heap=heap, name=kind)
                ratio = sum(part.stat().st_size for part in index.rglob("*")) / file.stat().st_size
                cells = f"{built['analogies']:,} analogies", f"{seconds:.1f} s", f"{ratio:.1f}"
            except SystemExit as failure:
                if "--go-ahead" not in str(failure):
                    raise
                cells = "Refused", f"{time.perf_counter() - start:.1f} s", ""
            row(f"{kind} {size}", scheme, heap, *cells)

    def nlg(self) -> None:
        """Builds beside an installed nlg, which takes minutes, and runs once."""
        if not self.options.nlg_scripts:
            raise SystemExit("name the folder of nlg's scripts with --nlg-scripts")
        commands = {"char": 'python3 "$0/Words2Clusters.py"',
                    "space": 'python3 "$0/Strings2Vectors.py" --char_feature no --token_feature yes'
                             ' | python3 "$0/Vectors2Clusters.py"'}
        heading("Corpus", "Scheme", "Ours", "nlg", "Times faster")
        for label, name, scheme in (("Tatoeba en-small", "tatoeba/en-small.tok.txt", "space"),
                                    ("Multi30K en", "multi30k/en.tok.txt.gz", "char"),
                                    ("20,000 German words", "words/de-20k.txt", "char")):
            file = self.corpus(name)
            ours = statistics.median(self.build(file, scheme, "--keep-case")[0] for _ in range(self.options.runs))
            with open(file, "rb") as lines:
                theirs, clusters = self.run(["sh", "-c", commands[scheme], self.options.nlg_scripts], stdin=lines)
            assert " :: " in clusters, f"{label}: nlg printed no cluster"
            row(label, scheme, f"{ours:.2f} s", f"{theirs:.0f} s", f"{theirs / ours:.0f}")

    def wide(self) -> None:
        """Builds of other languages and of long sentences, under every scheme and mask, once each."""
        settings = [(scheme,) for scheme in ("word", "char", "bpe", "unigram")]
        settings += [("word", "--mask=most"), ("word", "--mask=least:0.1")]
        heading("Corpus", *(" ".join(setting) for setting in settings))
        captions = self.corpus("multi30k/cs.tok.txt.gz").read_text().splitlines()
        long = self.work / "long.txt"
        long.write_text("".join(" ".join(captions[i:i + 20]) + "\n" for i in range(0, 30_000, 3)))
        files = {f"Tatoeba {code}": self.corpus(f"tatoeba/{code}.txt.gz", 100_000) for code in ("de", "fi", "ru", "ja", "zh")}
        for label, file in {**files, "10,000 lines of 20 captions": long}.items():
            row(label, *(f"{self.build(file, *setting)[0]:.1f} s" for setting in settings))

    def commands(self) -> None:
        """Every other command, from a cold JVM, on the sample and on all of Tatoeba."""
        self.build(ROOT / "index-data/sample/en.txt", "word", name="sample")
        total = self.build(self.corpus(TATOEBA), "space", name="all")[1]["analogies"]
        java = statistics.median(self.run(["java", "-version"])[0] for _ in range(21))
        heading("Command", "Sample", "658,631 sentences", "Ratio", "Times `java -version`")
        tea = ["I like tea .", "I like coffee .", "I don't like tea ."]
        for arguments in (["solve", *tea], ["find", tea[0]], ["find", "I like lukewarm tea ."], ["stats"], ["clusters"],
                          ["clusters", "--edit", "tea>coffee"], ["grids"]):
            turns = [[self.analogy(*arguments, "-i", self.work / name)[0] for name in ("sample", "all")]
                     for _ in range(3 * self.options.runs)]
            small, big = map(statistics.median, zip(*turns))
            row(f"`{' '.join(arguments[:3] if 'clusters' in arguments else arguments[:2])}`", f"{small:.2f} s", f"{big:.2f} s", f"{big / small:.2f}",
                f"{big / java:.1f}")
        seconds = self.analogy("export", "analogies", "-i", self.work / "all", "--format=tsv", heap="256m", keep=False)[0]
        print(f"\n`java -version`: {java:.3f} s. Export in a 256 MB heap: {total / seconds / 1e6:.1f} million lines a second.")

    def questions(self) -> None:
        """Usual questions and the hardest that we know, on all of Tatoeba, from a cold JVM, beside stats."""
        self.build(self.corpus(TATOEBA), "space")
        heading("Command", "Time", "Times `stats`")
        for line in (ROOT / "bench/questions.txt").read_text().splitlines():
            turns = [[self.analogy(*words, "-i", self.work / "index", keep=False)[0] for words in (shlex.split(line), ["stats"])]
                     for _ in range(self.options.runs)]
            seconds, stats = map(statistics.median, zip(*turns))
            row(f"`{line}`", f"{seconds:.2f} s", f"{seconds / stats:.1f}")

    def jobs(self) -> None:
        """The longer jobs, once each."""
        heading("Job", "Time")
        corpora = [self.data / "corpora/tatoeba/aligned-en-fr-de-pl-fi.tsv"]
        corpora += [self.data / f"corpora/multi30k/{code}.tok.txt.gz" for code in ("en", "de", "fr", "cs")]
        study = self.analogy("study", *corpora, "-o", self.work / "study")[0]
        multi30k = self.corpus("multi30k/en.tok.txt.gz")
        unit = statistics.median(self.reference(multi30k, "char", "dense")[0] for _ in range(3))
        row("`study`, 108 runs", f"{study:.1f} s, or {study / unit:.0f} runs of the reference on Multi30K en, char")
        sentences = self.build(self.corpus(TATOEBA, 100_000), "space")[1]["sentences"]
        vectors, noise = self.work / "vectors.npy", random.Random(1)
        header = f"{{'descr': '<f2', 'fortran_order': False, 'shape': ({sentences}, 64)}}".ljust(117) + "\n"
        values = struct.pack(f"<{sentences * 64}e", *(noise.uniform(-1, 1) for _ in range(sentences * 64)))
        vectors.write_bytes(b"\x93NUMPY\x01\x00" + struct.pack("<H", len(header)) + header.encode() + values)
        for label, *arguments in (("export clusters", "--format=jsonl"), ("clusters", "--all-ratios", "--format=jsonl"),
                                  ("grids", "--format=jsonl"), ("verify",), ("dataset", "-o", self.work / "dataset"),
                                  ("vectors add", "random", vectors), ("evaluate", "random")):
            seconds = self.analogy(*label.split(), *arguments, "-i", self.work / "index", keep=False)[0]
            row(f"`{label}{' --all-ratios' * ('--all-ratios' in arguments)}`, 100,000 sentences", f"{seconds:.1f} s")

    def translations(self) -> None:
        """A build with translations, and listings that use them, beside the same without."""
        heading("Tatoeba French with English", "Without", "With translations")
        build = ["index", self.corpus("tatoeba/eng-fra.tsv.gz"), "--column=2"]
        for label, arguments, more in (("index", build, "--translation=1"),
                                       ("find", ["find", "J'aime le thé."], "--translated"),
                                       ("export analogies", ["export", "analogies", "--format=tsv"], "--translated")):
            runs = [[self.analogy(*arguments, *extra, "-i", self.work / "index", keep=False)[0] for extra in ([], [more])]
                    for _ in range(self.options.runs)]
            row(f"`{label}`, `{more}`", *(f"{statistics.median(side):.2f} s" for side in zip(*runs)))

    def datasets(self) -> None:
        """Datasets of form, grammar and meaning, beside the build of their index."""
        heading("Dataset", "`index`", "`dataset`", "Ratio")
        pairs = self.corpus("tatoeba/eng-fra.tsv.gz")
        for label, build, kind in (("Form, all Tatoeba", [self.corpus(TATOEBA), "--scheme=space"], []),
                                   ("Grammar, all Tatoeba", [self.corpus(TATOEBA), "--scheme=space"], ["--grammar"]),
                                   ("Meaning, French indexed", [pairs, "--column=2", "--translation=1"], ["--meaning"]),
                                   ("Meaning, English indexed", [pairs, "--column=1", "--translation=2"], ["--meaning"])):
            jobs = (["index", *build], ["dataset", *kind, "-o", self.work / "dataset"])
            runs = [[self.analogy(*job, "-i", self.work / "index", heap="3g", keep=False)[0] for job in jobs]
                    for _ in range(self.options.runs)]
            built, written = map(statistics.median, zip(*runs))
            row(label, f"{built:.1f} s", f"{written:.1f} s", f"{written / built:.2f}x")


def row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def heading(*names: str) -> None:
    print()
    row(*names)
    print("|---" * len(names) + "|")


if __name__ == "__main__":
    groups = ["index", "subwords", "large", "scale", "templated", "nlg", "wide", "commands", "questions", "jobs", "translations",
              "datasets"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="+", choices=groups, metavar="GROUP",
                        help=" ".join(f"{name}: {getattr(Bench, name).__doc__}" for name in groups))
    parser.add_argument("--runs", type=int, default=3, help="how often to run each side (default: 3)")
    parser.add_argument("--nlg-scripts", metavar="DIR", help="the scripts folder of an nlg that python3 can import")
    parsed = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(parsed, Path(folder))
        for group in parsed.groups:
            getattr(bench, group)()
