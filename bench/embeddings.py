#!/usr/bin/env python3
"""Times `analogy evaluate` beside batched NumPy and gensim, on one corpus with seeded random vectors.

    bench/embeddings.py CORPUS [--lines 100000] [--gensim-python /usr/bin/python3]

CORPUS is tokenised text, perhaps gzipped. Each analogy is asked four ways, by 3cosadd. Our time is that of the whole
process on every question, with exact ranks, all baselines and the intervals, in a heap of 2 GB. NumPy and gensim
take the same time for each question, so they get a sample, find only the top answer, and are not charged for loading.
Last, our ranks on a sample of the questions are checked against NumPy's in double precision.
"""
import argparse
import gzip
import itertools
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

ANALOGY = Path(__file__).resolve().parent.parent / "analogy"


def analogy(*arguments):
    environment = dict(os.environ, ANALOGY_JAVA_OPTS="-Xmx2g")
    done = subprocess.run([ANALOGY, *arguments], check=True, stdout=subprocess.PIPE, encoding="utf-8", env=environment)
    return done.stdout.splitlines()


def timed(work):
    """The seconds that it takes: on the clock, and of CPU in this process and its children."""

    def cpu():
        children = resource.getrusage(resource.RUSAGE_CHILDREN)
        return time.process_time() + children.ru_utime + children.ru_stime

    wall, used = time.perf_counter(), cpu()
    work()
    return time.perf_counter() - wall, cpu() - used


def time_numpy(vectors, questions):
    def work():
        for block in np.array_split(questions, max(1, len(questions) // 1000)):
            scores = (vectors[block[:, 1]] - vectors[block[:, 0]] + vectors[block[:, 2]]) @ vectors.T
            scores[np.arange(len(block))[:, None], block[:, :3]] = -np.inf
            scores.argmax(axis=1)

    return timed(work)


def time_gensim(folder):
    from gensim.models import KeyedVectors

    vectors = np.load(folder / "vectors.npy")
    keyed = KeyedVectors(vectors.shape[1])
    keyed.add_vectors([str(row) for row in range(len(vectors))], vectors)
    keyed.fill_norms()
    return timed(lambda: keyed.evaluate_word_analogies(str(folder / "gensim.txt"), restrict_vocab=len(vectors)))


def check_ranks(vectors, row, questions, folder):
    """Says how many of our ranks are NumPy's. Fails unless the others differ only by candidates on the edge of a tie."""
    texts = list(row)
    asked, predictions = folder / "asked.jsonl", folder / "predictions.jsonl"
    asked.write_text("".join(json.dumps(dict(zip("abcd", (texts[i] for i in q)))) + "\n" for q in questions))
    analogy("evaluate", "random", "--methods", "3cosadd", "--questions", asked, "--predictions", predictions, "-i", folder / "index")
    ours = [json.loads(line) for line in predictions.read_text(encoding="utf-8").splitlines()]
    ranks = np.array([answer["rank_allowed"] for answer in ours if answer["method"] == "3cosadd"])
    exact = vectors.astype(np.float64)
    scores = (exact[questions[:, 1]] - exact[questions[:, 0]] + exact[questions[:, 2]]) @ exact.T
    answers = scores[np.arange(len(questions)), questions[:, 3]][:, None]
    least, theirs, most = ((scores >= answers - tie).sum(axis=1) for tie in (0.8e-6, 1e-6, 1.2e-6))
    if not ((least <= ranks) & (ranks <= most)).all():
        sys.exit("our ranks are not NumPy's")
    return f"{(ranks == theirs).sum()} of {len(ranks)} ranks equal NumPy's in double precision; any others differ by rounding"


def prepare(options, folder):
    """Indexes the corpus and stores its vectors. Returns those, each text's row, and the questions as rows of four numbers."""
    opener = gzip.open if options.corpus.suffix == ".gz" else open
    with opener(options.corpus, "rb") as lines:
        (folder / "corpus.txt").write_bytes(b"".join(itertools.islice(lines, options.lines)))
    index = ["-i", folder / "index"]
    analogy("index", folder / "corpus.txt", "--scheme", "space", *index)
    row = {text: i for i, text in enumerate(analogy("export", "sentences", "--format", "tsv", *index))}
    vectors = np.random.default_rng(0).standard_normal((len(row), options.dimension), dtype=np.float32)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    np.save(folder / "vectors.npy", vectors)
    analogy("vectors", "add", "random", folder / "vectors.npy", *index)
    lines = analogy("export", "analogies", "--format", "tsv", *index)
    analogies = np.array([[row[text] for text in line.split("\t")] for line in lines])
    return vectors, row, analogies[:, [[0, 1, 2, 3], [1, 0, 3, 2], [2, 3, 0, 1], [3, 2, 1, 0]]].reshape(-1, 4)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--lines", type=int, default=100_000)
    parser.add_argument("--dimension", type=int, default=384)
    parser.add_argument("--numpy-questions", type=int, default=20_000)
    parser.add_argument("--gensim-questions", type=int, default=1_000)
    parser.add_argument("--gensim-python", default=sys.executable, help="a Python that has gensim")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        vectors, row, questions = prepare(options, folder)
        shuffled = np.random.default_rng(0).permutation(questions)
        for_numpy, for_gensim = shuffled[: options.numpy_questions], shuffled[: options.gensim_questions]
        np.savetxt(folder / "gensim.txt", for_gensim, fmt="%d", header=": sample", comments="")

        scores = []
        evaluate = ["evaluate", "random", "--methods", "3cosadd", "--format", "tsv", "-i", folder / "index"]
        ours = timed(lambda: scores.extend(analogy(*evaluate)))
        asked = int(scores[0].split("\t")[3])
        results = [("analogy", asked, *ours), (f"numpy {np.__version__}", len(for_numpy), *time_numpy(vectors, for_numpy))]
        child = subprocess.run([options.gensim_python, __file__, "--gensim", folder], check=True, stdout=subprocess.PIPE)
        results.append(("gensim", len(for_gensim), *map(float, child.stdout.split())))
        agreement = check_ranks(vectors, row, shuffled[:300], folder)

    print(f"{len(vectors):,} sentences, {len(questions):,} questions, {len(np.unique(questions)):,} sentences in them")
    print("tool\tquestions\tseconds\tcpu_seconds\tquestions_a_second\tour_speedup\tour_speedup_by_cpu")
    for tool, count, wall, cpu in results:
        by_wall, by_cpu = asked / ours[0] / (count / wall), asked / ours[1] / (count / cpu)
        print(f"{tool}\t{count}\t{wall:.1f}\t{cpu:.1f}\t{count / wall:.0f}\t{by_wall:.1f}\t{by_cpu:.1f}")
    print(agreement)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--gensim"]:
        print(*time_gensim(Path(sys.argv[2])))
    else:
        main()
