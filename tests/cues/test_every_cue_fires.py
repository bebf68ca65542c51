"""A cue that folding changes, or that another phrase shadows, would fail in silence."""

import pytest

from labeling_functions.assertion import assess
from labeling_functions.catalog import load_language, shipped_languages
from labeling_functions.narrative import with_background_cues

FINDING = "qqqq"
FILLERS = {"YYYY": "2015", "N": "3", "_": "zzzz"}
AFTER = ("after", "just_after", "suffix")


def spellings(phrase):
    """The phrase with and without its optional words, and with each alternative at least once."""
    slots = [(word[0] == "(" and len(word) > 2, word) for word in phrase.split()]
    choices = [(optional, (word[1:-1] if optional else word).split("|")) for optional, word in slots]
    for turn in range(max(len(words) for _, words in choices)):
        for whole in (True, False):
            chosen = [words[turn % len(words)] for optional, words in choices if whole or not optional]
            yield " ".join(FILLERS.get(word, word.rstrip("*")) for word in chosen)


def sentences(kind, position, cue):
    """Texts in which the cue must govern the finding, with the finding's offsets."""
    if position == "inside":
        yield cue, 1, len(cue)
    elif kind == "differential":
        yield f"{FINDING} {cue} wwww", 0, len(FINDING)
    else:
        if position not in AFTER:
            yield f"{cue} {FINDING}", len(cue) + 1, len(cue) + 1 + len(FINDING)
        if position in (*AFTER, "either", "beside"):
            yield f"{FINDING} {cue}", 0, len(FINDING)


@pytest.mark.parametrize("code", shipped_languages())
def test_every_cue_fires(code):
    silent = {
        f"{kind}.{position}: {text}"
        for kind, positions in with_background_cues(load_language(code)).cues.items()
        for position, phrases in positions.items()
        for phrase in phrases
        for cue in set(spellings(phrase))
        for text, start, end in sentences(kind, position, cue)
        if kind not in {found.kind for found in assess(text, start, end, code).cues}
    }
    assert not silent, "\n".join(sorted(silent))


@pytest.mark.parametrize("code", shipped_languages())
@pytest.mark.parametrize("lead", ["wwww : ", "wwww, "])
def test_no_phrase_steals_a_denial_from_the_start_of_a_clause(code, lead):
    phrases = load_language(code).cues["negation"]["before"]
    texts = {f"{lead}{cue} {FINDING}" for phrase in phrases for cue in spellings(phrase) if cue[0].isalpha()}
    assert not {text for text in texts if assess(text, len(text) - len(FINDING), len(text), code).state != "absent"}
