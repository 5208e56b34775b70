#!/usr/bin/env python3
"""Usage: seeds.py READER FOLDER

Writes FOLDER/seeds/ from the cases of a reader's ordinary tests and from kept/, and FOLDER/words.dict from the words
that its own source looks for. Both are made afresh for each run, so they keep up with the tests and the reader.
"""

import hashlib
import pathlib
import re
import shutil
import sys

ROOT = pathlib.Path(__file__).resolve().parent.parent.parent

# Each source of seeds, with what goes before each of its cases: for orders and results, the byte that chooses a scene.
SEEDS = {
    "orders": {
        "tests/cases/orders.tsv": [b"0", b"1", b"2"],
        "tests/cases/prose/*.tsv": [b"0"],
        "tests/unit/formats/orders/*_test.cpp": [b"0"],
        "tests/system/campaigns/towns_test.cpp": [b"2"],
        "tests/unit/formats/orders/tactics_test.cpp": [b"3", b"4"],
        "tests/unit/house/orders/*_test.cpp": [b"5"],
        "campaigns/magdeburg-1813/orders/*/*.txt": [b"0"],
        "campaigns/manoeuvres-1912/orders/*/*.txt": [b"4"],
    },
    "result": {
        "tests/unit/formats/result_file_test.cpp": [b"0", b"0winner: French\n"],
        "tests/system/campaigns/hexes_test.cpp": [b"1"],
    },
    "mail": {
        "tests/cases/mail/*.eml": [b"", b"From cinc@example.org Sat Oct  3 19:05:00 2026\n"],
        "campaigns/*/orders/*/*.eml": [b""],
        "tests/unit/formats/mail/*_test.cpp": [b"", b"From: cinc@example.org\n", b"From: cinc@example.org\n\n",
                                  b"From: cinc@example.org\nContent-Type: text/html\n\n"],
    },
    "csv": {
        "tests/cases/spreadsheets/*.csv": [b""],
        "templates/spreadsheets/*.csv": [b""],
        "tests/unit/import/spreadsheets_test.cpp": [b""],
        "tests/unit/import/geojson_test.cpp": [b""],
    },
    "formula": {
        "tests/unit/house/core/formulas_test.cpp": [b""],
        "tests/unit/house/core/effects_test.cpp": [b""],
        "tests/cases/house-everything/campaign.xml": [b""],
        "pipeline/house/vocabulary.cpp": [b"", b"Austrian."],
    },
}
WORDS = {
    "orders": ["pipeline/formats/orders/*pp", "templates/words.txt", "tests/cases/squares/campaign.xml",
               "tests/cases/towns/campaign.xml"],
    "result": ["pipeline/formats/results/*.cpp", "pipeline/formats/naming.cpp", "tests/cases/squares/campaign.xml",
               "tests/cases/hexes/campaign.xml"],
    "mail": ["pipeline/formats/mail/*.cpp", "pipeline/formats/orders/form.?pp", "tests/fuzz/mime.txt"],
    "csv": [f"pipeline/import/readers/{name}*pp" for name in ("spreadsheet", "squares_sheet", "arm", "choices")],
    "formula": ["pipeline/formula/syntax.cpp", "pipeline/house/vocabulary.cpp", "pipeline/house/expression.hpp",
                "tests/cases/house-everything/campaign.xml"],
}
ESCAPES = {b"n": b"\n", b"r": b"\r", b"t": b"\t", b"0": b"\0"}


def unescaped(match):
    code = match[1]
    if code[:1] == b"x":
        return bytes([int(code[1:], 16)])
    return chr(int(code[1:], 16)).encode() if code[:1] == b"u" else ESCAPES.get(code, code)


def literals(source):
    """The strings of C++ source, with neighbours joined as the compiler joins them."""
    text, end = b"", 0
    source = re.sub(rb"^#include.*|^ *//.*", b"", source, flags=re.MULTILINE)
    for match in re.finditer(rb"""R"(\w*)\(((?s:.*?))\)\1"|"((?:[^"\\\n]|\\.)*)"|'\\?.'""", source):
        if text and source[end:match.start()].strip():
            yield text
            text = b""
        text += match[2] or re.sub(rb"\\(x[0-9A-Fa-f]{2}|u[0-9A-Fa-f]{4}|.)", unescaped, match[3] or b"")
        end = match.end()
    yield text


def cases(pattern):
    files = sorted(ROOT.glob(pattern))
    if not files:
        sys.exit(f"seeds.py: there is no {pattern}")
    for file in files:
        if file.suffix in (".cpp", ".hpp", ".xml") or file.name == "mime.txt":
            yield from literals(file.read_bytes())
        elif file.name == "words.txt":
            yield from re.split(rb", |\n", file.read_bytes())
        elif file.parent.name == "prose":
            yield from (row.split(b"\t")[1].replace(b"\\n", b"\n") for row in file.read_bytes().splitlines())
        elif file.suffix == ".tsv":
            yield from (row.split(b"\t")[0] for row in file.read_bytes().splitlines())
        else:
            yield file.read_bytes()


def main(reader, folder):
    seeds = pathlib.Path(folder, "seeds")
    shutil.rmtree(seeds, ignore_errors=True)
    seeds.mkdir(parents=True)
    for pattern, openings in SEEDS[reader].items():
        for seed in (opening + case for case in cases(pattern) if len(case) > 8 for opening in openings):
            (seeds / hashlib.sha1(seed).hexdigest()).write_bytes(seed)
    shutil.copytree(ROOT / "tests/fuzz/kept" / reader, seeds, dirs_exist_ok=True)
    words = {word for pattern in WORDS[reader] for text in cases(pattern) for word in text.split(b"|")}
    lines = ['"' + "".join(f"\\x{byte:02x}" for byte in word) + '"\n'
             for word in sorted(words) if 1 < len(word) <= 60 and word.count(b" ") < 3 and b"{" not in word]
    pathlib.Path(folder, "words.dict").write_text("".join(lines), encoding="ascii")


if __name__ == "__main__":
    main(*sys.argv[1:])
