"""Frequent phrases that the n-gram primary scores highly, in statements where no rule saw their target.

The model is fitted afresh with the pack as it is now, so a phrase leaves the list as soon as a term covers it.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from data_contracts.states import Section
from label_factory.authoring.reading import statements_of
from label_factory.columns import array, codes, listed, whole
from label_factory.extractors.ngram_model import NgramModel, denial_words
from label_factory.extractors.sample import MAX_REPORTS, MAX_STATEMENTS, Sample, example_sample, joined, shard_sample
from label_factory.stages.rule_votes import cast_rule_votes, flat_votes
from label_factory.workspace.companions import REPORTS, companion, report_texts
from label_factory.workspace.releases import Release
from labeling_functions.catalog import LoadedPack
from labeling_functions.lexicon import Lexicon, Sentence
from labeling_functions.reader import reader_for

_LONGEST_PHRASE = 4
_OWN_SHARE = 0.25  # of a phrase's score, what its unknown words must add


class Suggestion(NamedTuple):
    """`reports` counts, among those read, the reports that have the phrase and no rule evidence beside it."""

    target: str
    phrase: str
    reports: int
    score: float
    example: str


def suggest(release: Release, pack: LoadedPack, min_score: float, min_reports: int) -> tuple[list[Suggestion], int]:
    """The suggestions, best first, and how many reports were read."""
    reader, reports = reader_for(pack), _drawn(release)
    statements = statements_of(reports, reader)
    rule_votes = cast_rule_votes(statements, len(reports), reader)
    drawn = shard_sample(statements, rule_votes, np.arange(len(reports)), len(pack.targets))
    sample = joined([joined([drawn], MAX_STATEMENTS), example_sample(pack)])
    # The rules label a frequent missed word as negative so often that the primary learns to pass it over. A second
    # fit, on the known words alone, has never seen it, and scores it by its likeness to the terms.
    language_of = dict(zip(listed(statements, "text"), listed(statements, "language"), strict=True))
    usual = next(iter(pack.languages))
    terms = [_known_words(text, reader.lexicons[language_of.get(text, usual)]) for text in sample.texts]
    primary, by_terms = (NgramModel.fit(each, denial_words(pack)) for each in (sample, Sample(terms, sample.states)))
    # Many statements are the same in their known words, and so share a fold, whose model would know none of them.
    pooled = np.broadcast_to(by_terms.weights.mean(axis=0), by_terms.weights.shape)
    models = [primary, replace(by_terms, weights=pooled)]

    def scores(texts: list[str]) -> np.ndarray:
        return np.maximum(*(model.scores(pa.array(texts, pa.string()), denial_words(pack)) for model in models))

    texts, text_of = whole(statements["text"]).dictionary.to_pylist(), codes(statements, "text")
    votes = flat_votes(rule_votes)
    missed = scores(texts) >= min_score
    missed[text_of[array(votes, "statement")], array(votes, "target")] = False
    missed[:, [target.inverted for target in pack.spec.published.values()]] = False
    chosen = np.flatnonzero(missed.any(axis=1)[text_of] & (array(statements, "section") >= Section.BODY))
    rows, languages = array(statements, "row"), listed(statements, "language")
    places: dict[tuple[int, str, str], list[int]] = defaultdict(list)
    for statement in chosen.tolist():
        for phrase, known in set(_phrases(texts[text_of[statement]], reader.lexicons[languages[statement]])):
            for target in np.flatnonzero(missed[text_of[statement]]).tolist():
                places[target, phrase, known].append(statement)
    keys = [key for key, own in places.items() if len(set(rows[own])) >= min_reports]
    if not keys:
        return [], len(reports)
    own_target = np.arange(len(keys)), [key[0] for key in keys]
    whole_score = scores([phrase for _, phrase, _ in keys])[own_target]
    known_score = scores([known for _, _, known in keys])[own_target]
    ranked = [
        (-(score**2) * len(set(rows[places[key]])) ** 0.5 / len(key[1].split()), key, float(score))
        for key, score, known in zip(keys, whole_score, known_score, strict=True)
        if score >= min_score and score - known >= _OWN_SHARE * score
    ]
    suggestions, explained = [], set()
    for _, key, score in sorted(ranked):  # one phrase stands for its statements, so that its variants drop out
        own = [statement for statement in places[key] if (key[0], statement) not in explained]
        if len(set(rows[own])) >= min_reports:
            explained |= {(key[0], statement) for statement in own}
            example = min((texts[text_of[statement]] for statement in own), key=len)
            suggestions.append(Suggestion(pack.targets[key[0]], key[1], len(set(rows[own])), score, example))
    return suggestions, len(reports)


def _drawn(release: Release) -> pd.DataFrame:
    index = pq.read_table(companion(release, REPORTS), columns=["report_id", "text_hash"])
    ids = listed(index.take(np.argsort(array(index, "text_hash"), kind="stable")[:MAX_REPORTS]), "report_id")
    texts = report_texts(release, ids)
    return pd.DataFrame({"report_id": ids, "text": [texts.get(report_id, "") for report_id in ids]})


def _known_words(text: str, lexicon: Lexicon) -> str:
    sentence = Sentence(text, lexicon)
    return " ".join(text[slice(*sentence.span(start, end))] for start, end, _ in sentence.hits)


def _phrases(text: str, lexicon: Lexicon) -> Iterator[tuple[str, str]]:
    """Each run of words that has one which the pack does not know, and the run's known words alone."""
    sentence = Sentence(text, lexicon)
    words = [word.text for word in sentence.words]
    known = {position for start, end, _ in sentence.hits for position in range(start, end)}
    for start in filter(sentence.is_content, range(len(words))):
        for end in range(start + 1, min(start + _LONGEST_PHRASE, len(words)) + 1):
            if not words[end - 1].isalpha() or not words[end - 1].strip("x"):  # XXXX stands for a removed word
                break
            new = [at for at in range(start, end) if at not in known and sentence.is_content(at)]
            # A word that is part of a longer term, such as "disease", scores highly and means nothing by itself.
            telling = len(new) > 1 or (new and words[new[0]] not in lexicon.matcher.keys)
            if telling and sentence.is_content(end - 1):
                phrase = " ".join(text[slice(*sentence.span(start, end))].lower().split())
                yield phrase, " ".join(words[at] for at in range(start, end) if at not in new)
