"""Calls the user's encoder, and writes its vectors as the files that the program reads."""

from __future__ import annotations

import math
import os
import re
import struct
import sys
from array import array
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Callable

from ._arguments import require_count, require_text
from ._errors import AnalogyError

Encoder = Callable[[list[str]], Any]
"""A function from a list of texts to one vector for each: lists, an array, a tensor or a sparse matrix."""


def encode(encoder: Encoder, texts: Sequence[str], batch_size: int | None = None) -> Iterator[array[float]]:
    """The vector of each text, checked. With no batch size, the encoder gets all the texts in one call."""
    step = require_count(batch_size, "batch_size") or max(len(texts), 1)
    dimension = None
    for start in range(0, len(texts), step):
        batch = texts[start : start + step]
        rows = _rows(encoder(list(batch)))
        if len(rows) != len(batch):
            raise _bad_encoder(f"gave {len(rows):,} vectors for {len(batch):,} texts")
        for text, row in zip(batch, rows):
            try:
                vector = array("f", row.tolist() if hasattr(row, "tolist") else row)
            except TypeError:
                raise _bad_encoder(f"gave something other than one list of numbers for {text!r}") from None
            dimension = dimension or len(vector)
            if len(vector) != dimension or not vector:
                raise _bad_encoder(f"gave vectors of unequal or zero length, with {len(vector)} numbers for {text!r}")
            if not math.isfinite(sum(vector)):
                raise _bad_encoder(f"gave NaN or an infinity for {text!r}")
            yield vector


def with_prompt(encoder: Encoder, prompt: str | None) -> Encoder:
    """The function that puts the prompt before each text, if there is a prompt."""
    if prompt is None:
        return encoder
    start = require_text(prompt, "prompt")
    return lambda texts: encoder([start + text for text in texts])


def require_encoder(value: object, parameter: str) -> None:
    if not (callable(value) or isinstance(value, (str, os.PathLike))):
        cure = 'give a function such as model.encode, "minilm" or a model\'s folder, each as one argument'
        raise AnalogyError(f"a {type(value).__name__} is not an encoder", cure, parameter)


def write_keys(texts: Sequence[str], folder: Path) -> Path:
    """Writes the texts one a line, as `--keys` takes them. The byte-order mark overrules any `--encoding`."""
    path = folder / "texts.txt"
    path.write_bytes("".join(re.sub(r"[\t\r\n]", " ", text) + "\n" for text in texts).encode("utf-8-sig"))
    return path


def write_vectors(encoder: Encoder, texts: Sequence[str], batch_size: int | None, path: Path) -> None:
    """Writes the vectors as a .npy file, version 1.0, with no need of NumPy."""
    if not texts:
        raise AnalogyError("there are no texts to encode")
    with path.open("wb") as file:
        for number, vector in enumerate(encode(encoder, texts, batch_size)):
            if number == 0:
                order = "<" if sys.byteorder == "little" else ">"
                layout = {"descr": order + "f4", "fortran_order": False, "shape": (len(texts), len(vector))}
                header = repr(layout).ljust(117).encode() + b"\n"  # The data then starts at a multiple of 64.
                file.write(b"\x93NUMPY\x01\x00" + struct.pack("<H", len(header)) + header)
            file.write(vector)


def _rows(vectors: Any) -> list[Any]:
    # Looping over a sparse matrix would give matrices, and over a DataFrame the names of its columns.
    for conversion in ("toarray", "to_numpy"):
        if hasattr(vectors, conversion):
            return list(getattr(vectors, conversion)())
    if not hasattr(vectors, "__iter__"):
        raise _bad_encoder(f"returned {type(vectors).__name__}")
    return list(vectors)


def _bad_encoder(problem: str) -> AnalogyError:
    cure = "it must take a list of texts, and return one vector of finite numbers for each"
    return AnalogyError("the encoder " + problem, cure, "encoder")
