"""Scope rules that need a vocabulary of findings, on a small one of their own."""

from functools import cache

import pytest

from data_contracts.language import Language
from data_contracts.pack import Pack
from labeling_functions.catalog import load_language
from labeling_functions.lexicon import Lexicon, Sentence
from labeling_functions.scopes import governing_cues
from labeling_functions.segments import segments_of

TERMS = {
    "finding": ["effusion", "tear", "cyst", "derrame", "fractura", "rotura", "rotto", "versamento"],
    "organ": ["meniscus", "mm", "menisco", "legamento"],
}
VERB_LAST = Language(
    name="Made up",
    verb_last=True,
    joints={"with": ["with"], "or": ["nor"], "and": ["and"]},
    cues={"negation": {"after": ["lacks"], "either": ["nor"]}},
    words={"verb": ["exists"], "presupposed": ["cyst"]},
)


@cache
def lexicon(code):
    pack = Pack(name="small", findings={"finding": {}}, structures={"organ": {}}, terms={code: TERMS})
    return Lexicon(code, VERB_LAST if code == "xx" else load_language(code), pack)


def read(code, text):
    sentence = Sentence(text, lexicon(code))
    return sentence, segments_of(sentence, lexicon(code))


@pytest.mark.parametrize(
    ("code", "text", "expected"),
    [
        ("en", "No effusion, large cyst nor tear.", "negation negation negation"),
        ("en", "No tear, small effusion.", "negation -"),
        ("en", "No tear, effusion unchanged.", "negation persists"),
        ("en", "No effusion is seen and the meniscus has a tear.", "negation -"),
        ("en", "No effusion after the tear.", "negation -"),
        ("en", "A tear, probably.", "probable"),
        ("en", "An effusion, likely reactive.", "-"),
        ("en", "The effusion may be secondary to a tear.", "- hedge"),
        ("en", "A cyst, which is not seen.", "negation"),
        ("en", "Cyst or tear.", "differential differential"),
        ("en", "Status post surgery the meniscus shows a tear.", "-"),
        ("en", "Effusion: no", "negation"),
        ("es", "Fractura no desplazada y derrame.", "- -"),
        ("es", "Derrame: sí", "-"),
        ("es", "Derrame no.", "negation"),
        ("es", "Sin claro derrame.", "negation+qualified"),
        ("es", "Derrame sin cambios y rotura.", "persists -"),
        ("it", "Senza versamento e il legamento è rotto.", "negation -"),
        ("xx", "Effusion and tear lacks.", "negation negation"),
        ("xx", "Effusion with tear lacks.", "- negation"),
        ("xx", "Tear exists and gap lacks.", "-"),
        ("xx", "Cyst leak lacks.", "-"),
        ("xx", "Effusion nor tear.", "negation negation"),
    ],
)
def test_the_cues_of_each_finding(code, text, expected):
    sentence, segments = read(code, text)
    governed = governing_cues(sentence, segments)
    kinds = [sorted({cue.kind for cue in governed.get(hit[0], [])}) for s in segments for hit in s.findings]
    assert " ".join("+".join(own) or "-" for own in kinds) == expected


@pytest.mark.parametrize(("text", "sites", "sizes"), [("MM tear", 1, 0), ("4 mm tear", 0, 1)])
def test_mm_is_a_unit_only_after_a_number(text, sites, sizes):
    (segment,) = read("en", text)[1]
    assert (len(segment.sites), len(segment.sizes)) == (sites, sizes)


def test_a_sentence_without_joints_is_cut_into_bounded_segments():
    segments = read("en", "possible tear " * 2000)[1]
    assert max(len(segment.findings) for segment in segments) < 25
