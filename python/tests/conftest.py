from pathlib import Path

import pytest

import analogy_index as ai

ROOT = Path(__file__).resolve().parents[2]
SAMPLE = ROOT / "index-data" / "sample"
TEA = ("I like tea.", "I like coffee.", "I like hot tea.")


def letters(texts):
    return [[text.lower().count(letter) for letter in "abcdefghijklmnopqrstuvwxyz"] for text in texts]


def error_of(call, *arguments, **options):
    with pytest.raises(ai.AnalogyError) as raised:
        call(*arguments, **options)
    return raised.value


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(autouse=True)
def own_working_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def corpus(own_cache):
    with ai.index(SAMPLE / "en.txt") as index:
        yield index
