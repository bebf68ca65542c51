"""SARLE's Hybrid form: a learned classifier drops the normal statements, and a term search reads the rest.

The search sees no cue, so it is a check on the rules' negation that shares only their vocabulary.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np
import pyarrow as pa

from data_contracts.sources import HybridSource
from data_contracts.states import Section, State
from label_factory.columns import Array, array, listed
from label_factory.extractors.base import NO_VOTE, Answer, Extractor, Question, Scanner, Setting, Status, digest
from label_factory.extractors.labelled_sentences import read_sentences, sentence_sample
from label_factory.extractors.ngram import fitted_model, opened
from label_factory.extractors.ngram_model import FORMAT, NgramModel, denial_words
from label_factory.extractors.sample import Sample
from label_factory.stages.opinions import scored_table
from labeling_functions.catalog import LoadedPack, load_pack
from labeling_functions.linking import Surroundings
from labeling_functions.reader import CACHED_STATEMENTS, reader_for

ABNORMAL = 0.5


@lru_cache(CACHED_STATEMENTS)
def targets_named(pack: LoadedPack, text: str, language: str) -> frozenset[int]:
    """The targets that a statement would assert, had it no cues."""
    reader = reader_for(pack)
    mentions = [found.mention for found in reader.parse(text, language, Surroundings()).mentions]
    votes = [vote for mention in mentions for vote in reader.rules.votes(mention._replace(cues=frozenset()))]
    return frozenset(vote.target for vote in votes if vote.state > State.ABSENT)


def _searchable(pack: LoadedPack) -> Array:
    """A term cannot say that a whole report is normal, nor give a grade."""
    return np.array([not (target.inverted or target.scale) for target in pack.spec.published.values()])


@dataclass(frozen=True)
class HybridScanner(Scanner):
    model: NgramModel | Path
    pack: str

    def abnormality(self, texts: list[str]) -> Array:
        distinct = pa.array(texts, pa.string()).dictionary_encode()
        scores = opened(self.model).scores(distinct.dictionary, denial_words(load_pack(self.pack)))
        return scores[distinct.indices.to_numpy(), 0]

    def scan(self, statements: pa.Table, rule_votes: pa.Table, report_count: int) -> pa.Table:
        pack = load_pack(self.pack)
        current = statements.filter(array(statements, "section") >= Section.BODY)
        texts, languages, rows = (listed(current, name) for name in ("text", "language", "row"))
        abnormality = self.abnormality(texts)
        best = np.full((report_count, len(pack.targets)), -1)
        for at in np.argsort(abnormality, kind="stable").tolist():
            for target in targets_named(pack, texts[at], languages[at]):
                best[rows[at], target] = at
        score = np.append(abnormality, [0])[best]
        state = np.where(score >= ABNORMAL, State.PRESENT, State.NOT_MENTIONED)
        # Finding no term where the rules found one shows only that the search reads no headings.
        state = np.where(_searchable(pack) & (best >= 0), state, NO_VOTE)
        start, end = (np.append(array(current, name), [-1])[best.ravel()] for name in ("start", "end"))
        return scored_table(state.ravel(), np.where(_searchable(pack), score, -1).ravel(), start, end)


class HybridExtractor(Extractor):
    def __init__(self, source: HybridSource, setting: Setting) -> None:
        super().__init__(source, setting)
        path = source.sentences and setting.policy_folder / Path(source.sentences).expanduser()
        self.files = [path] if path else []
        self._given = read_sentences(path) if path else None

    @cached_property
    def _sample(self) -> Sample:
        if self._given is not None:
            return self._given
        voted = self.setting.sample()
        highest = voted.states[:, _searchable(self.setting.pack)].max(axis=1, initial=0)
        # A statement with no vote may describe anything, and is no example of either kind.
        kept = np.flatnonzero(highest > State.NOT_MENTIONED)
        return sentence_sample([voted.texts[at] for at in kept], highest[kept] > State.ABSENT)

    @cached_property
    def version(self) -> str:
        return digest("hybrid", FORMAT, self._sample.hash, self.setting.pack.hash)

    def scanner(self) -> HybridScanner:
        return HybridScanner(fitted_model(replace(self.setting, sample=lambda: self._sample)), self.setting.pack.source)

    def answer(self, questions: Sequence[Question]) -> list[Answer]:
        pack, scanner = self.setting.pack, self.scanner()
        searchable = _searchable(pack)
        named = [
            (number, (start, end))
            for number, question in enumerate(questions)
            if searchable[target := pack.targets.index(question.target)]
            for start, end in question.at_issue
            if target in targets_named(pack, question.text[start:end], question.language)
        ]
        scores = scanner.abnormality([questions[number].text[slice(*span)] for number, span in named])
        answers = [Answer(Status.ABSTAINED)] * len(questions)
        for at in np.argsort(scores, kind="stable"):
            number, span = named[at]
            answers[number] = Answer.of(
                State.PRESENT if scores[at] >= ABNORMAL else State.NOT_MENTIONED, scores[at], span
            )
        return answers

    def usage(self) -> dict[str, int | str]:
        labels = "rule votes" if self._given is None else "labelled sentences"
        return {"fitted_on_statements": len(self._sample.texts), "fitted_on": labels}
