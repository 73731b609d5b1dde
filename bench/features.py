#!/usr/bin/env python3
"""Times each feature through the command line, Java, HTTP and the Python client, on a small and a large input.

First run: mvn -q -Pbench -Dquick -DskipTests package. The corpora come from the folder that ANALOGY_TEST_DATA names.

The small and large inputs are 10,000 and 100,000 sentences of German Tatoeba, and for translations 30,000 and 167,130
French and English pairs. The inflection tables have 1,000 and 10,000 Finnish rows. MiniLM encodes 100 and 2,000 sentences.
Other vectors have 384 dimensions, and come from a mock endpoint on loopback. The command line starts a JVM each time, and
the others are warm. A time is the median of the calls that fit in 0.15 s, or of one.
"""
import argparse
import itertools
import os
import re
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import feature_inputs
import mock_endpoint
from interfaces import Interfaces
from processes import heading, row

# For each size: German sentences, translated pairs, sentences for the model, and rows of the inflection table.
SIZES = {"small": (10_000, 30_000, 100, 1_000), "large": (100_000, None, 2_000, 10_000)}
MORPHOLOGY = Path(os.environ["ANALOGY_TEST_DATA"]) / "morphology"
SECONDS_A_CELL = 0.15
fresh = itertools.count(100)
Call = Callable[[], object] | None


class Feature(NamedTuple):
    name: str
    command: Call
    java: Call
    http: Call = None
    python: Call = None


def prepare(via: Interfaces, work: Path, size: str) -> None:
    """Writes the files of one size, whose names start with it, and builds its four indexes."""
    corpora = Path(os.environ["ANALOGY_TEST_DATA"]) / "corpora/tatoeba"
    sentences, pairs, encoded, rows = SIZES[size]
    german = feature_inputs.first_lines(corpora / "de.txt.gz", None)
    files = feature_inputs.formats(german[:sentences])
    for name, lines in {"parallel.tsv": feature_inputs.first_lines(corpora / "eng-fra.tsv.gz", pairs),
                        "few.txt": german[:encoded],
                        "table.tsv": feature_inputs.first_lines(MORPHOLOGY / "finnish-train.tsv.gz", rows),
                        "questions.tsv": ["\t".join(question) for question in feature_inputs.questions(german)]}.items():
        files[name] = "\n".join(lines).encode()
    for name, content in files.items():
        (work / f"{size}-{name}").write_bytes(content)
    via.java("index", size, file=f"{size}-lines.txt")
    via.java("index", f"{size}-few", file=f"{size}-few.txt")
    via.java("index", f"{size}-table", file=f"{size}-table.tsv")
    via.java("index", f"{size}-parallel", file=f"{size}-parallel.tsv", column="2", translation="1")


def building(via: Interfaces, size: str, endpoint: str) -> Iterator[Feature]:
    def index(label: str, file: str, **options: str) -> Feature:
        return Feature(label, lambda: via.command("index", f"{size}-{file}", *flags(options), "-i=scratch"),
                       lambda: via.java("index", "scratch", file=f"{size}-{file}", **options))

    def vectors(label: str, folder: str, **options: str) -> Feature:
        names = itertools.chain([options["model"]], (f"v{number}" for number in fresh))
        return Feature(label, lambda: via.command("vectors", "add", f"v{next(fresh)}", *flags(options), "-i", folder),
                       lambda: via.java("vectors", folder, name=next(names), **options))

    for file in feature_inputs.formats([]):
        yield index(f"`index {file}`", file)
    yield index("`index --scheme morph`", "lines.txt", scheme="morph")
    yield index("`index --split clauses`", "prose.txt", split="clauses")
    yield index("`index --translation`", "parallel.tsv", column="2", translation="1")
    yield vectors("`vectors add --model minilm`", f"{size}-few", model="minilm")
    yield vectors("`vectors add --endpoint`", size, model="mock", endpoint=endpoint)


