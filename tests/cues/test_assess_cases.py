"""Model-written cases, one a line in cases/. A span is marked by its state: [+present], [-absent] or [?uncertain]."""

import re
import unicodedata
from pathlib import Path

import pytest

from labeling_functions.assertion import assess
from labeling_functions.catalog import shipped_languages

STATES = {"+": "present", "-": "absent", "?": "uncertain"}
MARK = re.compile(r"\[([-+?])([^\]]+)\]")

CASES = [
    (code, line)
    for code in shipped_languages()
    for line in (Path(__file__).parent / "cases" / f"{code}.txt").read_text(encoding="utf-8").splitlines()
]


def unmarked(case):
    """The plain text, and the start, end and state of each span."""
    spans = [
        (match.start() - 3 * number, match.end() - 3 * number - 3, STATES[match[1]])
        for number, match in enumerate(MARK.finditer(case))
    ]
    return MARK.sub(r"\2", case), spans


def without_accents(text):
    return "".join(unicodedata.normalize("NFD", letter)[0] for letter in text)


@pytest.mark.parametrize(("language", "case"), CASES)
def test_states(language, case):
    text, spans = unmarked(case)
    assert spans
    for typed in (text, text.upper(), without_accents(text)):
        said = [(text[start:end], assess(typed, start, end, language).state) for start, end, _ in spans]
        assert said == [(text[start:end], state) for start, end, state in spans]
