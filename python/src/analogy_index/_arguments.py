"""Checks what callers pass. It often comes from pandas or NumPy, where an empty cell is NaN or None."""

from __future__ import annotations

import math
import os
import re
import reprlib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Union, cast

from ._errors import AnalogyError

StrPath = Union[str, "os.PathLike[str]"]

_SURROGATE = re.compile("[\ud800-\udfff]")


def require_text(value: object, parameter: str) -> str:
    """Refuses what is not a string, such as the NaN of an empty cell, which must not be taken for the word "nan"."""
    if not isinstance(value, str):
        raise _refusal(value, parameter, "is not text", "give a string, and drop empty cells first")
    if _SURROGATE.search(value):
        raise _refusal(value, parameter, "holds a lone surrogate", "read its file again, with the right encoding")
    return str(value)


def require_path(value: object, parameter: str) -> Path:
    """A path, in which `~` is the home folder."""
    if not isinstance(value, (str, os.PathLike)):
        raise _refusal(value, parameter, "is not a path", "give a string or a Path")
    return Path(os.path.expanduser(value))


def require_count(value: object, parameter: str) -> int | None:
    """A whole number from 1, or None."""
    count = scalar(value, parameter)
    if count is None or (type(count) is int and count >= 1):
        return count
    raise AnalogyError(f"{parameter} cannot be {count!r}", "give a whole number from 1, or None", parameter)


def items(values: Any, parameter: str) -> Iterable[Any]:
    """The items of a list, an array, a Series or the like. Looping over a DataFrame or a dict would give only names."""
    if hasattr(values, "columns") or isinstance(values, Mapping):
        cure = 'give one of its columns, such as table["text"]'
        raise AnalogyError(f"{parameter} is a whole {type(values).__name__}", cure, parameter)
    if not _is_collection(values):
        raise _refusal(values, parameter, "is not a list", "give a list")
    return cast("Iterable[Any]", values)


def one_or_many(given: object, parameter: str) -> list[Any]:
    """The values of an argument that takes none, one or several."""
    return [] if given is None else list(items(given, parameter)) if _is_collection(given) else [given]


def scalar(value: Any, parameter: str) -> Any:
    """A value as Python's own type, if NumPy's was given. pandas turns 5 into 5.0 beside a gap, so that is 5 again."""
    if getattr(value, "ndim", None) == 0:
        value = value.item()
    if isinstance(value, float) and math.isfinite(value):
        return int(value) if value.is_integer() else value
    if value is None or isinstance(value, (str, int, os.PathLike)):
        return value
    raise _refusal(value, parameter, "is not text, a number or a truth value", "give one, or leave it out")


def _is_collection(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, (str, bytes)) and getattr(value, "ndim", 1) > 0


def _refusal(value: object, parameter: str, problem: str, cure: str) -> AnalogyError:
    return AnalogyError(f"{parameter} is {reprlib.repr(value)}, which {problem}", cure, parameter)