def solving(via: Interfaces, work: Path, size: str) -> Iterator[Feature]:
    file = f"{size}-questions.tsv"
    many = [line.split("\t") for line in (work / file).read_text(encoding="utf-8").splitlines()]
    one = many[0]
    yield solve_one(via, "`solve`, generated", size, one[:3])
    yield Feature(f"`solve`, {len(many):,} of them", lambda: via.command("solve", "--batch", file, "-i", size),
                  lambda: via.java("solve", size, questions=many),
                  lambda: via.http("solve", size, [dict(zip("abc", each)) for each in many]),
                  lambda: via.python(size).solve_all(each[:3] for each in many))
    yield Feature("`check`", lambda: via.command("check", *one, "-i", size),
                  lambda: via.java("check", size, questions=[one]),
                  lambda: via.http("check", size, **dict(zip("abcd", one))), lambda: via.python(size).check(*one))
    for label, terms in (("by grammar", ["Ich spiele.", "Ich spielte.", "Die Zebras essen."]), ("by meaning", ["man", "woman", "king"])):
        yield solve_one(via, f"`solve`, {label}", size, terms)


def solve_one(via: Interfaces, label: str, index: str, terms: list[str]) -> Feature:
    return Feature(label, lambda: via.command("solve", *terms, "-i", index),
                   lambda: via.java("solve", index, questions=[terms]),
                   lambda: via.http("solve", index, **dict(zip("abc", terms))), lambda: via.python(index).solve(*terms))


def inflecting(via: Interfaces, work: Path, size: str) -> Iterator[Feature]:
    index = f"{size}-table"
    unseen = [line.split("\t")[::2] for line in (MORPHOLOGY / "finnish-dev.tsv").read_text(encoding="utf-8").splitlines()]
    (work / "lemmas.tsv").write_text("\n".join(map("\t".join, unseen)), encoding="utf-8")
    yield Feature(f"`inflect`, {len(unseen):,} lemmas", lambda: via.command("inflect", "--batch=lemmas.tsv", "-i", index),
                  lambda: via.java("inflect", index, questions=unseen),
                  lambda: via.http("inflect", index, [{"lemma": lemma, "tags": tags} for lemma, tags in unseen]),
                  lambda: via.python(index).inflect_all(unseen))
    yield Feature("`grids --fill`, first page", lambda: via.command("grids", "--fill", "-i", size),
                  lambda: via.java("grids", size), lambda: via.http("grids", size, fill="true"),
                  lambda: via.python(size).grids(fill=True, limit=10))


def listing(via: Interfaces, size: str) -> Iterator[Feature]:
    def feature(kind: str, whole: bool, **query: str) -> Feature:
        def asked() -> dict[str, Any]:
            """A limit that no edit reaches makes each query a new one, so that no pairs are remembered for it."""
            return {**query, "max_tokens": next(fresh)} | ({} if whole else {"limit": 10})

        form = {"format": "csv"} if whole else {}
        return Feature(f"`{' '.join([kind, *flags(query)])}`, {'all as CSV' if whole else 'first page'}",
                       lambda: via.command(kind, *flags(query | form), "-i", size),
                       lambda: via.java(kind, size, **asked()),
                       lambda: via.http(f"export/{kind}" if whole else kind, size, **asked(), **form),
                       lambda: getattr(via.python(size), kind)(**asked()))

    yield feature("pairs", False, edit=">nicht")
    yield feature("pairs", False, edit="ist>*")
    yield feature("pairs", True, edit="*>*e")
    yield feature("pairs", False, adds="nicht")
    yield feature("pairs", True, removes="kein*")
    yield feature("pairs", False, phenomenon="negation")
    yield feature("pairs", True, phenomenon="tense")
    yield feature("pairs", False, of=via.command("pairs", "--edit=>nicht", "--format=tsv", "-i", size).decode().split("\t")[1])
    yield feature("generate", False)
    yield feature("generate", True)
    yield feature("edits", False)
    yield feature("edits", False, adds="nicht")


