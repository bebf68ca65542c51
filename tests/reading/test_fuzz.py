"""Seeded fuzzing of our own parsers: no crash, offsets that point at the text, and work that grows linearly.

FUZZ_EXAMPLES=100000 makes a long run of it.
"""

import os
import random
import shutil
import sys
from functools import cache

import pytest

from benchmarks.growth import SHAPES, report
from label_factory import FactoryError, assess, label, label_with_votes
from labeling_functions.catalog import PACKS, load_pack
from labeling_functions.reader import reader_for

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "1500"))
FUZZED = ["knee_mri", "chest_ct", "pet_lymphoma"]
MARKS = [
    *".,;:?!()[]/|=+<>×°%\"'*•·-–—…\t\n\r\x0b\x85\xa0\xad\u0301\u200b\ufeff\x00İßµ²½٣१３😀",
    "\n\n",
    "\r\n",
    "...",
    " - ",
]
NUMBERS = ["0", "1", "3", "5", "1,5", "2.", "12x3", "1 x 2 x 3", "3-4", "3/4", "IV", "iii", "9" * 30, "1e9", "mm", "cm"]


def leaves(data):
    if isinstance(data, str):
        return [data]
    values = data.values() if isinstance(data, dict) else data if isinstance(data, list) else ()
    return [leaf for value in values for leaf in leaves(value)]


@cache
def vocabulary(pack, code):
    """The pack's terms, and the language's headings, cues, joints and words, in equal parts."""
    loaded = load_pack(pack)
    language = loaded.languages[code].model_dump()
    terms = leaves(loaded.spec.terms[code])
    return [terms, terms, *(leaves(language[key]) for key in ("headings", "cues", "joints", "words")), MARKS, NUMBERS]


def soup(chance, pack):
    kinds = vocabulary(pack, chance.choice(list(load_pack(pack).languages)))
    phrases = [chance.choice(chance.choice(kinds)) for _ in range(chance.randint(1, 40))]
    words = [
        chance.choice(word.strip("()").split("|")).rstrip("*") or word for each in phrases for word in each.split(" ")
    ]
    text = "".join(word + chance.choice([" "] * 8 + ["", ": ", ", ", ". ", "\n"]) for word in words)
    return chance.choice([str, str, str.upper, str.title])(text)


@pytest.mark.parametrize("pack", FUZZED)
def test_votes_point_at_words_of_their_statement(pack):
    chance = random.Random(pack)
    texts = [soup(chance, pack) for _ in range(EXAMPLES)]
    labels, votes = label_with_votes(texts, pack, "rules")
    assert len(votes) > EXAMPLES / 20
    assert labels.score.between(0, 1).all()
    for vote in votes.itertuples():
        text = texts[int(vote.report_id)]
        assert 0 <= vote.statement_start <= vote.mention_start < vote.mention_end <= vote.statement_end <= len(text)
        assert text[vote.mention_start : vote.mention_end].strip()
    cued = votes.dropna(subset="cue_start")
    assert ((cued.statement_start <= cued.cue_start) & (cued.cue_end <= cued.statement_end)).all()


def test_statements_are_slices_of_the_text_in_order():
    chance, splitters = random.Random(0), list(reader_for(load_pack("knee_mri")).splitters.values())
    for _ in range(EXAMPLES):
        text, position = soup(chance, "knee_mri"), 0
        for statement in chance.choice(splitters).split(text):
            assert position <= statement.start < statement.end
            piece = text[statement.start : statement.end]
            assert statement.text in (piece, piece.replace("\r", " ").replace("\n", " "))
            position = statement.end


def test_any_span_can_be_assessed():
    chance, states = random.Random(1), set()
    for _ in range(EXAMPLES // 3):
        text = soup(chance, "knee_mri")
        start = chance.randrange(len(text))
        end = chance.randint(start + 1, min(len(text), start + 20))
        if any(map(str.isalpha, text[start:end])):
            states.add(assess(text, start, end, language=chance.choice(["en", "es", "tr", "de"])).state)
    assert states == {"present", "absent", "uncertain"}


def test_a_damaged_pack_loads_or_is_refused_with_its_file_named(tmp_path):
    chance, refused = random.Random(2), 0
    for number in range(EXAMPLES // 25):
        folder = shutil.copytree(PACKS / "pet_lymphoma", tmp_path / str(number))
        file = chance.choice(sorted(folder.rglob("*.yaml")))
        content = file.read_text("utf-8")
        start = chance.randrange(len(content))
        damage = chance.choice(["", "", *MARKS, *NUMBERS, "{", "&a ", "*a", "!!python/name:os.system ", "<<: ", "(|)"])
        file.write_text(content[:start] + damage + content[start + chance.choice([0, 1, 5, 60]) :], "utf-8")
        try:
            label("Deauville 4. Uptake above the liver.", folder, "rules")
        except FactoryError as error:
            assert str(folder) in str(error)
            refused += 1
    assert 0 < refused < EXAMPLES // 25


def calls(text, pack):
    count = 0

    def counting(*_):
        nonlocal count
        count += 1

    sys.setprofile(counting)
    try:
        label(text, pack, "rules")
    finally:
        sys.setprofile(None)
    return count


@pytest.mark.parametrize("pack", FUZZED)
def test_work_grows_linearly_with_a_hostile_report(pack):
    """Function calls stand in for time, which `benchmarks.growth` measures."""
    label("Warm.", pack, "rules")
    counts = {shape: [calls(report(shape, length), pack) for length in (1_500, 6_000)] for shape in SHAPES}
    assert {shape: long / short for shape, (short, long) in counts.items() if long > 5 * short} == {}
