"""Writes the files that bench/features.py reads: one corpus in each format, and questions."""
import gzip
import html
import io
import itertools
import json
import re
import textwrap
import zipfile
from pathlib import Path

SWAPS = [("ist", "war"), ("Tom", "Maria"), ("nicht", "nie"), ("habe", "hatte")]
QUESTIONS = 1000


def first_lines(corpus: Path, count: int | None) -> list[str]:
    with gzip.open(corpus, "rt", encoding="utf-8") as lines:
        return [line.rstrip("\n") for line in itertools.islice(lines, count)]


def formats(texts: list[str]) -> dict[str, bytes]:
    """The same sentences in each kind of file, by its name."""
    units = "".join(f'<tu><tuv xml:lang="de"><seg>{html.escape(text)}</seg></tuv></tu>\n' for text in texts)
    files = {"lines.txt": "\n".join(texts),
             "prose.txt": "\n\n".join(textwrap.fill(" ".join(texts[i:i + 5])) for i in range(0, len(texts), 5)),
             "array.json": json.dumps([{"text": text} for text in texts]),
             "memory.tmx": f"<tmx><body>{units}</body></tmx>",
             "cues.srt": "".join(f"{i}\n00:00:01,000 --> 00:00:02,000\n{text}\n\n" for i, text in enumerate(texts)),
             "trees.conllu": "".join(map(_tree, texts))}
    return {name: text.encode() for name, text in files.items()} | {"book.xlsx": _workbook(texts)}


def questions(texts: list[str]) -> list[tuple[str, str, str, str]]:
    """Analogies in which one word is swapped. Few of their second and fourth sentences are in the corpus."""
    asked = []
    for old, new in SWAPS:
        pairs = [(text, text.replace(f" {old} ", f" {new} ", 1)) for text in texts if f" {old} " in text]
        asked += [(*first, *second) for first, second in zip(pairs, pairs[1:QUESTIONS // len(SWAPS) + 1])]
    return asked


def _tree(text: str) -> str:
    words = enumerate(re.findall(r"\w+|\S", text), 1)
    return f"# text = {text}\n" + "".join(f"{i}\t{word}\t{word}\tX\t_\t_\t0\tdep\t_\t_\n" for i, word in words) + "\n"


def _workbook(texts: list[str]) -> bytes:
    schemas = "http://schemas.openxmlformats.org"
    main, related = f'xmlns="{schemas}/spreadsheetml/2006/main"', f"{schemas}/officeDocument/2006/relationships"
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml"
    rows = "".join(f'<row r="{i}"><c r="A{i}" t="inlineStr"><is><t>{html.escape(text)}</t></is></c></row>'
                   for i, text in enumerate(texts, 1))

    def link(to: str, target: str) -> str:
        return (f'<Relationships xmlns="{schemas}/package/2006/relationships">'
                f'<Relationship Id="r1" Type="{related}/{to}" Target="{target}"/></Relationships>')

    parts = {"[Content_Types].xml": f'<Types xmlns="{schemas}/package/2006/content-types">'
                                    f'<Override PartName="/xl/workbook.xml" ContentType="{kind}"/></Types>',
             "_rels/.rels": link("officeDocument", "xl/workbook.xml"),
             "xl/workbook.xml": f'<workbook {main} xmlns:r="{related}"><sheets>'
                                '<sheet name="Sheet1" sheetId="1" r:id="r1"/></sheets></workbook>',
             "xl/_rels/workbook.xml.rels": link("worksheet", "worksheets/sheet1.xml"),
             "xl/worksheets/sheet1.xml": f"<worksheet {main}><sheetData>{rows}</sheetData></worksheet>"}
    book = io.BytesIO()
    with zipfile.ZipFile(book, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return book.getvalue()