def translating(via: Interfaces, size: str) -> Iterator[Feature]:
    index, sentence = f"{size}-parallel", "Je suis malade."
    yield Feature("`find --translated`", lambda: via.command("find", sentence, "--translated", "-i", index),
                  lambda: via.java("find", index, sentence=sentence),
                  lambda: via.http("find", index, sentence=sentence, translated="true"))
    yield Feature("`export analogies --translated`",
                  lambda: via.command("export", "analogies", "--translated", "--format=tsv", "-i", index),
                  lambda: via.java("analogies", index),
                  lambda: via.http("export/analogies", index, translated="true", format="tsv"))
    for kind in ("meaning", "grammar"):
        yield dataset(via, index, kind)


def dataset(via: Interfaces, index: str, kind: str) -> Feature:
    return Feature(f"`dataset --{kind}`", lambda: via.command("dataset", f"--{kind}", f"-o=d{next(fresh)}", "-i", index),
                   lambda: via.java("dataset", index, kind=kind, output=f"d{next(fresh)}"))


def embedding(via: Interfaces, work: Path, size: str, endpoint: str) -> Iterator[Feature]:
    via.java("vectors", size, name="mock", model="mock", endpoint=endpoint)  # Unless the set is already whole.
    file = f"{size}-analogies.tsv"
    analogies = via.command("export", "analogies", "--format=tsv", "-i", size).decode().splitlines()[:2000]
    (work / file).write_text("\n".join(analogies), encoding="utf-8")
    one = analogies[0].split("\t")[:3]
    yield Feature("`solve --vectors`", lambda: via.command("solve", *one, "--vectors=mock", "-i", size),
                  lambda: via.java("compare", size, questions=[one]),
                  lambda: via.http("solve", size, **dict(zip("abc", one)), vectors="mock"),
                  lambda: via.python(size).solve(*one, vectors="mock"))
    yield Feature("`nearest`", lambda: via.command("nearest", one[0], "--vectors=mock", "-i", size),
                  lambda: via.java("nearest", size, sentence=one[0]),
                  lambda: via.http("nearest", size, sentence=one[0], vectors="mock"))
    yield Feature("`evaluate --questions --predictions`",
                  lambda: via.command("evaluate", "mock", "--questions", file, f"--predictions=p{next(fresh)}", "-i", size),
                  lambda: via.java("evaluate", size, file=file, output=f"p{next(fresh)}"))


def flags(options: dict[str, str]) -> list[str]:
    return [f"--{name}={value}" for name, value in options.items()]


def seconds(call: Callable[[], object], warm_up: bool) -> float:
    """A warm interface first gets as long again, unless one call takes over 0.4 s."""
    times: list[float] = []
    while sum(times) < SECONDS_A_CELL:
        start = time.perf_counter()
        call()
        times.append(time.perf_counter() - start)
    return seconds(call, False) if warm_up and times[0] < 0.4 else statistics.median(times)


def cell(calls: tuple[Call, ...], warm_up: bool) -> str:
    times = [1000 * seconds(call, warm_up) for call in calls if call]
    return " / ".join(f"{ms:,.0f}" if ms >= 10 else f"{ms:.2g}" for ms in times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--only", default="", metavar="REGEX", help="time only the features whose names match")
    parser.add_argument("--work", type=Path, metavar="DIR", help="an empty folder, in which to leave the inputs")
    options = parser.parse_args()
    endpoint = mock_endpoint.start()
    with tempfile.TemporaryDirectory() as temporary, Interfaces(work := options.work or Path(temporary)) as via:
        for size in SIZES:
            prepare(via, work, size)
        tables = [itertools.chain(building(via, size, endpoint), solving(via, work, size), listing(via, size),
                                  inflecting(via, work, size), translating(via, size), embedding(via, work, size, endpoint))
                  for size in SIZES]
        via.serve([size + kind for size in SIZES for kind in ("", "-parallel", "-table")])
        heading("Milliseconds, small / large", "Command line", "Java", "HTTP", "Python")
        for small, large in zip(*tables):
            if re.search(options.only, small.name):
                row(small.name, *(cell(calls, column > 0) for column, calls in enumerate(zip(small[1:], large[1:]))))


if __name__ == "__main__":
    main()
