"""How a report is typed changes no state. The reports are the bundled rounds, in every language."""

import json
import random
import textwrap
import unicodedata
from itertools import pairwise
from pathlib import Path

import pytest

from data_contracts.states import Section
from labeling_functions.catalog import load_pack
from labeling_functions.statements import Splitter

SPLITTER = Splitter(load_pack("knee_mri").languages.values())
ROUNDS = Path(__file__).parents[2] / "benchmarks" / "data" / "knee"
REPORTS = {
    report["report_id"]: report["text"]
    for path in sorted(ROUNDS.glob("*/*.jsonl"))
    for report in map(json.loads, path.read_text("utf-8").splitlines())
}
WIDTHS = range(40, 101)


def without_accents(text):
    return "".join(letter for letter in unicodedata.normalize("NFD", text) if not unicodedata.combining(letter))


def wrapped(text, width):
    lines = text.splitlines()
    return "\n".join(textwrap.fill(line, width, break_long_words=False, break_on_hyphens=False) for line in lines)


RETYPINGS = {
    "capitals": str.upper,
    "lower case": str.lower,
    "title case": str.title,
    "final full stop": lambda text: text.rstrip().removesuffix(".") + ".",
    "no final full stop": lambda text: text.rstrip().removesuffix("."),
    "CR LF": lambda text: "\r\n".join(text.splitlines()),
    "CR": lambda text: "\r".join(text.splitlines()),
    "spaces at line ends": lambda text: " \n".join(text.splitlines()),
    "no accents": without_accents,
    "NFD": lambda text: unicodedata.normalize("NFD", text),
    "NFKC": lambda text: unicodedata.normalize("NFKC", text),
}


@pytest.fixture(scope="module")
def changed(readings):
    """The reports that read differently once they are retyped."""
    before = dict(zip(REPORTS, readings(REPORTS.values()), strict=True))
    assert sum(map(len, before.values())) > 5 * len(REPORTS) > 0

    def compare(retyped):
        return [name for name, own in zip(retyped, readings(retyped.values()), strict=True) if own != before[name]]

    return compare


@pytest.mark.parametrize("retyping", RETYPINGS)
def test_retyping_changes_no_state(changed, retyping):
    assert changed({name: RETYPINGS[retyping](text) for name, text in REPORTS.items()}) == []


@pytest.mark.parametrize("seed", range(3))
def test_several_retypings_together_change_no_state(changed, seed):
    chance, retyped = random.Random(seed), dict(REPORTS)
    for name in retyped:
        for retype in chance.sample(list(RETYPINGS.values()), 3):
            retyped[name] = retype(retyped[name])
    assert changed(retyped) == []


def loses_a_boundary(text, width):
    """Whether only its meaning shows if a full line ends something: it has no punctuation, or it is in the history."""
    lines = [wrapped(line, width).splitlines() for line in text.splitlines()]
    widest = max(len(part) for line in lines for part in line)

    def full(part, following):
        return len(f"{part} {following.split()[0]}") > widest

    if any(
        line and later and line[-1][-1] not in ".:?" and full(line[-1], later[0]) for line, later in pairwise(lines)
    ):
        return True
    history = [each.text for each in SPLITTER.split(text) if each.section == Section.HISTORY]
    parts = [part for line in lines for part in line]
    return any(
        part[-1] == "." and full(part, following) and any(each.endswith(part.split()[-1]) for each in history)
        for part, following in pairwise(parts)
    )


@pytest.mark.parametrize("seed", range(5))
def test_hard_wrapping_changes_no_state(changed, seed):
    """Where wrapping hides the end of a line, the reader has to guess, and may be wrong in one report of thirty."""
    chance = random.Random(seed)
    widths = {name: chance.choice(WIDTHS) for name in REPORTS}
    guessed = {name for name, text in REPORTS.items() if loses_a_boundary(text, widths[name])}
    different = set(changed({name: wrapped(text, widths[name]) for name, text in REPORTS.items()}))
    assert different <= guessed
    assert len(different) <= len(guessed) / 30
