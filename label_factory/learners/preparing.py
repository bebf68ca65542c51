"""Text as a model sees it: impression first, and the published clean-up steps."""

import calendar
import re
from collections.abc import Callable, Iterable
from functools import cache, lru_cache, partial
from unicodedata import normalize

import snowballstemmer

from data_contracts.errors import FactoryError, choices
from data_contracts.states import Section
from label_factory.columns import Array
from label_factory.learners.examples import strings
from label_factory.learners.settings import Preparation
from labeling_functions.catalog import load_language, shipped_languages
from labeling_functions.statements import Splitter

WORD = re.compile(r"[^\W\d_]\w*|\d+")

_MONTH = rf"(?:{'|'.join([*calendar.month_name[1:], *calendar.month_abbr[1:], 'Sept'])})\b\.?"
_DAY = r"\d{1,2}(?:st|nd|rd|th)?"
_DATE = re.compile(
    r"\b(?:\d{4}([-/.])\d{1,2}\1\d{1,2}|\d{1,2}([-/.])\d{1,2}\2(?:\d{4}|\d{2})|\d{1,2}/(?:19|20)\d\d"
    rf"|(?:{_DAY}[ -])?{_MONTH}(?: {_DAY})?,?[ -]\d{{4}}|{_DAY} {_MONTH}|{_MONTH} {_DAY})\b|\[DATE\]"
)
_DECIMAL = re.compile(r"(?<![\d.,])(\d{1,9})(?:\.(\d)\d*|,(\d)\d?)(?!\d|[.,]\d)")
_PUNCTUATION = re.compile(r"(?!(?<=\d)[.,]\d)[^\w\s<>=≤≥]")  # a comparison and a decimal mark carry meaning
_FIRST = {Section.IMPRESSION: 0, Section.ADDENDUM: 1, Section.FINDINGS: 2, Section.BODY: 2}


@cache
def any_language_splitter() -> Splitter:
    return Splitter(map(load_language, shipped_languages()))


def impression_first(text: str) -> str:
    """The impression, any addendum, the findings, then the rest, so that truncation cuts what matters least."""
    statements = any_language_splitter().split(text)
    if all(statement.section != Section.IMPRESSION for statement in statements):
        return text
    return "\n".join(own.text for own in sorted(statements, key=lambda own: _FIRST.get(Section(own.section), 3)))


def _rounded(number: re.Match[str]) -> str:
    return str(int(number[1]) + (int(number[2] or number[3]) >= 5))


def _merging(synonyms: dict[str, list[str]]) -> Callable[[str], str]:
    pairs = sorted(((form, name) for name, forms in synonyms.items() for form in forms), key=lambda pair: -len(pair[0]))
    forms = "|".join("({})".format(r"\s+".join(map(re.escape, form.split()))) for form, _ in pairs)
    pattern = re.compile(rf"(?<!\w)(?:{forms})(?!\w)", re.IGNORECASE)
    return partial(pattern.sub, lambda found: pairs[(found.lastindex or 1) - 1][1] if found[0] else "")


def _stemming(language: str) -> Callable[[str], str]:
    if language not in (known := snowballstemmer.algorithms()):
        raise FactoryError(f"The setting text.stem: there is no stemmer for '{language}'. {choices(language, known)}")
    stem = lru_cache(100_000)(snowballstemmer.stemmer(language).stemWord)
    return partial(WORD.sub, lambda word: stem(word[0].lower()))


def prepared(texts: Iterable[str], options: Preparation) -> Array:
    steps: list[Callable[[str], str] | None] = [
        partial(normalize, "NFC"),  # a separate accent would split its word
        impression_first if options.impression_first else None,
        partial(_DATE.sub, " ") if options.strip_dates else None,
        _merging(options.synonyms) if options.synonyms else None,
        partial(_DECIMAL.sub, _rounded) if options.round_numbers else None,
        partial(_PUNCTUATION.sub, " ") if options.strip_punctuation else None,
        str.lower if options.lowercase else None,
        _stemming(options.stem) if options.stem else None,
        lambda text: " ".join(text.split()),
    ]
    for step in filter(None, steps):
        texts = map(step, texts)
    return strings(list(texts))


def words(text: str) -> list[str]:
    return WORD.findall(text.casefold())
