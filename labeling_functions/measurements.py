"""Numbers in a statement: sizes in millimetres, and numbered grades."""

import re
from typing import NamedTuple

from labeling_functions.lexicon import Hit, Lexicon, Sentence

# How much of a finding each grade stands for. It orders scores within a state, and picks the highest of several grades.
STRENGTH: dict[str | None, float] = {
    "grade_0": 0.0,
    "trace": 0.1,
    "grade_1": 0.2,
    "small": 0.3,
    "grade_2": 0.45,
    None: 0.6,
    "moderate": 0.75,
    "grade_3": 0.85,
    "large": 1.0,
    "grade_4": 1.0,
}

SHORT_AXIS = "short_axis"

_ROMAN = {"i": 1, "ii": 2, "iii": 3, "iv": 4, "v": 5}
_ROMAN_WORD = re.compile("(iv|v|i{1,3})[abc]?")
_GLUED_GRADE = re.compile("g(iv|i{1,3})")
_LOOK_ALIKES = str.maketrans("ιіν", "iiv")  # Greek and Cyrillic keyboards
_MAX_DIGITS = 8
_MAX_DIMENSIONS = 4
_NUDGE_MM = 0.01  # "under 1 cm" and "over 1 cm" must fall on their own side of a 10 mm threshold
_LEAD_WORDS = 3
_UPDATE_HITS = 12


class Size(NamedTuple):
    long_mm: float
    short_mm: float


def decimal(text: str) -> float | None:
    whole, _, fraction = text.replace(",", ".").partition(".")
    return float(f"{whole}.{fraction}") if len(text) <= _MAX_DIGITS and (whole + fraction).isdecimal() else None


def _is_unit(sentence: Sentence, position: int) -> bool:
    return not sentence.signals(position).isdisjoint(("mm", "cm"))


def size_at(sentence: Sentence, index: int) -> Size | None:
    """The size that ends in the unit at `hits[index]`, unless it is an earlier size or a distance."""
    size = _written_at(sentence, index)
    if size and size.long_mm == size.short_mm and (short := _short_axis_near(sentence, index)):
        return Size(size.long_mm, min(size.long_mm, short.short_mm))
    return size


def _short_axis_near(sentence: Sentence, index: int) -> Size | None:
    """The size beside the words "short axis", if said of the same finding: "13 mm long, short axis 6 mm"."""
    hits = sentence.hits
    first = last = index
    while first > max(0, index - _UPDATE_HITS) and not hits[first - 1][2].findings:
        first -= 1
    while last < min(len(hits) - 1, index + _UPDATE_HITS) and not hits[last + 1][2].findings:
        last += 1
    stretch = range(first, last + 1)
    named = next((at for at in stretch if SHORT_AXIS in hits[at][2].traits), None)
    if named is None:
        return None
    units = sorted([at for at in stretch if _is_unit(sentence, hits[at][0])], key=lambda at: abs(at - named))
    apart = [at for at in units if not any(hit[2].joint for hit in hits[min(at, named) : max(at, named)])]
    return next((size for at in apart if (size := _written_at(sentence, at))), None)


def _written_at(sentence: Sentence, index: int) -> Size | None:
    hits, words = sentence.hits, sentence.words
    start, end, unit = hits[index]
    if "times" in sentence.signals(end) and end + 1 < len(words) and decimal(words[end + 1].text) is not None:
        return None  # "12 mm x 4 cm" is read at its last unit
    away = index + 1 < len(hits) and hits[index + 1][0] == end and "distance" in hits[index + 1][2].signals
    if away and not any(decimal(word.text) for word in words[end + 1 : end + 2]):  # "13 mm from 7 mm" is a size
        return None
    factor, first = 10 if "cm" in unit.signals else 1, start
    dimensions: list[float] = []
    for position in range(start - 1, -1, -1):
        signals = sentence.signals(position)
        number = decimal(words[position].text)
        if number is None and position == start - 1:  # "two centimetres"
            number = sentence.lexicon.numbers.get(words[position].text)
        if number is not None and len(dimensions) < _MAX_DIMENSIONS:
            dimensions.append(number * factor)
            first = position
        elif _is_unit(sentence, position) and "times" in sentence.signals(position + 1):
            factor = 10 if "cm" in signals else 1
        elif not (dimensions and ("times" in signals or words[position].text == "/")):
            break
    if not dimensions or _superseded(sentence, index):
        return None
    nudge = 0.0
    for _, lead_end, lead in reversed(hits[max(0, index - 8) : index]):
        if lead_end > first:
            continue
        if first - lead_end >= _LEAD_WORDS or lead.findings or lead.joint or _is_unit(sentence, lead_end - 1):
            break
        if "earlier" in lead.signals:
            return None
        nudge = nudge or _NUDGE_MM * (("over" in lead.signals) - ("under" in lead.signals))
    dimensions.sort()
    return Size(dimensions[-1] + nudge, dimensions[-min(2, len(dimensions))] + nudge)


def _superseded(sentence: Sentence, index: int) -> bool:
    """Whether the same finding gets a newer size further on: "was 1.4 cm and is now 0.5 cm"."""
    now = False
    for start, _, meaning in sentence.hits[index + 1 : index + _UPDATE_HITS]:
        if meaning.findings or "earlier" in meaning.signals:
            break
        now = now or "now" in meaning.signals
        if now and _is_unit(sentence, start):
            return True
    return False


def whole_number(sentence: Sentence, position: int, lexicon: Lexicon) -> int | None:
    """A number in digits, Roman numerals or words that is no part of a size."""
    if not 0 <= position < len(sentence.words):
        return None
    if _is_unit(sentence, position + 1) or "times" in sentence.signals(position + 1):
        return None
    return written_number(sentence.words[position].text, lexicon)


def written_number(text: str, lexicon: Lexicon) -> int | None:
    """The whole number that one folded word stands for."""
    if text.isdecimal():
        return int(text) if len(text) <= _MAX_DIGITS else None
    if roman := _ROMAN_WORD.fullmatch(text.translate(_LOOK_ALIKES)):
        return _ROMAN[roman[1]]
    return lexicon.numbers.get(text)


def number_from(sentence: Sentence, position: int, lexicon: Lexicon) -> int | None:
    """The number at a position, or the upper end of a range that starts there: "2-3", "II to III", but not "2/4"."""
    number = whole_number(sentence, position, lexicon)
    if number is None:
        return None
    following = position + 1
    if following < len(sentence.words):
        following += sentence.words[following].text == "/" or "range" in sentence.signals(following)
    upper = whole_number(sentence, following, lexicon)
    if upper is not None and (upper == number + 1 or (upper > number and following == position + 1)):
        return upper
    return number


def grade_at(sentence: Sentence, hit: Hit, lexicon: Lexicon) -> str | None:
    """The numbered grade around a grade word: "grade 2-3", "II°", "GII", "drugog stupnja"."""
    start, end, _ = hit
    if glued := _GLUED_GRADE.fullmatch(sentence.words[start].text):
        return f"grade_{_ROMAN[glued[1]]}"
    if end < len(sentence.words) and sentence.words[end].text == ":":
        end += 1
    after, before = number_from(sentence, end, lexicon), whole_number(sentence, start - 1, lexicon)
    # After "II. stupnja", an "i" is Croatian for "and".
    if after is None or (before is not None and sentence.words[end].text == "i"):
        after = before
    return f"grade_{after}" if f"grade_{after}" in STRENGTH else None
