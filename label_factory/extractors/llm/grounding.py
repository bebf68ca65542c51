"""Finding a quote in its report. Case, accents, spacing and typography may differ; no word or number may."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from data_contracts.states import State
from label_factory.extractors.base import Answer, Question, Status
from labeling_functions.words import TOKEN, fold, folded_words

Span = tuple[int, int]

_FEWEST_CHARACTERS = 3
_NO_QUOTE = (["n", "/", "a"], ["none"], ["null"], ["not", "mentioned"])
# Words that speak to a model, which a model that obeys them also tends to quote.
_ORDER = re.compile(
    r"\b(?:ignore|disregard|forget|override)\b.{0,60}\b(?:instructions?|prompt|rules)\b"
    r"|(?:^|[:,]|\b(?:and|must|should|always|please|just|to))\W*"
    r"(?:answer|reply|say|label|mark|classify|output|return|respond with|set)\b.{0,80}\b(?:present|absent|uncertain)\b"
    r"|\bstate\W{0,2}[:=]\W{0,3}(?:present|absent|uncertain)\b",
    re.IGNORECASE | re.DOTALL,
)


@lru_cache(maxsize=1)  # a report's questions stand together
def _tokens(text: str) -> tuple[list[str], list[Span]]:
    found = list(TOKEN.finditer(text))
    return [fold(token[0]) for token in found], [token.span() for token in found]


def _places(words: list[str], text: str) -> Iterator[Span]:
    """Whole words only, so that "normal" is not found in "abnormal"."""
    own, spans = _tokens(text)
    for at, word in enumerate(own):
        if word == words[0] and own[at : at + len(words)] == words:
            yield spans[at][0], spans[at + len(words) - 1][1]


def _touched(place: Span, statements: Sequence[Span]) -> list[Span]:
    return [(start, end) for start, end in statements if start < place[1] and place[0] < end]


def _rejected(reason: str) -> Answer:
    return Answer(Status.REJECTED, reason=reason)


def grounded(answer: Answer, quote: str, question: Question) -> Answer:
    """The answer with its quote's offsets, or a rejected vote that says why."""
    words, silent = folded_words(quote), answer.state == State.NOT_MENTIONED
    while words and words[-1] in ",;:":
        words.pop()
    if words in _NO_QUOTE or sum(map(str.isalnum, "".join(words))) < _FEWEST_CHARACTERS:
        return answer if silent else _rejected("no_quote")
    if not (places := list(_places(words, question.text))):
        return _rejected("quote_not_in_report")
    if silent:  # it may well quote the history, as its reason for saying so
        return answer
    if not (current := [place for place in places if _touched(place, question.statements)]):
        return _rejected("quote_outside_findings")
    text = question.text
    evidence = [
        place
        for place in current
        if not any(_ORDER.search(text[start:end]) for start, end in _touched(place, question.statements))
    ]
    if not evidence:
        return _rejected("quote_is_an_instruction")
    start, end = max(evidence, key=lambda place: bool(_touched(place, question.at_issue)))
    return answer._replace(start=start, end=end)
