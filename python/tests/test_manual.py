"""Runs the examples of docs/python.md in order, and compares what they print."""

import re
from pathlib import Path

import pandas
from conftest import ROOT, SAMPLE

SUBTITLES = """1
00:00:01,000 --> 00:00:03,000
- I know him.
- I <i>don't</i> know him.

2
00:00:04,000 --> 00:00:06,000
It is not funny.

3
00:00:07,000 --> 00:00:09,000
It is funny.
"""


def test_the_examples_print_what_the_page_shows(capsys):
    Path("index-data").mkdir()
    Path("index-data/sample").symlink_to(SAMPLE)
    Path("film.srt").write_text(SUBTITLES)
    page = (ROOT / "docs" / "python.md").read_text("utf-8")
    examples = re.findall(r"^```python\n(.*?)^```\n(?:\n```text\n(.*?)^```)?", page, re.DOTALL | re.MULTILINE)
    assert len(examples) == page.count("```python") > 0
    names = {}
    for code, output in examples:
        exec(code, names)
        assert capsys.readouterr().out == output
    names.clear()

    saved = pandas.read_csv("negation.csv")
    assert set(zip(saved.a, saved.b)) == {("I know him.", "I don't know him."), ("It is funny.", "It is not funny.")}
    assert "minilm" in Path("report.html").read_text("utf-8")
