"""The reading stages on texts in memory, for the commands that look at statements."""

from typing import NamedTuple

import pandas as pd
import pyarrow as pa

from label_factory.intake.reports import reports_from
from label_factory.stages.reports import screen_reports
from label_factory.stages.statements import split_statements
from labeling_functions.lexicon import Meaning, Sentence
from labeling_functions.reader import Reader


class Term(NamedTuple):
    """Words that the pack or its language knows, and what they mean to it."""

    words: str
    meaning: str


def statements_of(reports: pd.DataFrame, reader: Reader) -> pa.Table:
    texts = reports_from(reports, None, None, None)
    return split_statements(texts, screen_reports(texts, reader), reader)


def terms_in(text: str, language: str, reader: Reader) -> list[Term]:
    sentence = Sentence(text, reader.lexicons[language])
    terms = [Term(text[slice(*sentence.span(start, end))], _meaning(meaning)) for start, end, meaning in sentence.hits]
    return [term for term in terms if term.meaning]


def _meaning(meaning: Meaning) -> str:
    kinds = {
        "finding": meaning.findings,
        "structure": meaning.structures,
        "qualifier": sorted(meaning.qualifiers),
        "trait": meaning.traits,
        "grade": [meaning.grade] if meaning.grade else [],
        "cue": [cue.kind for cue in meaning.cues],
        "hidden by": sorted(meaning.signals & {"ignore"}),
    }
    return "; ".join(f"{kind} {', '.join(names)}" for kind, names in kinds.items() if names)
